// What the flow brings down fast on something slower makes an impact, and may shatter.
#include "rules/chemistry/transmute.h"
#include "rules/flow/stages.h"
#include "rules/motion/flight.h"

namespace scree::detail {
namespace {

constexpr int kToSpeed = kVelocityUnit / kSpeedUnit;

void strike(Strip& strip, Point at, Point way, int speed) {
  const ElementId element = strip.element(at);
  if (strip.reports_events()) {
    strip.report({EventKind::kImpact, at, element, strip.element(at + way), speed});
  }
  const auto& product = strip.materials.element(element).on_impact;
  if (product && speed >= kSpeedUnit + kHardLanding) transmute(strip, at, *product);
}

}  // namespace

void find_impacts(Strip& strip, const Segment& here, Mask members) {
  if (!strip.reports_events()) members = strip.having(here, members, kShatters);
  for_each_cell(members, [&](int x) {
    const Point at = here.point(x);
    const Point own = strip.grid.velocity(at);
    const bool across = std::abs(own.x) > std::abs(own.y);
    const Point way = across ? Point{own.x > 0 ? 1 : -1, 0} : Point{0, own.y > 0 ? 1 : -1};
    const auto along = [&](Point velocity) { return velocity.x * way.x + velocity.y * way.y; };
    const CellKey ahead = strip.key(at + way);
    if (along(own) < kImpactSpeed * kToSpeed || is_air(ahead)) return;
    const int other = ahead == kFixedKey ? 0 : along(strip.grid.velocity(at + way));
    const int speed = (along(own) - other) / kToSpeed;
    if (speed >= kImpactSpeed) strike(strip, at, way, speed);
  });
}

}  // namespace scree::detail
