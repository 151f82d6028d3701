// The part of a world that flows in this step, and what each of its cells is to the flow.
#pragma once

#include <vector>

#include "rules/flood.h"
#include "rules/flow/patches.h"
#include "rules/flow/poisson.h"

namespace scree::detail {

/// The segments of one row of patches that hold a flowing patch or lie beside one. Nothing moves
/// beyond them in a step.
struct Band {
  int top;
  int bottom;  ///< The row after its last.
  std::vector<int> columns;
};

class Region {
 public:
  /// False if memory has run out.
  [[nodiscard]] bool reserve(const Grid& grid);
  [[nodiscard]] std::size_t memory() const;

  /// Finds all that follows. False if no patch flows.
  bool survey(const Strip& world, const StepOptions& options);
  /// Empties its own sets again.
  void forget(const Strip& world) const;
  /// Empties a set that has nothing outside the bands.
  void clear(const Strip& world, const CellSet& set) const;

  /// What takes part: liquid, the grains that it carries, and bubbles.
  CellSet members;
  /// Those that pressure acts on. The rest are spray, and fly freely.
  CellSet pressed;
  /// Empty cells, and gas that is open to them. What is neither this nor a member is a wall.
  CellSet air;
  /// The cells of `spans`, which hold the pressed cells and all their neighbours.
  CellSet covered;

  std::vector<Point> patches;  ///< Those that flow, row by row.
  std::vector<Band> bands;
  std::vector<Span> spans;

  /// Calls `visit(segment)` row by row.
  template <typename Visit>
  static void for_each_segment(const Strip& world, const Band& band, const Visit& visit) {
    for (int y = band.top; y < band.bottom; ++y) {
      for (const int column : band.columns) visit(world.segment(column, y));
    }
  }
  template <typename Visit>
  void for_each_segment(const Strip& world, const Visit& visit) const {
    for (const Band& band : bands) for_each_segment(world, band, visit);
  }
  /// Calls `visit(band)` on any thread, and on vectors.
  template <typename Visit>
  void share_bands(const Strip& world, const StepOptions& options, const Visit& visit) const {
    options.share(static_cast<int>(bands.size()), segments_,
                  [&](int band) { with_vectors(world.kernels, [&] { visit(bands[band]); }); });
  }
  /// Likewise. No call may read what another writes.
  template <typename Visit>
  void share_segments(const Strip& world, const StepOptions& options, const Visit& visit) const {
    share_bands(world, options, [&](const Band& band) { for_each_segment(world, band, visit); });
  }

 private:
  void find_bands(const Strip& world);
  void find_members(const Strip& world, const StepOptions& options);
  void find_bubbles(const Strip& world);
  void find_pressed(const Strip& world, const StepOptions& options) const;
  void find_spans(const Strip& world);

  int segments_ = 0;
  std::vector<SegmentCells> flooding_;
};

/// The cells of a segment whose neighbour on each side is in a set.
struct Neighbours {
  Neighbours(const Strip& world, const CellSet& set, const Segment& s)
      : left(left_is(set[s], set[world.segment(s.column - 1, s.y)])),
        right(right_is(set[s], set[world.segment(s.column + 1, s.y)])),
        above(set[world.shifted(s, -1)]),
        below(set[world.shifted(s, 1)]) {}

  [[nodiscard]] Mask any() const { return left | right | above | below; }
  [[nodiscard]] Mask all() const { return left & right & above & below; }

  Mask left;
  Mask right;
  Mask above;
  Mask below;
};

/// Cells that lie side by side, by their indices.
struct Stretch {
  Index first;
  Index end;
};

/// Calls `visit(first, end)` with the indices of each unbroken run of a segment's cells.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_run(const Segment& s, Mask cells, Visit visit) {
  while (cells != 0) {
    const int first = first_of(cells);
    const int end = first + std::countr_one(cells >> first);
    visit(s.at + first, s.at + end);
    cells &= cells + bit(first);
  }
}

template <typename T>
void fill_cells(T* plane, const Segment& s, Mask cells, T value) {
  const auto set = [=](Index i) { plane[i] = value; };
  if (cells == kAllCells) return for_each_lane(s.at, s.at + kSegmentWidth, set);
  for_each_run(s, cells, [&](Index first, Index end) { for_each_lane(first, end, set); });
}

/// All that the stages of a step of flow work on.
struct Fluid {
  Fluid(Strip& whole, const StepOptions& chosen, const Region& surveyed)
      : world(whole),
        options(chosen),
        region(surveyed),
        stride(whole.stride),
        velocities(whole.grid.plane<Packed>(Plane::kVelocity)),
        offsets(whole.grid.plane<Packed>(Plane::kOffset)),
        heads(whole.grid.plane<Head>(Plane::kHead)) {}

  template <typename Visit>
  void for_each_segment(const Visit& visit) const {
    region.for_each_segment(world, visit);
  }
  template <typename Visit>
  void share_segments(const Visit& visit) const {
    region.share_segments(world, options, visit);
  }
  [[nodiscard]] Neighbours beside(const CellSet& set, const Segment& s) const {
    return {world, set, s};
  }
  /// As `flow_density`, with what is dissolved.
  [[nodiscard]] int density_at(Index cell) const;
  [[nodiscard]] const Element& element_at(Index cell) const {
    return world.materials.element(element_of(world.planes.cells[cell]));
  }

  Strip& world;
  const StepOptions& options;
  const Region& region;
  Index stride;
  Packed* velocities;
  Packed* offsets;
  Head* heads;
};

/// In `kVelocityUnit`s a step: 3/32 of a cell, as for all that falls.
inline constexpr int kGravity = 3 * kVelocityUnit / 32;

/// Near enough to the length of a velocity.
constexpr int speed_of(Packed velocity) {
  const int across = most(right_of(velocity), -right_of(velocity));
  const int down = most(down_of(velocity), -down_of(velocity));
  return most(across, down) + least(across, down) * 3 / 8;
}

/// What an element weighs in the flow. Far lighter than a liquid, a bubble would be flung about.
inline int flow_density(int density) { return std::max(density, 25); }
inline int flow_density(const Element& element) { return flow_density(element.density); }
inline int Fluid::density_at(Index cell) const { return flow_density(world.grid.density(cell)); }

inline Rect area_of(const Fluid& fluid, Point patch) {
  return intersect({patch.x * kPatchSide, patch.y * kPatchSide, kPatchSide, kPatchSide},
                   fluid.world.grid.bounds());
}

/// Calls `visit(segment, cells)` for each row of a patch, until it returns true.
template <typename Visit>
bool any_row(const Fluid& fluid, Point patch, Visit visit) {
  const Rect area = area_of(fluid, patch);
  for (int y = area.y; y < area.bottom(); ++y) {
    if (visit(fluid.world.segment_at({area.x, y}), cells_of_patch(patch.x % kPatchesInSegment))) {
      return true;
    }
  }
  return false;
}

}  // namespace scree::detail
