// All the state of a world, listed once. Hashes, snapshots and saves go through this list.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "scree/geometry.h"

namespace scree::detail {

/// Beside its size, its pack and its planes, a world holds only this.
struct Clock {
  std::uint64_t seed = 0;
  std::uint64_t steps = 0;
  std::uint64_t scatters = 0;  ///< Edits made with a chance. Each rolls different dice.
};

struct CounterInfo {
  std::string_view name;
  std::uint64_t Clock::*value;
};

inline constexpr std::array<CounterInfo, 3> kCounters{{
    {"seed", &Clock::seed},
    {"steps", &Clock::steps},
    {"scatters", &Clock::scatters},
}};

/// How fast a particle falls, beyond one cell a step, in 16ths. 0 is at rest. For one in flight it
/// is `kLevelFlight` plus its speed downward.
using Speed = std::uint8_t;
/// How fast a particle flies to the right, in 16ths of a cell a step. 0 is not in flight.
using Drift = std::int8_t;

inline constexpr int kSpeedUnit = 16;
inline constexpr int kLevelFlight = 128;

/// The air is followed in squares of this many cells each way.
inline constexpr int kAirScale = 4;

/// The first types are `Cell`, `Energy` (above that at the air's temperature), `Speed` and `Drift`.
/// Then come the bytes of a tint, all 0 for none, and the `AirValue`s.
enum class Plane : std::uint8_t {
  kCells,
  kHeat,
  kSpeed,
  kDrift,
  kRed,
  kGreen,
  kBlue,
  kWindX,
  kWindY,
  kPressure,
  kLift,
};

inline constexpr std::array kTintPlanes{Plane::kRed, Plane::kGreen, Plane::kBlue};
inline constexpr std::array kAirPlanes{Plane::kWindX, Plane::kWindY, Plane::kPressure,
                                       Plane::kLift};

/// A plane holds one little-endian integer for each cell, which travels with the particle, or for
/// each square of air. One that a world does not use counts as all zeros.
struct PlaneInfo {
  Plane plane;
  std::string_view name;
  std::size_t bytes;  ///< For each value.
  int scale = 1;

  /// The values that stand for any of some cells.
  [[nodiscard]] constexpr Rect values_of(Rect cells) const {
    const int x = cells.x / scale;
    const int y = cells.y / scale;
    const auto up = [&](int edge) { return (edge + scale - 1) / scale; };
    return {x, y, up(cells.x + cells.width) - x, up(cells.y + cells.height) - y};
  }
  [[nodiscard]] constexpr Size size_in(Size world) const {
    const Rect all = values_of({0, 0, world.width, world.height});
    return {all.width, all.height};
  }
};

inline constexpr std::array<PlaneInfo, 11> kPlanes{{
    {Plane::kCells, "cells", 4},
    {Plane::kHeat, "heat", 4},
    {Plane::kSpeed, "speed", 1},
    {Plane::kDrift, "drift", 1},
    {Plane::kRed, "red", 1},
    {Plane::kGreen, "green", 1},
    {Plane::kBlue, "blue", 1},
    {Plane::kWindX, "wind_x", 2, kAirScale},
    {Plane::kWindY, "wind_y", 2, kAirScale},
    {Plane::kPressure, "pressure", 2, kAirScale},
    {Plane::kLift, "lift", 2, kAirScale},
}};

constexpr std::size_t number_of(Plane plane) { return static_cast<std::size_t>(plane); }
constexpr const PlaneInfo& info_of(Plane plane) { return kPlanes[number_of(plane)]; }

}  // namespace scree::detail
