// The state of liquids that flow, and of what they carry.
#pragma once

#include <algorithm>
#include <cstdint>

#include "scree/geometry.h"

namespace scree::detail {

/// Two signed halves: right in the low one, and down in the high.
using Packed = std::uint32_t;

constexpr Packed pack_pair(int right, int down) {
  return (static_cast<Packed>(right) & 0xFFFFU) | static_cast<Packed>(down) << 16;
}
constexpr int right_of(Packed pair) { return static_cast<std::int32_t>(pair << 16) >> 16; }
constexpr int down_of(Packed pair) { return static_cast<std::int32_t>(pair) >> 16; }

/// A velocity is in 4,096ths of a cell a step. That of a particle in the flow is never all zeros.
inline constexpr int kVelocityUnit = 4096;
inline constexpr int kMaxVelocity = 15 * kVelocityUnit / 2;
/// The velocity of a particle that is in the flow, and not yet moving.
inline constexpr Packed kAdrift = pack_pair(0, 1);

constexpr Packed pack_velocity(Point velocity) {
  const Packed packed = pack_pair(std::clamp(velocity.x, -kMaxVelocity, kMaxVelocity),
                                  std::clamp(velocity.y, -kMaxVelocity, kMaxVelocity));
  return packed != 0 ? packed : kAdrift;
}

/// How fast a liquid leaves a brush or a cloner. From rest, too little would come out to fill the
/// stream once that had sped up.
inline constexpr int kPouringSpeed = 3 * kVelocityUnit / 2;

/// How far a particle is from the middle of its cell, in 2,048ths of one.
inline constexpr int kOffsetUnit = 2048;

/// The pressure in a liquid, in 16ths of the weight of a cell whose density is 1. 0 is unknown.
using Head = std::int32_t;
inline constexpr int kHeadUnit = 16;
inline constexpr Head kMaxHead = 1 << 29;

/// Liquid is set flowing, and comes to rest, in square patches of this many cells each way.
inline constexpr int kPatchSide = 16;
/// How many more steps a patch flows for if nothing stirs it. 0 is still.
using Unrest = std::uint8_t;

}  // namespace scree::detail
