#include "rules/motion/slope.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "grid/square_root.h"

namespace scree::detail {
namespace {

constexpr int kOne = 256;
/// The sides of cells that count, each way. An odd number reads a diagonal exactly.
constexpr int kSides = 9;
/// Of the side that is touched, in each half.
constexpr int kOwnWeight = (kSides + 1) / 2;

constexpr Point times(Point p, int factor) { return {p.x * factor, p.y * factor}; }

/// In units of `kOne`, by Bhaskara's sine.
constexpr int tangent_of(int degrees) {
  const auto arc = [](std::int64_t angle) { return angle * (180 - angle); };
  return static_cast<int>(kOne * arc(degrees) * (40500 - arc(90 - degrees)) /
                          (arc(90 - degrees) * (40500 - arc(degrees))));
}

Point unit(Point way) {
  const int length = square_root(std::int64_t{way.x * way.x + way.y * way.y} * kOne * kOne);
  return {way.x * kOne * kOne / length, way.y * kOne * kOne / length};
}

/// Walks along the outline of the ground, and adds up the directions, the nearer the heavier.
Point follow(const Strip& strip, Point at, Point into, Point along, Slope::Ground ground) {
  const auto solid = [&](Point cell) {
    const CellKey key = strip.key(cell);
    return key == kFixedKey || (ground == Slope::Ground::kFixedOrHeaped && !yields(key) &&
                                strip.speeds[strip.index(cell)] == 0);
  };
  Point sum = times(along, kOwnWeight);
  for (int weight = kSides; weight > 0; --weight) {
    if (solid(at + along)) {
      into = std::exchange(along, times(into, -1));
    } else if (solid(at + along + into)) {
      at = at + along;
    } else {
      at = at + along + into;
      along = std::exchange(into, times(along, -1));
    }
    sum = sum + times(along, weight);
  }
  return sum;
}

}  // namespace

Slope::Slope(const Strip& strip, Point at, Point into, Ground ground)
    : before_(times(follow(strip, at, into, {-into.y, into.x}, ground), -1)),
      after_(follow(strip, at, into, {into.y, -into.x}, ground)) {
  Point chord = before_ + after_;
  // In a pit or on a speck, the outline comes back on itself.
  if (chord.x * into.y - chord.y * into.x <= 0) chord = {into.y, -into.x};
  tangent_ = unit(chord);
}

int Slope::downhill(int degrees) const {
  for (const int side : {-1, 1}) {
    const auto fall = [&](Point way) { return way.y * side * kOne; };
    const auto least = [&](Point way) { return way.x * tangent_of(degrees); };
    const auto [upper, lower] = side > 0 ? std::pair(before_, after_) : std::pair(after_, before_);
    // A half starts part of the way along a stair, and so may read too shallow.
    if (upper.x <= kOwnWeight || 2 * fall(upper) <= least(upper)) continue;
    const bool lip = lower.x < upper.x / 2 && fall(upper) > least(upper);
    if (lip || (fall(lower) > 0 && fall(tangent_) > least(tangent_))) return side;
  }
  return 0;
}

Point Slope::along(int side, int speed) const {
  const Point way = unit(side > 0 ? before_ : after_);
  return {way.x * side * speed / kOne, way.y * side * speed / kOne};
}

int Slope::closing_speed(Point velocity) const {
  return (velocity.y * tangent_.x - velocity.x * tangent_.y) / kOne;
}

std::optional<Point> Slope::deflect(Point velocity, int degrees, int top_speed,
                                    std::uint64_t roll) const {
  const int closing = velocity.y * tangent_.x - velocity.x * tangent_.y;
  if (closing <= 0) return velocity;
  const int sliding = velocity.x * tangent_.x + velocity.y * tangent_.y;
  int speed = std::min(std::abs(sliding) - closing * tangent_of(degrees) / kOne, top_speed * kOne);
  if (speed < kSlowestRoll * kOne) {
    const bool runs_down = tangent_.x > 0 && tangent_.y * (sliding < 0 ? -kOne : kOne) >
                                                 tangent_.x * tangent_of(degrees);
    if (!runs_down) return std::nullopt;
    speed = std::min(std::abs(sliding), kSlowestRoll * kOne);
  }
  // Friction takes less than a unit in a step, so rounding must not lean either way.
  const auto part = [&](int share, std::uint64_t luck) {
    const int size =
        (std::abs(share) * speed + static_cast<int>(luck % (std::uint64_t{kOne} * kOne))) /
        (kOne * kOne);
    return (share < 0) == (sliding < 0) ? size : -size;
  };
  return Point{part(tangent_.x, roll), part(tangent_.y, roll >> 32)};
}

}  // namespace scree::detail
