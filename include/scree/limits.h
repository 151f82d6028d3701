// The bounds and the units of every world.
#pragma once

#include <cstdint>

namespace scree {

/// The limits on a world: each side, and the two multiplied.
inline constexpr int kMaxWorldSide = 16384;
inline constexpr std::int64_t kMaxWorldCells = std::int64_t{8192} * 8192;

/// The limits on a temperature, and that of the open air unless a world sets another, in °C.
inline constexpr double kMinTemperature = -273;
inline constexpr double kMaxTemperature = 6000;
inline constexpr double kAirTemperature = 20;

/// The most that `Paint::velocity` can be along each axis, in cells a step.
inline constexpr double kMaxThrowSpeed = 7;

/// For how many steps `World::grab`, `World::pull` and `World::steer` keep their hold.
inline constexpr int kGripSteps = 60;

/// While a world has so many rays, nothing sends out more, and a fission frees one neutron.
inline constexpr int kMaxRays = 100'000;

/// A real circuit of more cells carries no current.
inline constexpr int kMaxCircuitCells = 100'000;

/// The pace that the rules are made for.
inline constexpr int kStepsPerSecond = 60;

/// In cells: how far a blast reaches at most.
inline constexpr int kMaxBlast = 48;
/// How many calls of `World::explode` one step takes.
inline constexpr int kMaxCharges = 256;

}  // namespace scree
