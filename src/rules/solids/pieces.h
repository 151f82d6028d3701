// A world's list of pieces while a step works on it, and their shapes.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "rules/flood.h"
#include "rules/solids/shape.h"

namespace scree::detail::rigid {

class Pieces {
 public:
  /// Takes up the grid's list, unless that is what it has already.
  void load(const Grid& grid);
  /// Gives the grid the list, if it has changed.
  void store(Grid& grid);

  [[nodiscard]] std::span<const Piece> all() const { return list_; }
  [[nodiscard]] bool is_full() const { return list_.size() == Piece::kMaxCount; }
  /// Null if there is none. Adding or removing a piece may move the others.
  [[nodiscard]] const Piece* find(Owner id) const {
    return id < places_.size() && places_[id] >= 0 ? &list_[places_[id]] : nullptr;
  }
  [[nodiscard]] int place_of(Owner id) const { return find(id) != nullptr ? places_[id] : -1; }
  Piece& change(Owner id) {
    changed_ = true;
    return list_[places_[id]];
  }
  /// Gives it an id. The list must not be full.
  Owner add(Piece piece);
  void remove(Owner id);

  Shape& shape(const Strip& world, Owner id);
  /// For a piece whose cells have changed.
  void forget_shape(Owner id) { shapes_[id].reset(); }

 private:
  std::vector<Piece> list_;
  std::vector<int> places_;  ///< By id, as are the shapes.
  std::vector<std::unique_ptr<Shape>> shapes_;
  bool changed_ = false;
  Records stored_;
  std::uint64_t repairs_ = 0;
};

/// All that the stages of the rule work on.
struct Site {
  Strip& world;
  Grid& grid;
  Pieces& pieces;
  /// Each stage leaves these empty.
  const CellSet& seen;
  const CellSet& known;

  [[nodiscard]] Shape& shape(Owner id) const { return pieces.shape(world, id); }
  [[nodiscard]] const Element& element(Point at) const {
    return world.materials.element(world.element(at));
  }
  /// Beyond the world, all is fixed.
  [[nodiscard]] CellKey key(Point at) const {
    return grid.bounds().contains(at) ? world.key(at) : kFixedKey;
  }
  [[nodiscard]] bool is_rigid(Point at, Owner owner) const {
    return grid.bounds().contains(at) && world.key(at) == kFixedKey &&
           owner_of(grid.bond(at)) == owner && grid.is_rigid(at);
  }
  /// Whether a cell holds the rigid ones beside it. What lies beyond the world does.
  [[nodiscard]] bool anchors(Point at) const {
    return !grid.bounds().contains(at) ||
           (world.key(at) == kFixedKey && (grid.traits(at) & kAnchors) != 0);
  }

  /// Dates an area, and wakes it for this step and the next.
  void changed(Rect area) const;
  /// Gives some cells another owner, and returns their bounds.
  Rect hand_over(std::span<const Point> cells, Owner owner) const;
  /// Those sides of some cells that meet nothing fixed.
  [[nodiscard]] std::size_t count_faces(std::span<const Point> cells) const;
  /// Whether they have too many for a piece, whose outline is traced anew whenever it loses a cell.
  [[nodiscard]] bool is_lacework(std::span<const Point> cells) const;
  /// Whether so many pieces are awake that no more should be made of mere scraps.
  [[nodiscard]] bool is_crowded() const;
  /// Makes a new piece of some cells, as they lie. If it would be beyond the limits they are pinned
  /// instead, and it returns `kBuilt`.
  Owner make_piece(std::span<const Point> cells, PieceState state) const;
  /// Has them held, by a pin near the middle of the strongest.
  void pin(std::span<const Point> cells) const;
  /// A piece stops being one, and is held from now on.
  void build_in(Owner id) const;
  void wake(Owner id) const;
};

/// In cells.
inline constexpr std::size_t kLargestPiece = 500'000;

/// Adds a cell to a set, and says whether it was new.
inline bool insert(const Strip& world, const CellSet& set, Point at) {
  Mask& cells = set[world.segment_at(at)];
  return std::exchange(cells, cells | bit(Strip::cell_of(at))) != cells;
}
/// Empties the segments of a set in which some cells lie.
inline void erase(const Strip& world, const CellSet& set, std::span<const Point> cells) {
  for (const Point at : cells) set[world.segment_at(at)] = 0;
}

/// Appends to `cells` all that joins them by a side or a corner and passes `joins(point)`, nearest
/// first, until there are `most`. All are left in `seen`.
template <typename Joins>
void gather(const Site& site, std::vector<Point>& cells, const Joins& joins,
            std::size_t most = SIZE_MAX) {
  for (const Point at : cells) insert(site.world, site.seen, at);
  for (std::size_t i = 0; i < cells.size() && cells.size() < most; ++i) {
    for (const Point step : kHeadings) {
      const Point next = cells[i] + step;
      if (site.seen.contains(site.world, next) || !joins(next)) continue;
      insert(site.world, site.seen, next);
      cells.push_back(next);
    }
  }
}

}  // namespace scree::detail::rigid
