// How a cell has been turned from the way that its element faces.
#pragma once

#include <cstdint>

#include "scree/geometry.h"

namespace scree::detail {

/// Quarter turns clockwise, plus `kMirrored` if it was first flipped left to right. 0 is as the
/// pack has it. This has a plane of its own, since a rocket's lifetime leaves no room in its state.
using Facing = std::uint8_t;

inline constexpr Facing kQuarterTurns = 4;
inline constexpr Facing kMirrored = 4;
inline constexpr Facing kFacings = 8;

/// Where a direction of the pack points, for a cell with this facing.
constexpr Point faced(Point direction, Facing facing) {
  if ((facing & kMirrored) != 0) direction.x = -direction.x;
  if ((facing & 1) != 0) direction = {-direction.y, direction.x};
  return (facing & 2) != 0 ? Point{-direction.x, -direction.y} : direction;
}

/// The quarter turns that bring one side to another.
constexpr Facing facing_toward(Point front, Point wanted) {
  Facing facing = 0;
  while (facing + 1 < kQuarterTurns && faced(front, facing) != wanted) ++facing;
  return facing;
}

/// The same as `faced` for one of `kHeadings`.
constexpr int faced_heading(int heading, Facing facing) {
  constexpr int kEighths = 2 * kQuarterTurns;
  if ((facing & kMirrored) != 0) heading = kEighths - heading;
  return (heading + 2 * (facing % kQuarterTurns)) % kEighths;
}

/// One turn and then another, as one.
constexpr Facing combined(Facing first, Facing second) {
  const int turns = ((second & kMirrored) != 0 ? kFacings - first : first) + second;
  return static_cast<Facing>(((first ^ second) & kMirrored) | turns % kQuarterTurns);
}

}  // namespace scree::detail
