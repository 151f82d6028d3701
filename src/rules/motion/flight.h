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

/// Of a particle in flight.
[[nodiscard]] inline Point flight_velocity(const Strip& strip, Point at) {
  const Index cell = strip.index(at);
  return {strip.grid.plane<Drift>(Plane::kDrift)[cell], strip.speeds[cell] - kLevelFlight};
}

/// Whether a still particle lies on the ground. One that was just painted, or has just toppled, is
/// as still, but has air or something in flight not far beneath it.
[[nodiscard]] bool is_supported(const Strip& strip, Point at);

/// Takes a particle in flight a step along its arc.
void fly_one(Strip& strip, Point from);
/// Ends a particle's flight. It goes on falling at `speed`, if its element can.
void come_down(Strip& strip, Point at, int speed);
/// Moves a particle in flight to where its step ends, which may be where it is.
void arrive(Strip& strip, Point from, Point to);

/// The particle at `from` came as far as `reached`, and hit `obstacle` at `speed`. `lands` says
/// that it comes down there and keeps its speed.
void report_hit(const Strip& strip, Point from, Point reached, Point obstacle, int speed,
                bool lands);

}  // namespace scree::detail
