// Geometry between cells. A cell's middle lies at its whole coordinates. These numbers are scratch
// within a step, and like the flow's use nothing but arithmetic and `sqrt`.
#pragma once

#include <cmath>
#include <cstdint>

#include "rules/lanes.h"
#include "rules/strip.h"

namespace scree::detail::rigid {

/// In cells a step in every step, as for all that falls.
inline constexpr double kFall = 3.0 / 32;

struct Vec {
  double x = 0;
  double y = 0;

  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec operator-(Vec a) { return {-a.x, -a.y}; }
  friend constexpr Vec operator*(Vec a, double by) { return {a.x * by, a.y * by}; }
  constexpr void operator+=(Vec more) { *this = *this + more; }
};

constexpr Vec vec(Point p) { return {static_cast<double>(p.x), static_cast<double>(p.y)}; }
constexpr double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
/// Positive if `b` lies clockwise of `a`.
constexpr double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
/// A quarter turn clockwise.
constexpr Vec beside(Vec a) { return {-a.y, a.x}; }
constexpr Point beside(Point a) { return {-a.y, a.x}; }
inline double length(Vec a) { return std::sqrt(dot(a, a)); }
inline Vec unit(Vec a) { return dot(a, a) > 0 ? a * (1 / length(a)) : Vec{1, 0}; }
inline Vec at_most(Vec a, double longest) {
  return dot(a, a) > longest * longest ? unit(a) * longest : a;
}

/// A turn is kept as its cosine and its sine.
constexpr Vec turned(Vec a, Vec turn) { return a * turn.x + beside(a) * turn.y; }
constexpr Vec turned_back(Vec a, Vec turn) { return turned(a, {turn.x, -turn.y}); }

/// For numbers above about minus a million.
constexpr int nearest(double value) {
  constexpr int kShift = 1 << 20;
  return static_cast<int>(value + (kShift + 0.5)) - kShift;
}
constexpr Point nearest(Vec at) { return {nearest(at.x), nearest(at.y)}; }

/// As it is kept between steps.
constexpr std::int64_t to_units(double value, std::int64_t unit, std::int64_t bound) {
  const double units = within(value * static_cast<double>(unit), static_cast<double>(bound));
  return static_cast<std::int64_t>(units + (units < 0 ? -0.5 : 0.5));
}
constexpr Point to_units(Vec value, int unit, int bound) {
  return {static_cast<int>(to_units(value.x, unit, bound)),
          static_cast<int>(to_units(value.y, unit, bound))};
}
constexpr double from_units(std::int64_t value, std::int64_t unit) {
  return static_cast<double>(value) / static_cast<double>(unit);
}

}  // namespace scree::detail::rigid
