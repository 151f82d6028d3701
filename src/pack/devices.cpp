#include "pack/devices.h"

#include <array>

#include "pack/changes.h"

namespace scree::detail {
namespace {

constexpr std::size_t kMostMedia = 16;

constexpr Key<Gate> kGateKeys[] = {
    {"toward",
     [](Value v, Gate& gate) {
       gate.toward = kHeadings[std::size_t{2} * v.choice({"up", "right", "down", "left"})];
     }},
    {"inverts", [](Value v, Gate& gate) { gate.inverts = v.flag(); }},
};

void read_toward(Value value, Travel& travel) {
  const int choice = value.choice({"anywhere", "up", "right", "down", "left"});
  if (choice > 0) travel.toward = 2 * (choice - 1);
}

void read_distance(Value value, Travel& travel) {
  const std::vector<Value> range = value.tuple(2, "[shortest, longest]");
  travel.min_distance = range[0].integer(1, kMaxDistance);
  travel.max_distance = range[1].integer(travel.min_distance, kMaxDistance);
}

constexpr Key<Travel> kTravelKeys[] = {
    {"through", [](Value, Travel&) {}},  // Read below, where the whole pack is at hand.
    {"toward", read_toward},
    {"chance", [](Value v, Travel& t) { t.chance = v.chance(); }},
    {"pace", [](Value v, Travel& t) { t.pace = v.integer(1, kMaxDispersion - 1); }},
    {"wander", [](Value v, Travel& t) { t.wander = v.chance(); }},
    {"distance", read_distance},
    {"branching", [](Value v, Travel& t) { t.branching = v.chance(); }},
    {"ends_as", [](Value v, Travel& t) { t.ends_as = v.element(); }},
};

}  // namespace

Point read_wind(Value value) {
  const std::vector<Value> parts = value.tuple(2, "[right, down], in cells a step");
  return {parts[0].scaled(-kMaxWindSpeed, kMaxWindSpeed, kWindUnit),
          parts[1].scaled(-kMaxWindSpeed, kMaxWindSpeed, kWindUnit)};
}

Gate read_gate(Value value) {
  Gate gate;
  value.read(kGateKeys, gate);
  return gate;
}

Travel read_travel(Value value, const PackTables& tables) {
  Travel travel;
  value.read(kTravelKeys, travel);
  value.require("through");
  travel.through.resize(tables.elements.size());
  if (value.failed()) return travel;

  const std::vector<Value> media = value.find("through")->list();
  if (media.size() > kMostMedia) {
    value.fail("through lists too many: the limit is " + std::to_string(kMostMedia));
    return travel;
  }
  for (const Value& medium : media) {
    const Reactant named = read_reactant(medium, tables);
    for (std::size_t id = 0; id < tables.elements.size(); ++id) {
      if (takes_part(tables, static_cast<ElementId>(id), named)) travel.through[id] = true;
    }
  }
  return travel;
}

}  // namespace scree::detail
