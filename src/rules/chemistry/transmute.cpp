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

/// Then a cell keeps even the latent heat that it has begun to take in or give out.
bool takes_heat_alike(const Materials& materials, ElementId first, ElementId second) {
  const Thermal& a = materials.thermal(first);
  const Thermal& b = materials.thermal(second);
  return a.capacity == b.capacity && a.coldest == b.coldest && a.hottest == b.hottest;
}

}  // namespace

Temperature temperature_at(const Strip& strip, Point at) { return strip.grid.temperature(at); }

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
  const Materials& materials = strip.materials;
  if (auto* const heat = strip.grid.plane<Energy>(Plane::kHeat, at.y)) {
    const auto& own = materials.element(element).temperature;
    // Air that conducts nothing would keep its heat for ever.
    const bool lost = element == kEmpty && !materials.uses_heat();
    if (own || lost) {
      heat[at.x] = materials.energy_at(element, own.value_or(0));
    } else if (!takes_heat_alike(materials, strip.element(at), element)) {
      heat[at.x] = materials.energy_at(element, temperature_at(strip, at));
    }
  }
  const int own = materials.solutions().made_of(strip.element(at));
  if (own >= 0 && materials.solutions()[own].mixes() && has(strip.grid.solutions_in_use(), own)) {
    strip.grid.solute(own)[strip.index(at)] = -materials.solutions()[own].share;
  }
  strip.create(at, element);
}

void reshape(Strip& strip, Point at, ElementId element) {
  const Tint tint = strip.grid.tint(at);
  transmute(strip, at, element);
  keep_tint(strip, at, tint);
}

void become_phase(Strip& strip, Point at, ElementId element) {
  if (strip.heat != nullptr) {
    Energy& heat = strip.heat[strip.index(at)];
    heat =
        bounded_energy(heat - strip.materials.heat_between(strip.element(at), element).value_or(0));
  }
  const Tint tint = strip.grid.tint(at);
  strip.create(at, element);
  keep_tint(strip, at, tint);
}

void break_up(Strip& strip, Point at) {
  const Element& whole = strip.materials.element(strip.element(at));
  if (strip.reports_events()) {
    strip.report({EventKind::kBreak, at, strip.element(at), whole.breaks_into});
  }
  if (whole.breaks_into == kEmpty || strip.materials.element(whole.breaks_into).holds_temperature) {
    return transmute(strip, at, whole.breaks_into);
  }
  become_phase(strip, at, whole.breaks_into);
}

void keep_tint(Strip& strip, Point at, Tint tint) {
  if (tint != 0 && !is_air(strip.key(at))) strip.grid.set_tint(at, tint);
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
