// Lays a piece's own cells on the grid by quarter turns and three shears. Each only slides whole
// rows or columns, so no two cells ever meet and the mapping can be undone exactly.
#pragma once

#include "rules/solids/vec.h"

namespace scree::detail::rigid {

class Raster {
 public:
  explicit Raster(const Placement& placement)
      : origin_(placement.origin),
        across_(faced({1, 0}, static_cast<Facing>(placement.quarters))),
        sine_(placement.sine),
        half_tangent_(half_tangent(sine_)) {}

  [[nodiscard]] Point to_grid(Point own) const {
    Point p = across_ * own.x + beside(across_) * own.y;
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
    return {p.x * across_.x + p.y * across_.y, p.y * across_.x - p.x * across_.y};
  }

 private:
  static constexpr std::int64_t kUnit = kSineUnit;
  // The first and third round differently. Else both would step in one row, and notch an edge.
  static constexpr std::int64_t kFirst = kUnit / 4;
  static constexpr std::int64_t kSecond = kUnit / 2;
  static constexpr std::int64_t kThird = 3 * kUnit / 4;

  static int half_tangent(std::int64_t sine) {
    return static_cast<int>(sine * kUnit /
                            (kUnit + static_cast<int>(std::sqrt(kUnit * kUnit - sine * sine))));
  }
  /// It wraps only for a piece that no world has room for, and can be undone even then.
  static int slide(unsigned slope, unsigned distance, unsigned rounding) {
    return static_cast<int>(slope * distance + rounding) >> 16;
  }

  Point origin_;
  Point across_;  ///< Where the quarter turns take its own rows.
  int sine_;
  int half_tangent_;
};

/// The cosine and sine of a placement's whole turn.
inline Vec turn_of(const Placement& placement) {
  const double sine = from_units(placement.sine, kSineUnit);
  return turned({std::sqrt(1 - sine * sine), sine},
                vec(faced({1, 0}, static_cast<Facing>(placement.quarters))));
}

}  // namespace scree::detail::rigid
