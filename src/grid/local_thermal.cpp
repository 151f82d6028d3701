// How a cell takes heat where it lies: pressure and solutes move its changes of phase, and draughts
// stir it.
#include "grid/grid.h"
#include "grid/phase_points.h"

namespace scree::detail {
namespace {

/// In cells. A narrow gap has no room for draughts, and so insulates, as a vacuum does.
constexpr int kSmallestDraught = 100;

Temperature scaled(Temperature usual, int boiling) {
  const std::int64_t kelvins = std::int64_t{usual - kColdest} * boiling / kBoilingUnit;
  return static_cast<Temperature>(std::min<std::int64_t>(kColdest + kelvins, kHottest));
}

/// A cell changes once it has the energy that its product has at the new temperature. The latent
/// heat then differs a little, as it really does, and no cycle gains any.
std::int64_t energy_to_change(const Materials& materials, ElementId id, Toward toward,
                              Temperature at) {
  const PhaseChange& change = *change_of(materials.element(id), toward);
  const Thermal& own = materials.thermal(id);
  return (toward == Toward::kHot ? own.most_energy : own.least_energy) +
         std::int64_t{at - change.at} * materials.thermal(change.into).capacity;
}

void move_change(Thermal& thermal, Toward toward, Temperature at, std::int64_t energy) {
  if (toward == Toward::kHot) {
    thermal.hottest = at;
    thermal.most_energy = std::max(bounded_energy(energy), thermal.energy(at));
  } else {
    thermal.coldest = at;
    thermal.least_energy = std::min(bounded_energy(energy), thermal.energy(at));
  }
}

void follow_solutes(Thermal& thermal, const Materials& materials, ElementId solvent,
                    const Solutes& held, int boiling) {
  for (const Toward toward : {Toward::kCold, Toward::kHot}) {
    const auto& change = change_of(materials.element(solvent), toward);
    if (!change) continue;
    Temperature at = change->at + shift_of(materials, solvent, held, toward);
    if (toward == Toward::kHot) at = std::max(scaled(at, boiling), thermal.coldest);
    std::int64_t energy = energy_to_change(materials, solvent, toward, at);
    if (const Rival rival = rival_in(materials, solvent, held, toward); rival.chance > 0) {
      const ElementId other = materials.solutions()[rival.solution].becomes;
      energy += (energy_to_change(materials, other, toward, at) - energy) * rival.chance / kCertain;
    }
    move_change(thermal, toward, at, energy);
  }
}

}  // namespace

Thermal Grid::thermal_at(Point at) const {
  const ElementId id = element_of(cells(at.y)[at.x]);
  Thermal thermal = materials_.thermal(id);
  const bool is_airy = is_air(materials_.key(id));
  const bool follows = (materials_.traits(id) & kFollowsPressure) != 0;
  const Space* const own = is_airy || follows ? space_at(at) : nullptr;
  const int boiling = own != nullptr && follows ? own->boiling : kBoilingUnit;
  if (own != nullptr && is_airy && !materials_.element(id).holds_temperature &&
      own->volume >= kSmallestDraught && own->pressure >= kAtmosphere / 10) {
    thermal = thermal.in_draught();
  }
  const Element& element = materials_.element(id);
  if (const ElementId solvent = materials_.solutions().solvent_of(id);
      solvent != kEmpty && solutions_in_use_ != 0) {
    follow_solutes(thermal, materials_, solvent, solutes(index(at.x, at.y)), boiling);
  } else if (boiling != kBoilingUnit && element.expands == 0) {
    const Temperature moved = std::max(scaled(thermal.hottest, boiling), thermal.coldest);
    move_change(thermal, Toward::kHot, moved,
                energy_to_change(materials_, id, Toward::kHot, moved));
  } else if (boiling != kBoilingUnit) {
    const Temperature frost = materials_.thermal(element.when_cold->into).coldest;
    const Temperature moved =
        std::min(std::max(scaled(thermal.coldest, boiling), frost), thermal.hottest);
    move_change(thermal, Toward::kCold, moved,
                energy_to_change(materials_, id, Toward::kCold, moved));
  }
  return thermal;
}

Energy Grid::energy_at(Point at, Temperature temperature) const {
  const Thermal thermal = thermal_at(at);
  if (temperature >= thermal.coldest && temperature <= thermal.hottest)
    return thermal.energy(temperature);
  const ElementId id = element_of(cells(at.y)[at.x]);
  const Energy usual = materials_.energy_at(id, temperature);
  const Thermal& own = materials_.thermal(id);
  if (temperature > thermal.hottest) {
    return thermal.hottest == own.hottest ? usual : std::max(usual, thermal.most_energy + 1);
  }
  return thermal.coldest == own.coldest ? usual : std::min(usual, thermal.least_energy - 1);
}

}  // namespace scree::detail
