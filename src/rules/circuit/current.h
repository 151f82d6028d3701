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

/// Turns a device on or off. A conductor goes by its own current, and anything else by that which
/// it touches.
void answer_current(Strip& strip, const Segment& here, Group group);

}  // namespace scree::detail
