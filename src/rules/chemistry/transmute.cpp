#include "rules/chemistry/transmute.h"

namespace scree::detail {
namespace {

/// Whether a cell of the flow is on its way through the air, alone or in a blob.
bool is_airborne(const Strip& strip, Point at) {
  const Packed* const velocities = strip.grid.plane<Packed>(Plane::kVelocity);
  constexpr int kDeepestBlob = 16;
  if (velocities[strip.index(at)] == 0) return false;
  if (std::abs(down_of(velocities[strip.index(at)])) > kVelocityUnit) return true;
  for (int left = kDeepestBlob; left > 0 && velocities[strip.index(at)] != 0; --left) ++at.y;
  return is_air(strip.key(at));
}

}  // namespace

Temperature temperature_at(const Strip& strip, Point at) {
  const Energy* const heat = strip.grid.heat(at.y);
  return strip.materials.thermal(strip.element(at)).temperature(heat != nullptr ? heat[at.x] : 0);
}

bool would_set_in_mid_air(const Strip& strip, Point at, ElementId product) {
  if (strip.materials.key(product) != kFixedKey || !falls(strip.key(at))) return false;
  if ((strip.materials.traits(product) & kBlasts) != 0) return false;
  if (strip.speeds != nullptr && strip.speeds[strip.index(at)] != 0) return true;
  if (strip.grid.row(Plane::kVelocity, 0) != nullptr && is_airborne(strip, at)) return true;
  const auto open = [&](int x) {
    return is_air(strip.key({x, at.y + 1})) && strip.key({x, at.y}) != kFixedKey;
  };
  return open(at.x - 1) || open(at.x) || open(at.x + 1);
}

void transmute(Strip& strip, Point at, ElementId element) {
  if (auto* const heat = strip.grid.plane<Energy>(Plane::kHeat, at.y)) {
    const auto& own = strip.materials.element(element).temperature;
    // Air that conducts nothing would keep its heat for ever.
    const bool lost = element == kEmpty && !strip.materials.uses_heat();
    const Temperature temperature = own ? *own : lost ? 0 : temperature_at(strip, at);
    heat[at.x] = strip.materials.energy_at(element, temperature);
  }
  strip.create(at, element);
}

void catch_fire(Strip& strip, Point at) {
  const ElementId id = strip.element(at);
  const Element& fuel = strip.materials.element(id);
  const auto open = [&](Point side) { return is_air(strip.key(at + side)); };
  const bool airborne = fuel.airborne_burns_into && open({0, 1}) && (open({-1, 0}) || open({1, 0}));
  transmute(strip, at, airborne ? *fuel.airborne_burns_into : fuel.burns_into);
  if (strip.reports_events()) {
    const int kelvins = (temperature_at(strip, at) - kColdest) / kDegree;
    strip.report({EventKind::kIgnition, at, id, strip.element(at), kelvins});
  }
}

}  // namespace scree::detail
