#include "rules/solids/holding/settle.h"

#include <algorithm>

#include "rules/chemistry/transmute.h"
#include "rules/solids/breaking/overload.h"
#include "rules/solids/motion/ground.h"

namespace scree::detail::rigid {
namespace {

/// In cells.
constexpr std::size_t kSmallestPiece = 5;

struct Word {
  std::vector<Point> fresh;
  std::vector<Point> lost;
  std::vector<Owner> altered;  ///< Pieces that have changed, but lost no cell and no pin.
  std::vector<Owner> cut;
};

void note(std::vector<Owner>& pieces, Owner id) {
  if (std::find(pieces.rbegin(), pieces.rend(), id) == pieces.rend()) pieces.push_back(id);
}

Word take_word(const Site& site) {
  Word word;
  site.grid.unsettled().take([&](int column, int y) {
    const Segment s = site.world.segment(column, y);
    Bond* const bonds = site.grid.plane<Bond>(Plane::kBond) + s.at;
    for_each_cell(bonded(site.world, s, kCut | (kFirstPiece - 1)) & site.world.inside(s),
                  [&](int x) {
                    const Point at = s.point(x);
                    const Owner owner = owner_of(bonds[x]);
                    if (is_new(owner)) word.fresh.push_back(at);
                    if ((bonds[x] & kCut) == 0) return;
                    if (!is_piece(owner)) return word.lost.push_back(at);
                    const bool stays = site.grid.is_rigid(at);
                    if (site.pieces.find(owner) != nullptr) {
                      note(stays && (bonds[x] & kWasHolding) == 0 ? word.altered : word.cut, owner);
                    }
                    bonds[x] = stays ? bonds[x] & ~(kCut | kWasHolding) : 0;
                    site.changed({at.x, at.y, 1, 1});
                  });
  });
  return word;
}

/// Has a hand that has just closed find what it holds.
void take_hold(const Site& site) {
  const auto grips = site.grid.records().get<Grip>();
  if (grips.empty() || grips[0].owner != kBuilt) return;
  Grip grip = grips[0];
  const Point at = grip.handle;
  if (site.is_rigid(at, kBuilt)) {
    const auto cells = held_only_by_pins(site, at);
    if (cells && !site.pieces.is_full()) {
      for (const Point cell : *cells) site.grid.set_bond(cell, site.grid.bond(cell) & ~kPin);
      site.make_piece(*cells, PieceState::kAwake);
    }
  }
  grip.owner = site.grid.bounds().contains(at) ? owner_of(site.grid.bond(at)) : kBuilt;
  std::vector<Grip> held;
  if (site.pieces.find(grip.owner) != nullptr) {
    const Shape& shape = site.shape(grip.owner);
    const auto cell = std::find(shape.drawn.begin(), shape.drawn.end(), at);
    if (cell != shape.drawn.end()) {
      grip.handle = shape.cells[cell - shape.drawn.begin()];
      held.push_back(grip);
    }
  }
  Records records = site.grid.records();
  records.set(std::move(held));
  site.grid.set_records(records, {});
}

}  // namespace

void settle(const Site& site, bool after_blows) {
  // What crumbles is one more loss. Loose paint that is made to wait stays unsettled.
  for (bool again = site.grid.unsettled().any(); again;) {
    const Word word = take_word(site);
    for (const Owner id : word.altered) {
      site.pieces.forget_shape(id);
      const Piece& piece = *site.pieces.find(id);
      if (piece.state != PieceState::kAsleep) continue;
      const double mass = site.shape(id).mass;
      if (50 * std::abs(mass - from_units(piece.repose.mass, kTouchUnit)) > mass) site.wake(id);
    }
    for (const Owner id : word.cut) split(site, id);
    // Nothing gives way while it is being built.
    const auto is_painted = [&](Point at) { return site.is_rigid(at, kPainted); };
    const bool builds = std::any_of(word.fresh.begin(), word.fresh.end(), is_painted);
    join(site, word.fresh);
    const Parting parting = cut(site, word.lost);
    if (!builds) test_what_is_left(site, word.lost, parting, after_blows);
    again = !word.cut.empty() || !word.lost.empty();
  }
  take_hold(site);
}

void crumble(const Site& site, Point at) {
  break_up(site.world, at);
  // This can happen between steps, when no cell may bear a mark.
  site.world.marks(site.world.segment_at(at)).moved &= ~bit(Strip::cell_of(at));
  site.changed({at.x, at.y, 1, 1});
}

bool crumble_if_frail(const Site& site, std::span<const Point> cells) {
  constexpr std::size_t kSmallWhenFull = 400;
  const auto burns_away = [&](Point at) { return (site.grid.traits(at) & kMortal) != 0; };
  const bool is_frail = cells.size() < (site.pieces.is_full() ? kSmallWhenFull : kSmallestPiece) ||
                        site.is_lacework(cells) ||
                        (std::all_of(cells.begin(), cells.end(), burns_away) && site.is_crowded());
  if (!is_frail) return false;
  const auto can_crumble = [&](Point at) {
    const Element& element = site.element(at);
    return element.strength && falls(site.world.materials.key(element.breaks_into)) &&
           (site.grid.bond(at) & kAxle) == 0;
  };
  if (!std::all_of(cells.begin(), cells.end(), can_crumble)) return false;
  for (const Point at : cells) crumble(site, at);
  return true;
}

}  // namespace scree::detail::rigid
