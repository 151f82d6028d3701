// A world's counters and planes, each described once. With the tables of settings.h and records.h
// they are all of its state. Motion, repair, hashes, snapshots and saves go by these rows.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "grid/bond.h"
#include "grid/electric.h"
#include "grid/facing.h"
#include "grid/flow.h"
#include "grid/records/space.h"
#include "grid/thermal.h"
#include "scree/geometry.h"

namespace scree::detail {

struct Clock {
  std::uint64_t seed = 0;
  std::uint64_t steps = 0;
  std::uint64_t scatters = 0;  ///< Edits made with a chance. Each rolls different dice.
  std::uint64_t reins = 0;     ///< See reins.h.
};

struct CounterInfo {
  std::string_view name;
  std::uint64_t Clock::*value;
  bool hashed_if_zero = true;
};

inline constexpr std::array<CounterInfo, 4> kCounters{{
    {"seed", &Clock::seed},
    {"steps", &Clock::steps},
    {"scatters", &Clock::scatters},
    {"reins", &Clock::reins, false},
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

using Gauge = std::uint16_t;

using AirValue = std::int16_t;
inline constexpr int kMaxAirValue = kMaxWindSpeed * kWindUnit;

/// A plane's number goes into hashes, so it keeps it. The order means nothing.
enum class Plane : std::uint8_t {
  kCells = 0,  ///< `Cell`
  kHeat = 1,   ///< `Energy`, above that at the air's temperature
  kSpeed = 2,  ///< `Speed`
  kDrift = 3,  ///< `Drift`
  // The bytes of a tint, all 0 for none.
  kRed = 4,
  kGreen = 5,
  kBlue = 6,
  // Each an `AirValue`.
  kWindX = 7,
  kWindY = 8,
  kPressure = 9,
  kLift = 10,
  kFacing = 11,  ///< `Facing`
  // See flow.h.
  kVelocity = 12,  ///< `Packed`
  kOffset = 13,    ///< `Packed`
  kHead = 14,      ///< `Head`
  kUnrest = 15,    ///< `Unrest`
  kBond = 16,      ///< `Bond`
  kSpace = 17,     ///< `Label`
  kSetting =
      18,  ///< `Gauge`: 0 for its dial's default, or else 1 more than it lies above the least
  kReading =
      19,  ///< `Gauge`: the light that it has had, the steps that it has to wait, or 1 if powered
  // See electric.h.
  kVoltage = 20,
  kCurrent = 21,
  kPower = 22,
  /// The first of `kMaxSolutions`, in the pack's order. Each has the `Amount` that a cell holds
  /// beyond what a new one of its element does.
  kSolute = 32,
};

constexpr Plane solute_plane(int solution) {
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): only the first has a name.
  return static_cast<Plane>(static_cast<int>(Plane::kSolute) + solution);
}
constexpr int solution_of(Plane plane) {
  return static_cast<int>(plane) - static_cast<int>(Plane::kSolute);
}
inline constexpr Amount kMostAmount = 48 * kWholeCell;

/// Planes that mean nothing without each other, and so come into use together.
enum class PlaneGroup : std::uint8_t { kNone, kTint, kAir, kFlow, kDevice, kCircuit };

/// Both ends are included. A plane is signed if `least` is below 0.
struct ValueRange {
  std::int64_t least;
  std::int64_t most;
};

/// What else a value from outside, such as a file, must agree with. See repair.cpp.
enum class Repair : std::uint8_t {
  kNone,
  kElement,      ///< It is an element of the pack, in a state that the element can have.
  kZeroIfEmpty,  ///< An empty cell has none.
  kTopSpeed,     ///< It is a speed that the element can reach, unless that is in flight.
  kInFlight,     ///< Only a loose particle that has a speed has one.
  kLoose,        ///< Only a powder, liquid or gas has one.
  kFacing,       ///< Only an element that faces a way has one.
  kSetting,      ///< Only an element that keeps a setting has one.
  kBond,         ///< Only a rigid cell has one, or one that has just been cut.
  kSolute,       ///< The pack has such a solution, and the cell holds no less than none.
  kAir,          ///< A world without air has none, and in another it sets the air moving.
};

/// A plane holds one little-endian integer for each square of cells. One that a world does not use
/// counts as all zeros.
struct PlaneInfo {
  Plane plane;
  std::string_view name;  ///< In saves.
  std::size_t bytes;      ///< For each value: 1, 2, 4 or 8.
  int scale = 1;          ///< The side of its squares: 1, 2, 4, 8 or 16.
  bool travels = false;   ///< It moves with a particle, and painting the cell clears it.
  bool cleared = false;   ///< It is cleared whenever the cell is created, by a rule too.
  PlaneGroup group = PlaneGroup::kNone;
  std::optional<Plane> needs{};       ///< Comes into use with this one, but not the other way.
  std::optional<ValueRange> range{};  ///< Values from outside are clamped to it. It holds 0.
  Repair repair = Repair::kNone;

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

constexpr PlaneInfo tint_plane(Plane plane, std::string_view name) {
  return {.plane = plane,
          .name = name,
          .bytes = 1,
          .travels = true,
          .cleared = true,
          .group = PlaneGroup::kTint,
          .repair = Repair::kZeroIfEmpty};
}

constexpr PlaneInfo air_plane(Plane plane, std::string_view name) {
  return {.plane = plane,
          .name = name,
          .bytes = sizeof(AirValue),
          .scale = kAirScale,
          .group = PlaneGroup::kAir,
          .range = ValueRange{-kMaxAirValue, kMaxAirValue},
          .repair = Repair::kAir};
}

constexpr PlaneInfo flow_plane(Plane plane, std::string_view name) {
  return {.plane = plane,
          .name = name,
          .bytes = sizeof(Packed),
          .travels = true,
          .cleared = true,
          .group = PlaneGroup::kFlow,
          .repair = Repair::kLoose};
}

constexpr PlaneInfo device_plane(Plane plane, std::string_view name) {
  return {.plane = plane,
          .name = name,
          .bytes = sizeof(Gauge),
          .travels = true,
          .group = PlaneGroup::kDevice,
          .repair = Repair::kSetting};
}

constexpr PlaneInfo circuit_plane(Plane plane, std::string_view name) {
  return {.plane = plane,
          .name = name,
          .bytes = sizeof(Measure),
          .group = PlaneGroup::kCircuit,
          .range = ValueRange{0, kMostMeasure}};
}

constexpr PlaneInfo solute_row(int solution, std::string_view name) {
  return {.plane = solute_plane(solution),
          .name = name,
          .bytes = sizeof(Amount),
          .travels = true,
          .cleared = true,
          .range = ValueRange{-kMostAmount, kMostAmount},
          .repair = Repair::kSolute};
}

/// Hashes and saves take them in this order.
inline constexpr auto kPlanes = std::to_array<PlaneInfo>({
#ifdef SCREE_TEST_PLANES  // tests/state builds the engine once more, with further rows.
    SCREE_TEST_PLANES,
#endif
    {.plane = Plane::kCells,
     .name = "cells",
     .bytes = 4,
     .travels = true,
     .repair = Repair::kElement},
    {.plane = Plane::kHeat,
     .name = "heat",
     .bytes = sizeof(Energy),
     .travels = true,
     .range = ValueRange{-kMaxEnergy, kMaxEnergy}},
    {.plane = Plane::kSpeed,
     .name = "speed",
     .bytes = sizeof(Speed),
     .travels = true,
     .cleared = true,
     .repair = Repair::kTopSpeed},
    {.plane = Plane::kDrift,
     .name = "drift",
     .bytes = sizeof(Drift),
     .travels = true,
     .cleared = true,
     .needs = Plane::kSpeed,
     .repair = Repair::kInFlight},
    tint_plane(Plane::kRed, "red"),
    tint_plane(Plane::kGreen, "green"),
    tint_plane(Plane::kBlue, "blue"),
    air_plane(Plane::kWindX, "wind_x"),
    air_plane(Plane::kWindY, "wind_y"),
    air_plane(Plane::kPressure, "pressure"),
    air_plane(Plane::kLift, "lift"),
    {.plane = Plane::kFacing,
     .name = "facing",
     .bytes = sizeof(Facing),
     .travels = true,
     .cleared = true,
     .range = ValueRange{0, kFacings - 1},
     .repair = Repair::kFacing},
    flow_plane(Plane::kVelocity, "velocity"),
    flow_plane(Plane::kOffset, "offset"),
    {.plane = Plane::kHead,
     .name = "head",
     .bytes = sizeof(Head),
     .cleared = true,
     .group = PlaneGroup::kFlow,
     .range = ValueRange{-kMaxHead, kMaxHead}},
    {.plane = Plane::kUnrest,
     .name = "unrest",
     .bytes = sizeof(Unrest),
     .scale = kPatchSide,
     .group = PlaneGroup::kFlow},
    {.plane = Plane::kBond, .name = "bond", .bytes = sizeof(Bond), .repair = Repair::kBond},
    {.plane = Plane::kSpace, .name = "space", .bytes = sizeof(Label)},
    device_plane(Plane::kSetting, "setting"),
    device_plane(Plane::kReading, "reading"),
    circuit_plane(Plane::kVoltage, "voltage"),
    circuit_plane(Plane::kCurrent, "current"),
    circuit_plane(Plane::kPower, "power"),
    solute_row(0, "solute_1"),
    solute_row(1, "solute_2"),
    solute_row(2, "solute_3"),
    solute_row(3, "solute_4"),
    solute_row(4, "solute_5"),
    solute_row(5, "solute_6"),
    solute_row(6, "solute_7"),
    solute_row(7, "solute_8"),
    solute_row(8, "solute_9"),
    solute_row(9, "solute_10"),
    solute_row(10, "solute_11"),
    solute_row(11, "solute_12"),
    solute_row(12, "solute_13"),
    solute_row(13, "solute_14"),
    solute_row(14, "solute_15"),
    solute_row(15, "solute_16"),
});

inline constexpr auto kRowOfPlane = [] {
  std::array<std::uint8_t, 256> rows{};
  for (std::size_t row = 0; row < kPlanes.size(); ++row) {
    rows[static_cast<std::size_t>(kPlanes[row].plane)] = static_cast<std::uint8_t>(row);
  }
  return rows;
}();

/// A plane's place in `kPlanes`.
constexpr std::size_t row_of(Plane plane) { return kRowOfPlane[static_cast<std::size_t>(plane)]; }
constexpr const PlaneInfo& info_of(Plane plane) { return kPlanes[row_of(plane)]; }

/// Whether the first use of one plane brings another with it.
constexpr bool brings(const PlaneInfo& used, const PlaneInfo& other) {
  return used.plane == other.plane ||
         (used.group != PlaneGroup::kNone && used.group == other.group) ||
         (used.needs && brings(info_of(*used.needs), other));
}

constexpr bool is_sound(const PlaneInfo& info) {
  const bool of_particle = info.travels || info.cleared || info.repair == Repair::kZeroIfEmpty;
  return 8 % info.bytes == 0 && 16 % info.scale == 0 && (info.scale == 1 || !of_particle) &&
         (!info.range || (info.range->least <= 0 && info.range->most >= 0)) &&
         info_of(info.plane).name == info.name;
}
static_assert(std::all_of(kPlanes.begin(), kPlanes.end(), is_sound));

}  // namespace scree::detail
