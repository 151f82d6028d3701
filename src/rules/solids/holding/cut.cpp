// Finds what a loss has cut off. Most lost cells leave their neighbours joined round them, and cost
// no more than that look. From the others a search dives for the ground, and stops at the first
// thing that holds.
#include <algorithm>

#include "rules/solids/holding/settle.h"
#include "rules/solids/motion/ground.h"

namespace scree::detail::rigid {
namespace {

/// Whether some of a cell's neighbours, a bit for each of `kHeadings`, are joined only through it.
constexpr bool parts(unsigned ring) {
  const auto next = [](unsigned bits, int by) { return (bits >> by | bits << (8 - by)) & 0xFFU; };
  // Two sides touch at a corner, whether or not the cell between them is there.
  ring |= next(ring, 1) & next(ring, 7) & 0xAAU;
  return std::popcount(ring & ~next(ring, 1)) > 1;
}
static_assert(parts(0b00010001) && parts(0b00001010) && !parts(0b00000101) && !parts(0xFF));

class Search {
 public:
  Search(const Site& site, Bond holding) : site_(site), world_(site.world), holding_(holding) {}
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  ~Search() {
    for (const Segment& s : held_) site_.known[s] = 0;
  }

  /// All that is joined to a built cell, unless something holds it.
  std::optional<std::vector<Point>> free_part(Point start) {
    found_.clear();
    top_ = start.y;
    pending_ = {{world_.segment_at(start), bit(Strip::cell_of(start))}};
    bool held = false;
    while (!held && !pending_.empty()) held = reaches_hold();
    std::vector<Point> cells;
    for (const auto& [s, some] : found_) {
      site_.seen[s] = 0;
      top_ = std::min(top_, s.y);
      if (held) {
        site_.known[s] |= some;
        held_.push_back(s);
      } else {
        for_each_cell(some, [&, &row = s](int x) { cells.push_back(row.point(x)); });
      }
    }
    return held ? std::nullopt : std::optional(std::move(cells));
  }
  /// The highest row that the last search had to go by.
  [[nodiscard]] int top() const { return top_; }

 private:
  bool reaches_hold() {
    const auto [s, touched] = pending_.back();
    pending_.pop_back();
    if ((touched & (~world_.inside(s) | site_.known[s])) != 0) return true;
    const Mask fixed = world_.fixed(s) & world_.inside(s) & ~site_.seen[s];
    if ((touched & fixed) == 0) return false;
    const Mask other = world_.having(s, fixed, kAnchors | kFleeting);
    const Mask marked = bonded(world_, s, kOwnerBits | holding_);
    const Mask owned = marked != 0 ? bonded(world_, s, kOwnerBits) : 0;
    const Mask cells = runs_through(touched, fixed & ~other & ~owned);
    site_.seen[s] |= cells;
    found_.push_back({s, cells});
    const Mask near = touched | widen(cells);
    if ((cells & marked) != 0 || (near & (site_.known[s] | ~world_.inside(s))) != 0 ||
        ((near & other) != 0 && world_.having(s, near & other, kAnchors) != 0)) {
      return true;
    }
    if (cells == 0) return false;
    if (found_.size() >= 4 && std::has_single_bit(found_.size()) && has(cells, 0) &&
        runs_to_hold(s))
      return true;
    // The last in is the first out.
    for (const int rows : {-1, 0, 1}) {
      if (has(cells, 0)) pending_.push_back({world_.segment(s.column - 1, s.y + rows), kRightmost});
      if (has(cells, kSegmentWidth - 1)) {
        pending_.push_back({world_.segment(s.column + 1, s.y + rows), kLeftmost});
      }
      if (rows != 0) pending_.push_back({world_.shifted(s, rows), widen(cells)});
    }
    return false;
  }

  /// Whether the row runs on to the left, unbroken, to something held. A row is crossed 64 times
  /// faster than a column, so that is worth a look now and then.
  [[nodiscard]] bool runs_to_hold(Segment s) const {
    while (s.column > 0) {
      s = world_.segment(s.column - 1, s.y);
      if (has(site_.known[s], kSegmentWidth - 1)) return true;
      if (~world_.fixed(s) != 0 || world_.having(s, ~Mask{0}, kFleeting) != 0 ||
          bonded(world_, s, kOwnerBits) != 0)
        return false;
    }
    return true;
  }

  const Site& site_;
  const Strip& world_;
  Bond holding_;
  int top_ = 0;
  std::vector<SegmentCells> pending_;
  std::vector<SegmentCells> found_;
  std::vector<Segment> held_;
};

/// Takes one lost cell away, as if those that still have `kCut` were there yet. Adds the cells that
/// may no longer be held.
void take_away(const Site& site, Point at, std::vector<Point>& suspects) {
  Grid& grid = site.grid;
  bool doubt = (grid.bond(at) & kWasHolding) != 0;
  grid.set_bond(at, grid.bond(at) & ~(kCut | kWasHolding));
  site.world.touch(site.world.segment_at(at));
  grid.activity().edited({at.x, at.y, 1, 1}, 0);
  if (site.is_rigid(at, kBuilt)) {
    if (doubt) suspects.push_back(at);
    return;
  }
  unsigned ring = 0;
  for (unsigned side = 0; side < kHeadings.size(); ++side) {
    const Point next = at + kHeadings[side];
    doubt = doubt || site.anchors(next);
    if ((grid.bond(next) & kCut) != 0 || site.is_rigid(next, kBuilt)) ring |= 1U << side;
  }
  if (!doubt && !parts(ring)) return;
  for_each_cell(ring, [&](int side) {
    const Point next = at + kHeadings[side];
    if ((grid.bond(next) & kCut) == 0) return suspects.push_back(next);
    grid.set_bond(next, grid.bond(next) | kWasHolding);
  });
}

/// As a plant is when the growing tip that has held it so far is gone.
bool is_rooted(const Site& site, std::span<const Point> cells) {
  int lowest = 0;
  for (const Point at : cells) lowest = std::max(lowest, at.y);
  return std::any_of(cells.begin(), cells.end(), [&](Point at) {
    return at.y == lowest && site.element(at).roots &&
           class_of(site.key({at.x, at.y + 1})) == kPowderClass;
  });
}

}  // namespace

Parting cut(const Site& site, std::span<const Point> lost) {
  constexpr int kShortestHang = 8;
  Parting parting;
  for (const Point at : lost) take_away(site, at, parting.cells);
  Search search(site, kPin);
  for (const Point at : parting.cells) {
    if (!site.is_rigid(at, kBuilt)) continue;
    const auto cells = search.free_part(at);
    if (!cells && search.top() <= at.y - kShortestHang) parting.hanging = at;
    if (!cells || crumble_if_frail(site, *cells)) continue;
    parting.freed = true;
    const Owner id = site.make_piece(
        *cells, is_rooted(site, *cells) ? PieceState::kStanding : PieceState::kAwake);
    const bool has_axle = std::any_of(cells->begin(), cells->end(), [&](Point cell) {
      return (site.grid.bond(cell) & kAxle) != 0;
    });
    if (id != kBuilt && has_axle && site.shape(id).is_pinned) site.build_in(id);
  }
  return parting;
}

std::optional<std::vector<Point>> held_only_by_pins(const Site& site, Point at) {
  return Search(site, 0).free_part(at);
}

}  // namespace scree::detail::rigid
