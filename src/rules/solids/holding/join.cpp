// New solid joins what it touches, as glue would. Loose paint joins only its own kind.
#include <algorithm>

#include "rules/solids/holding/settle.h"
#include "rules/solids/motion/ground.h"

namespace scree::detail::rigid {
namespace {

/// What some new cells, all joined, have in them and around them.
struct Finding {
  bool held = false;
  bool has_axle = false;
  bool painted = false;
  std::vector<Owner> pieces;  ///< Those that are slow enough to be joined.
  Owner passing = kBuilt;     ///< One that is not.
};

bool is_slow(const Piece& piece) {
  constexpr std::int64_t kSlow = kPoseUnit / 8;
  const int size = std::max(piece.area.width, piece.area.height);
  return std::abs(piece.right) < kSlow && std::abs(piece.down) < kSlow &&
         std::abs(piece.spin) * size < kSlow;
}

void note_neighbour(const Site& site, Point at, Finding& found) {
  if (site.key(at) != kFixedKey) return;
  found.held = found.held || site.anchors(at) || site.is_rigid(at, kBuilt);
  const Piece* const piece = site.pieces.find(owner_of(site.grid.bond(at)));
  if (piece != nullptr && !is_slow(*piece)) found.passing = piece->id;
  if (piece != nullptr && is_slow(*piece) &&
      std::find(found.pieces.begin(), found.pieces.end(), piece->id) == found.pieces.end()) {
    found.pieces.push_back(piece->id);
  }
}

enum class Footing : std::uint8_t { kNone, kLiquid, kAfloat, kFirm };

/// What lies under some cells, which are in `seen`. Grains that they carry themselves do not count.
Footing footing_of(const Site& site, std::span<const Point> cells) {
  std::int64_t mass = 0;
  int densest_liquid = -1;
  for (const Point at : cells) {
    mass += site.element(at).density;
    const Point under = at + Point{0, 1};
    if (is_liquid(site.key(under))) {
      densest_liquid = std::max(densest_liquid, site.grid.density(under));
    }
    const std::optional<Point> foot = foot_of(site, under);
    if (foot && !site.seen.contains(site.world, *foot)) return Footing::kFirm;
  }
  if (densest_liquid < 0) return Footing::kNone;
  const bool floats = mass < densest_liquid * static_cast<std::int64_t>(cells.size());
  return floats ? Footing::kAfloat : Footing::kLiquid;
}

/// The largest of the pieces takes the others and the new cells into its own frame.
void weld(const Site& site, std::span<const Point> cells, const Finding& found) {
  const auto size = [&](Owner id) {
    return site.pieces.find(id)->area.width * site.pieces.find(id)->area.height;
  };
  const Owner largest = *std::max_element(found.pieces.begin(), found.pieces.end(),
                                          [&](Owner a, Owner b) { return size(a) < size(b); });
  Rect area = site.hand_over(cells, largest);
  bool awake = false;
  for (const Owner id : found.pieces) {
    awake = awake || site.pieces.find(id)->state == PieceState::kAwake;
    if (id == largest) continue;
    area = enclosing(area, site.hand_over(site.shape(id).drawn, largest));
    site.pieces.remove(id);
  }
  Piece& piece = site.pieces.change(largest);
  piece.area = enclosing(piece.area, area);
  site.pieces.forget_shape(largest);
  if (awake || found.has_axle) site.wake(largest);
}

/// A speck costs nearly as much as a slab, and a spray over sand makes thousands.
bool is_one_speck_too_many(const Site& site, std::span<const Point> cells) {
  constexpr std::size_t kLargestSpeck = 63;
  return (cells.size() <= kLargestSpeck || 2 * site.count_faces(cells) >= 3 * cells.size()) &&
         site.is_crowded();
}

void place(const Site& site, std::span<const Point> cells, const Finding& found) {
  if (found.held) {
    site.hand_over(cells, kBuilt);
    for (const Owner id : found.pieces) site.build_in(id);
  } else if (!found.pieces.empty()) {
    weld(site, cells, found);
  } else if (const Footing footing = footing_of(site, cells); found.has_axle) {
    site.make_piece(cells, PieceState::kAwake);
  } else if (footing == Footing::kNone || (found.painted && footing == Footing::kLiquid) ||
             is_one_speck_too_many(site, cells)) {
    site.pin(cells);
  } else {
    const bool floats = found.painted && footing == Footing::kAfloat;
    site.make_piece(cells, floats ? PieceState::kAwake : PieceState::kStanding);
  }
}

void join_firmly(const Site& site, Point start) {
  Finding found;
  std::vector<Point> cells{start};
  gather(site, cells, [&](Point at) {
    if (site.is_rigid(at, kPainted) || site.is_rigid(at, kGrown)) return true;
    note_neighbour(site, at, found);
    return false;
  });
  for (const Point at : cells) {
    const Bond bond = site.grid.bond(at);
    found.held = found.held || (bond & kPin) != 0;
    found.has_axle = found.has_axle || (bond & kAxle) != 0;
    found.painted = found.painted || owner_of(bond) == kPainted;
  }
  // A leaf that a falling tree puts out would otherwise be pinned, and hold the tree in the air.
  if (!found.painted && !found.held && found.pieces.empty() && found.passing != kBuilt &&
      footing_of(site, cells) == Footing::kNone)
    found.pieces.push_back(found.passing);
  place(site, cells, found);
  erase(site.world, site.seen, cells);
}

void let_loose(const Site& site, Point start) {
  std::vector<Point> cells{start};
  gather(site, cells, [&](Point at) { return site.is_rigid(at, kPaintedLoose); });
  erase(site.world, site.seen, cells);
  if (site.pieces.is_full() && crumble_if_frail(site, cells)) return;
  const Owner id = site.make_piece(cells, PieceState::kAwake);
  if (id == kBuilt) return;
  if (site.shape(id).is_pinned) return site.build_in(id);
  Piece& piece = site.pieces.change(id);
  for (const Toss& toss : site.grid.records().get<Toss>()) {
    const auto tossed = [&](Point at) { return toss.area.contains(at); };
    if (!overlap(toss.area, piece.area) || std::none_of(cells.begin(), cells.end(), tossed))
      continue;
    piece.right = toss.velocity.x * (kPoseUnit / kVelocityUnit);
    piece.down = toss.velocity.y * (kPoseUnit / kVelocityUnit);
  }
}

}  // namespace

void join(const Site& site, std::span<const Point> cells) {
  for (const Point at : cells) {
    if (site.is_rigid(at, kPainted) || site.is_rigid(at, kGrown)) join_firmly(site, at);
  }
  const auto grips = site.grid.records().get<Grip>();
  const bool waits = !grips.empty() && grips[0].owner == kPaintedLoose;
  for (const Point at : cells) {
    if (!site.is_rigid(at, kPaintedLoose)) continue;
    if (waits) {
      site.grid.unsettled().add(at);
    } else {
      let_loose(site, at);
    }
  }
  if (waits || site.grid.records().get<Toss>().empty()) return;
  Records records = site.grid.records();
  records.set<Toss>({});
  site.grid.set_records(records, {});
}

}  // namespace scree::detail::rigid
