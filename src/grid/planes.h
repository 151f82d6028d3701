// All the state of a world, listed once. Hashes, snapshots and saves go through this list.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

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

/// How fast a particle falls, beyond one cell a step, in 16ths. 0 is at rest.
using Speed = std::uint8_t;
/// How fast a jet of liquid flies to the right, in 16ths of a cell a step.
using Drift = std::int8_t;

inline constexpr int kSpeedUnit = 16;

/// Their types are `Cell`, `Energy` (above that at the air's temperature), `Speed`, `Drift`,
/// `Tint`.
enum class Plane : std::uint8_t { kCells, kHeat, kSpeed, kDrift, kTint };

/// A plane holds one little-endian integer for each cell, and travels with the particles.
/// One that a world does not use counts as all zeros.
struct PlaneInfo {
  Plane plane;
  std::string_view name;
  std::size_t bytes;  ///< For each cell.
};

inline constexpr std::array<PlaneInfo, 5> kPlanes{{
    {Plane::kCells, "cells", 4},
    {Plane::kHeat, "heat", 4},
    {Plane::kSpeed, "speed", 1},
    {Plane::kDrift, "drift", 1},
    {Plane::kTint, "tint", 4},
}};

constexpr std::size_t number_of(Plane plane) { return static_cast<std::size_t>(plane); }
constexpr std::size_t cell_bytes(Plane plane) { return kPlanes[number_of(plane)].bytes; }

}  // namespace scree::detail
