// Whatever is thrown, by a nozzle, a blast or its own thrust, stays in the grid as it flies.
#pragma once

#include "rules/strip.h"

namespace scree::detail {

/// Whatever is stopped at two cells a step or more makes an impact.
inline constexpr int kImpactSpeed = 2 * kSpeedUnit;
/// The same as a falling particle's `Speed`, which leaves out the first cell a step.
inline constexpr Speed kImpactFall = kImpactSpeed - kSpeedUnit;
/// Likewise four cells a step, which takes a fall of about 80.
inline constexpr Speed kHardLanding = 3 * kSpeedUnit;

[[nodiscard]] inline bool in_flight(const Strip& strip, Point at) {
  const auto* const drifts = strip.grid.plane<Drift>(Plane::kDrift);
  return drifts != nullptr && drifts[strip.index(at)] != 0;
}

/// Throws a particle that is not fixed. `velocity` is in 16ths of a cell a step. The world must be
/// using its plane of drift.
void launch(Strip& strip, Point at, Point velocity);

}  // namespace scree::detail
