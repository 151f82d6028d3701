// Lays a piece's own cells on the grid by quarter turns and three shears. Each only slides whole
// rows or columns, so no two cells ever meet and the mapping can be undone exactly.
#pragma once

#include "grid/square_root.h"
#include "rules/solids/vec.h"

namespace scree::detail::rigid {

class Raster {
 public:
  explicit Raster(const Placement& placement)
      : origin_(placement.origin),
        quarters_(static_cast<Facing>(placement.quarters)),
        sine_(placement.sine),
        half_tangent_(sine_ * kUnit / (kUnit + square_root(kUnit * kUnit - sine_ * sine_))) {}

  [[nodiscard]] Point to_grid(Point own) const {
    Point p = faced(own, quarters_);
    p.x -= slide(half_tangent_, p.y, kFirst);
    p.y += slide(sine_, p.x, kSecond);
    p.x -= slide(half_tangent_, p.y, kThird);
    return p + origin_;
  }

  [[nodiscard]] Point to_own(Point at) const {
    Point p = at - origin_;
    p.x += slide(half_tangent_, p.y, kThird);
    p.y -= slide(sine_, p.x, kSecond);
    p.x += slide(half_tangent_, p.y, kFirst);
    return faced(p, static_cast<Facing>((kQuarterTurns - quarters_) % kQuarterTurns));
  }

 private:
  static constexpr std::int64_t kUnit = kSineUnit;
  // The first and third round differently. Else both would step in one row, and notch an edge.
  static constexpr std::int64_t kFirst = kUnit / 4;
  static constexpr std::int64_t kSecond = kUnit / 2;
  static constexpr std::int64_t kThird = 3 * kUnit / 4;

  static int slide(std::int64_t slope, int distance, std::int64_t rounding) {
    return static_cast<int>((slope * distance + rounding) >> 16);
  }

  Point origin_;
  Facing quarters_;
  std::int64_t sine_;
  std::int64_t half_tangent_;
};

/// The cosine and sine of a placement's whole turn.
inline Vec turn_of(const Placement& placement) {
  const double sine = from_units(placement.sine, kSineUnit);
  return turned({std::sqrt(1 - sine * sine), sine},
                vec(faced({1, 0}, static_cast<Facing>(placement.quarters))));
}

}  // namespace scree::detail::rigid
