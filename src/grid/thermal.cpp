#include "grid/thermal.h"

#include "grid/square_root.h"

namespace scree::detail {
namespace {

constexpr int kUsualConductivity = 500;  // In mW/(m K), for an element that gives none.
constexpr int kAirConductivity = 26;
constexpr int kAirCapacity = kUnitCapacity / 4;

/// Times any difference in temperature, this still fits in 32 bits.
constexpr Conductance kMaxConductance = 1023;

/// Four faces together must pass less than would level the cell, or temperatures would swing.
Conductance most_stable(int capacity) {
  return std::min((capacity << kConductanceShift) * 2 / 9, kMaxConductance);
}

/// Real conductivities span 15,000 to 1 from copper to air, which would leave most things all but
/// inert. Their square roots keep the order, scaled so that copper is as quick as is stable.
Thermal conducting(int conductivity, int capacity) {
  Thermal thermal{.capacity = capacity,
                  .inverse_capacity = ((1 << Thermal::kInverseShift) + capacity / 2) / capacity};
  const Conductance stable = most_stable(capacity);
  thermal.conductance = std::min(square_root(std::int64_t{conductivity} * 5 / 4), stable);
  // Heat crosses half of each cell, so a perfect neighbour at most doubles the flow.
  thermal.face_limit = std::min(2 * thermal.conductance, stable);
  return thermal;
}

Thermal thermal_of(const Element& element, int usual_conductivity) {
  Thermal thermal =
      conducting(element.conductivity.value_or(usual_conductivity), element.heat_capacity);
  if (const auto& change = element.when_cold) {
    thermal.coldest = change->at;
    thermal.least_energy = thermal.energy(change->at) - change->latent_heat;
  }
  if (const auto& change = element.when_hot) {
    thermal.hottest = change->at;
    thermal.most_energy = thermal.energy(change->at) + change->latent_heat;
  }
  return thermal;
}

}  // namespace

Thermal Thermal::in_draught() const {
  if (conductance == 0) return *this;
  Thermal stirred = *this;
  stirred.conductance = std::max(conductance, most_stable(std::min(capacity, kAirCapacity)));
  stirred.face_limit = std::max(face_limit, stirred.conductance);
  return stirred;
}

std::vector<Thermal> derive_thermals(const PackTables& pack) {
  const bool conducts = std::any_of(pack.elements.begin(), pack.elements.end(),
                                    [](const Element& element) { return element.conductivity; });
  std::vector<Thermal> thermals;
  thermals.reserve(pack.elements.size());
  for (const Element& element : pack.elements) {
    thermals.push_back(thermal_of(element, conducts ? kUsualConductivity : 0));
  }
  thermals[kEmpty] = conducting(conducts ? kAirConductivity : 0, kAirCapacity);
  return thermals;
}

}  // namespace scree::detail
