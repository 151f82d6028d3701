// Drops that pressure does not reach fly freely, and slide down what they meet.
#include <cmath>

#include "rules/flow/projection.h"
#include "rules/flow/stages.h"

namespace scree::detail {
namespace {

/// The share of its speed that a drop loses in a step: to the air, and to what it slides on.
constexpr float kSprayDrag = 0.004F;
constexpr float kSlidingDrag = 0.015F;
/// How far around it a drop feels the lie of the ground, which up close is all steps.
constexpr int kFeel = 3;

struct Vector {
  float x;
  float y;
};

bool is_wall(const Fluid& fluid, Point at) {
  return !fluid.region.air.contains(fluid.world, at) &&
         !fluid.region.members.contains(fluid.world, at);
}

/// Points into the ground, and has any length.
Vector ground_normal(const Fluid& fluid, Point at) {
  Point sum{};
  for (int y = -kFeel; y <= kFeel; ++y) {
    for (int x = -kFeel; x <= kFeel; ++x) {
      if (x * x + y * y <= kFeel * (kFeel + 1) && is_wall(fluid, at + Point{x, y})) {
        sum = sum + Point{x, y};
      }
    }
  }
  return {static_cast<float>(sum.x), static_cast<float>(sum.y)};
}

/// Whether the floor under a drop soon ends on that side.
bool leads_down(const Fluid& fluid, Point at, int side) {
  for (int distance = 1; distance <= 2 * kFeel; ++distance) {
    if (is_wall(fluid, at + Point{side * distance, 0})) return false;
    const Point below = at + Point{side * distance, 1};
    if (is_wall(fluid, below)) continue;
    // A pit that is full would only send it back.
    return fluid.region.air.contains(fluid.world, below) ||
           speed_of(fluid.velocities[fluid.world.index(below)]) > kVelocityUnit / 16;
  }
  return false;
}

Vector deflected(const Fluid& fluid, Point at, Vector velocity) {
  const auto sign = [](float speed) { return (speed > 0 ? 1 : 0) - (speed < 0 ? 1 : 0); };
  const auto blocked_across = [&] { return is_wall(fluid, at + Point{sign(velocity.x), 0}); };
  const auto blocked_down = [&] { return is_wall(fluid, at + Point{0, sign(velocity.y)}); };
  if (!blocked_across() && !blocked_down()) return velocity;
  const Vector normal = ground_normal(fluid, at);
  const float inward = velocity.x * normal.x + velocity.y * normal.y;
  if (inward > 0) {
    const float share = inward / (normal.x * normal.x + normal.y * normal.y);
    const Vector along{velocity.x - share * normal.x, velocity.y - share * normal.y};
    // A wall nearby would pass for a slope, and keep a drop going to and fro for ever.
    const bool speeds_up = along.x * (along.x - velocity.x) > 0 && velocity.y > 0 && blocked_down();
    velocity = !speeds_up || leads_down(fluid, at, sign(along.x)) ? along : Vector{velocity.x, 0};
  }
  // It is caught in a corner, or on something too small to have a slope.
  const bool across = blocked_across();
  const bool down = blocked_down();
  if (across && (down || std::abs(velocity.x) > 3 * std::abs(velocity.y))) velocity.x = 0;
  if (down && (across || std::abs(velocity.y) > 3 * std::abs(velocity.x))) velocity.y = 0;
  const Chance viscosity = fluid.element_at(fluid.world.index(at)).viscosity;
  const float kept = (1 - kSlidingDrag) * static_cast<float>(kCertain - viscosity) / kCertain;
  return {velocity.x * kept, velocity.y * kept};
}

void fly_drop(const Fluid& fluid, Point at) {
  const Index cell = fluid.world.index(at);
  const Packed before = fluid.velocities[cell];
  const Vector velocity =
      deflected(fluid, at,
                {static_cast<float>(right_of(before)) * (1 - kSprayDrag),
                 static_cast<float>(down_of(before) + kGravity) * (1 - kSprayDrag)});
  const int fastest = fluid.element_at(cell).max_speed * kVelocityUnit;
  const Point after{rounded(velocity.x, kMaxVelocity),
                    std::min(rounded(velocity.y, kMaxVelocity), fastest)};
  fluid.velocities[cell] = pack_velocity(after);
  const auto owed = [](int offset, int speed) {
    return within(offset, kMostOwed) + speed / (kVelocityUnit / kOffsetUnit);
  };
  const Packed offset = fluid.offsets[cell];
  fluid.offsets[cell] = pack_pair(owed(right_of(offset), after.x), owed(down_of(offset), after.y));
}

}  // namespace

void fly_spray(const Fluid& fluid) {
  fluid.for_each_segment([&](const Segment& s) {
    for_each_cell(fluid.region.members[s] & ~fluid.region.pressed[s],
                  [&](int x) { fly_drop(fluid, s.point(x)); });
  });
}

}  // namespace scree::detail
