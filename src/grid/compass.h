// Angles, without a library's sine, whose last bit differs between machines.
#pragma once

#include "grid/facing.h"

namespace scree::detail {

inline constexpr int kFullCircle = 360;

/// Of length `unit`, at whole degrees anticlockwise from the right.
inline Point heading_at(int degrees, int unit) {
  const auto sine = [&](int acute) {
    constexpr std::int64_t kWhole = std::int64_t{1} << 28;
    constexpr std::int64_t kRadiansInDegree = 4'685'083;
    const std::int64_t angle = acute * kRadiansInDegree;
    std::int64_t series = kWhole;
    for (int n = 10; n > 0; n -= 2)
      series = kWhole - angle * angle / kWhole * series / kWhole / (std::int64_t{n} * (n + 1));
    return static_cast<int>((angle * series / kWhole * unit + kWhole / 2) / kWhole);
  };
  return faced({sine(90 - degrees % 90), -sine(degrees % 90)},
               static_cast<Facing>((kQuarterTurns - degrees / 90) % kQuarterTurns));
}

/// Where an angle points, for a cell with this facing.
constexpr int faced_angle(int degrees, Facing facing) {
  if ((facing & kMirrored) != 0) degrees = kFullCircle * 3 / 2 - degrees;
  return (degrees + kFullCircle - 90 * (facing % kQuarterTurns)) % kFullCircle;
}

}  // namespace scree::detail
