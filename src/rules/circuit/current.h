// Which cells give current to their neighbours, and what those do with it.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// Right for a segment's conductors and gates, and of no meaning for its other cells.
[[nodiscard]] inline Mask charged(const Strip& strip, const Segment& s) {
  return strip.kernels.persistent_state(strip.planes.cells + s.at);
}

/// Those of `gates`, which lie from `at` on and have `own` as their element's side, that give
/// current in `direction` as they are turned.
[[nodiscard]] inline Mask pointing(const Strip& strip, Index at, Mask gates, Point own,
                                   Point direction) {
  const auto* const facings = strip.grid.plane<Facing>(Plane::kFacing);
  if (facings == nullptr) return own == direction ? gates : 0;
  Mask found = 0;
  for_each_cell(gates, [&](int x) {
    if (faced(own, facings[at + x]) == direction) found |= bit(x);
  });
  return found;
}

/// Those of `cells` that are given current flowing in `direction`. Sources give it to all four
/// sides, as do live conductors if `wires` count, and a gate that is on to one.
[[nodiscard]] Mask given(const Strip& strip, const Segment& here, Mask cells, Point direction,
                         bool wires);

/// Whether a real circuit makes a cell live.
[[nodiscard]] inline bool carries_current(const Grid& grid, Point at) {
  return grid.materials().element(element_of(grid.cells(at.y)[at.x])).rated_power > 0
             ? grid.value<Measure>(Plane::kPower, at) >= kLeastLoad
             : grid.value<Measure>(Plane::kCurrent, at) >= kLeastCurrent;
}

/// The next cell one way that is no crossing. It may lie just beyond the world.
[[nodiscard]] inline Point beyond_crossing(const Grid& grid, Point at, Point way) {
  at = at + way;
  while (grid.bounds().contains(at) && (grid.traits(at) & kCrosses) != 0) at = at + way;
  return at;
}

/// Not beside a crossing, where two wires that must stay apart meet at their corners.
[[nodiscard]] inline bool joins_corners(const Grid& grid, Point at) {
  return (grid.traits(at) & kJoinsCorners) != 0 &&
         std::all_of(kSidesOfCell.begin(), kSidesOfCell.end(),
                     [&](Point side) { return beyond_crossing(grid, at, side) == at + side; });
}

/// Turns a device on or off. A conductor goes by its own current, and anything else by that which
/// it touches.
void answer_current(Strip& strip, const Segment& here, Group group);

}  // namespace scree::detail
