// The wind drags a liquid's surface along, and a fan drives the liquid in front of it.
#include "rules/flow/wind.h"

#include "rules/flow/patches.h"
#include "rules/lanes.h"

namespace scree::detail {
namespace {

static_assert(kWindUnit == kVelocityUnit);

/// Less raises no ripple, so that a lake can sleep beside a fire.
constexpr int kRipplingWind = kWindUnit / 2;
/// The wind takes liquid a part in so many of the way to its own speed, this many cells deep.
constexpr int kWindLag = 8;
constexpr int kWindDepth = 3;
constexpr int kFanLag = 2;
constexpr int kFanReach = 10;

/// Returns false if there is no such liquid here.
bool drag(Strip& strip, Point at, Point toward, int lag) {
  if (!is_liquid(strip.key(at)) || (strip.materials.traits(strip.element(at)) & kFlows) == 0) {
    return false;
  }
  Packed& velocity = strip.grid.plane<Packed>(Plane::kVelocity)[strip.index(at)];
  const auto dragged = [&](int own, int other) {
    // What already goes faster that way is left alone.
    return std::abs(other) > (other < 0 ? -own : own) && other != 0 ? own + (other - own) / lag
                                                                    : own;
  };
  velocity =
      pack_velocity({dragged(right_of(velocity), toward.x), dragged(down_of(velocity), toward.y)});
  strip.mark_changed(strip.segment_at(at), bit(Strip::cell_of(at)), kMotion);
  return true;
}

}  // namespace

void drag_surface(Strip& strip, const Segment& here, Mask liquid) {
  if (!Patches(strip.grid)) return;
  for_each_cell(liquid & strip.air(strip.shifted(here, -1)), [&](int x) {
    // The nodes next to a surface are shut, so it feels the wind a little above it.
    Point wind{};
    const auto strength = [](Point of) { return std::abs(of.x) + std::abs(of.y); };
    for (Point at{here.point(x).x, here.y - 1};
         at.y >= here.y - 2 * kAirScale && is_air(strip.key(at)); --at.y) {
      const Point felt = strip.grid.air().wind_at(at);
      if (strength(felt) > strength(wind)) wind = felt;
    }
    if (strength(wind) < kRipplingWind) return;
    for (int depth = 0; depth < kWindDepth; ++depth) {
      if (!drag(strip, here.point(x) + Point{0, depth}, wind, kWindLag)) break;
    }
  });
}

void drive_liquid(Strip& strip, Point fan, Point wind) {
  if (!Patches(strip.grid)) return;
  const auto sign = [](int value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); };
  const Point step =
      std::abs(wind.x) > std::abs(wind.y) ? Point{sign(wind.x), 0} : Point{0, sign(wind.y)};
  // No liquid comes through a fan, so it beats in turns along its length, to draw some in between.
  const auto beat = static_cast<int>(strip.grid.clock.steps / 16 % 2);
  if ((step.x != 0 ? fan.y : fan.x) / 4 % 2 != beat) return;
  Point at = fan + step;
  for (int left = kFanReach; left > 0 && drag(strip, at, wind, kFanLag); --left) at = at + step;
}

}  // namespace scree::detail
