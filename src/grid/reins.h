// Where the player steers. It lapses by itself, so that a saved figure does not run on.
#pragma once

#include "grid/planes.h"

namespace scree::detail {

/// The last step for which it holds, and in the lowest four bits the way.
constexpr std::uint64_t reins_for(const Clock& clock, Point way) {
  const auto side = [](int part) { return part > 0 ? 1U : part < 0 ? 2U : 0U; };
  return way == Point{} ? 0 : (clock.steps + kGripSteps - 1) << 4 | side(way.y) << 2 | side(way.x);
}

/// Each part is -1, 0 or 1. It is the way that will hold so many steps `ahead`.
constexpr Point steering_of(const Clock& clock, int ahead = 0) {
  const auto part = [&](int shift) {
    return static_cast<int>(clock.reins >> shift & 1) -
           static_cast<int>(clock.reins >> shift >> 1 & 1);
  };
  return clock.steps + ahead <= clock.reins >> 4 ? Point{part(0), part(2)} : Point{};
}

}  // namespace scree::detail
