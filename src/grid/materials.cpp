#include "grid/materials.h"

#include <algorithm>
#include <array>

#include "grid/dice.h"
#include "grid/state.h"

namespace scree::detail {
namespace {

bool is_fluid(const Element& element) {
  return element.info.movement == Movement::kLiquid || element.info.movement == Movement::kGas;
}

/// Only fluids are ever displaced, so only their densities need to divide one rank from the next.
std::vector<int> rank_boundaries(const std::vector<Element>& elements) {
  std::vector<int> densities;
  for (const Element& element : elements) {
    if (!is_fluid(element) || densities.size() == kMaxRank - 1) continue;
    const auto place = std::lower_bound(densities.begin(), densities.end(), element.density);
    if (place == densities.end() || *place != element.density) {
      densities.insert(place, element.density);
    }
  }
  return densities;
}

CellKey key_of(const Element& element, const std::vector<int>& boundaries) {
  const auto lighter = std::lower_bound(boundaries.begin(), boundaries.end(), element.density);
  const auto rank = static_cast<CellKey>((lighter - boundaries.begin() + 1) << kRankShift);
  switch (element.info.movement) {
    case Movement::kPowder:
      return rank | kPowderClass;
    case Movement::kLiquid:
      return rank | kLiquidClass;
    case Movement::kGas:
      return rank | kGasClass;
    case Movement::kNone:
      break;
  }
  return kFixedKey;
}

bool follows_pressure(const PackTables& pack, const Element& element) {
  const auto& change = element.expands > 0 ? element.when_cold : element.when_hot;
  return change && (pack.elements[change->into].expands > 0) != (element.expands > 0);
}

bool mentions_heat(const Element& element) {
  return element.conductivity || element.temperature || element.ignites_at || element.when_hot ||
         element.when_cold;
}

}  // namespace

Materials::Materials(Pack pack)
    : pack_(std::move(pack)),
      elements_(pack_.tables().elements.data()),
      thermals_(derive_thermals(pack_.tables())),
      solutions_(pack_.tables()) {
  const PackTables& tables = pack_.tables();
  const std::vector<int> boundaries = rank_boundaries(tables.elements);
  for (const Element& element : tables.elements) {
    const bool ranked = std::binary_search(boundaries.begin(), boundaries.end(), element.density);
    traits_.push_back(traits_of(element, thermals_[keys_.size()]) |
                      solutions_.traits(static_cast<ElementId>(keys_.size())) |
                      trait_if(is_fluid(element) && !ranked, kUnranked) |
                      trait_if(follows_pressure(tables, element), kFollowsPressure));
    keys_.push_back(key_of(element, boundaries));
    all_traits_ |= traits_.back();
    uses_heat_ |= mentions_heat(element);
  }
  keys_[kEmpty] = kEmptyKey;
  traits_[kEmpty] &= ~kAnchors;
  for (const Reaction& reaction : tables.reactions) uses_heat_ |= reaction.heat != 0;
  for (const Solution& solution : tables.solutions) uses_heat_ |= solution.heat != 0;
  spread_facing();
}

/// A fan that is switched off, and a rocket that is not yet lit, must remember their way.
void Materials::spread_facing() {
  const auto leads_to_facing = [&](const Element& from) {
    const auto into = [](const auto& change) { return change ? change->into : kEmpty; };
    const std::array next{from.when_powered.value_or(kEmpty),
                          from.when_unpowered.value_or(kEmpty),
                          from.toggles_into.value_or(kEmpty),
                          from.senses ? from.senses->into.value_or(kEmpty) : kEmpty,
                          from.senses ? from.senses->otherwise.value_or(kEmpty) : kEmpty,
                          from.burns_into,
                          from.decays_into,
                          from.residue,
                          into(from.when_hot),
                          into(from.when_cold)};
    return std::any_of(next.begin(), next.end(), [&](ElementId id) { return faces(id); });
  };
  for (bool grew = true; grew;) {
    grew = false;
    for (int number = 1; number < pack_.size(); ++number) {
      const auto id = static_cast<ElementId>(number);
      if (faces(id) || !leads_to_facing(element(id))) continue;
      traits_[id] |= kFaces;
      grew = true;
    }
  }
}

Energy Materials::energy_at(ElementId id, Temperature temperature) const {
  const Thermal& own = thermal(id);
  const bool hot = temperature > own.hottest;
  const auto& change = hot ? element(id).when_hot : element(id).when_cold;
  if (!change || (!hot && temperature >= own.coldest)) return own.energy(temperature);
  return bounded_energy(std::int64_t{own.energy(change->at)} +
                        (hot ? change->latent_heat : -change->latent_heat) +
                        thermal(change->into).energy(temperature - change->at));
}

std::optional<std::int64_t> Materials::heat_between(ElementId from, ElementId into) const {
  const auto pure = [&](ElementId id) {
    return solutions_.solvent_of(id) != kEmpty ? solutions_.solvent_of(id) : id;
  };
  const auto by_heating = [&](ElementId id, ElementId goal) -> std::optional<std::int64_t> {
    constexpr int kPhases = 3;
    std::int64_t heat = 0;
    for (int phase = 1; phase < kPhases && element(id).when_hot; ++phase) {
      const PhaseChange& change = *element(id).when_hot;
      heat += std::int64_t{thermal(id).most_energy} - thermal(change.into).energy(change.at);
      id = change.into;
      if (id == goal) return heat;
    }
    return {};
  };
  for (const auto& [first, second] : {std::pair(from, into), std::pair(pure(from), pure(into))}) {
    if (const auto heat = by_heating(first, second)) return heat;
    if (const auto heat = by_heating(second, first)) return -*heat;
  }
  return {};
}

ElementId Materials::load_of(Cell cell) const {
  int left = vitals_of(cell).load;
  const Selection& digs = element(element_of(cell)).creature->digs;
  for (ElementId id = 1; left > 0 && id < digs.size(); ++id) {
    if (digs[id] && class_of(key(id)) == kPowderClass && --left == 0) return id;
  }
  return kEmpty;
}

Cell Materials::new_cell(ElementId id, std::uint64_t roll) const {
  if (id == kEmpty) return 0;
  const Element& born = element(id);
  const auto shade = static_cast<int>(roll % kShades);
  const auto between = [&](int least, int most) { return least + below(roll, most - least + 1); };
  if ((traits(id) & kCreature) != 0) {
    // It is grown, and ready for a meal.
    const auto luck = static_cast<int>(roll >> 8 & 0xFFFF);
    return make_cell(id, shade,
                     Vitals{2 + luck % 2 * 4, 4 + luck / 2 % 2, 1 + luck / 4 % 3}.state());
  }
  if (const auto& travel = born.travels) {
    const int heading =
        travel->toward.value_or(static_cast<int>(roll / kShades % kHeadings.size()));
    return make_cell(
        id, shade,
        TravelState{heading, between(travel->min_distance, travel->max_distance)}.state());
  }
  return make_cell(id, shade, between(born.min_lifetime, born.max_lifetime));
}

Cell Materials::repaired(Cell cell) const {
  const ElementId id = element_of(cell);
  if (id == kEmpty || id >= keys_.size()) return 0;
  const Element& own = element(id);
  const int state = state_of(cell);
  if ((traits(id) & (kConducts | kGates)) != 0) return with_state(cell, state & kCharged);
  if ((traits(id) & kCreature) != 0) return with_state(cell, state | kPersistent);
  if ((traits(id) & kGrows) != 0) return state >= kPersistent ? cell : with_state(cell, 0);
  if (own.copies > 0) {
    return with_state(cell, model_of(cell) < keys_.size() ? model_state(model_of(cell)) : 0);
  }
  if (own.travels) {
    TravelState course = travel_state_of(cell);
    const int longest = own.travels->max_distance;
    course.distance = course.distance == 0 ? longest : std::min(course.distance, longest);
    return with_state(cell, course.state());
  }
  return with_state(cell, state == 0 ? own.max_lifetime : std::min(state, own.max_lifetime));
}

}  // namespace scree::detail
