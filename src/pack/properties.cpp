// A new property is a field in tables.h, a line here and a row in docs/packs.md.
#include "pack/properties.h"

#include <array>

#include "pack/changes.h"

namespace scree::detail {
namespace {

/// Also sets what suits the movement, for the keys after it to override.
void read_movement(Value value, Element& element) {
  constexpr std::array kDensities{255, 150, 100, 2};
  constexpr std::array kDispersions{0, 0, 3, 2};
  const int movement = value.choice({"none", "powder", "liquid", "gas"});
  element.info.movement = static_cast<Movement>(movement);
  element.density = kDensities[movement];
  element.dispersion = kDispersions[movement];
}

void read_lifetime(Value value, Element& element) {
  if (value.node().kind != Node::Kind::kArray) {
    element.min_lifetime = element.max_lifetime = value.integer(0, kMaxLifetime);
    return;
  }
  const std::vector<Value> range = value.tuple(2, "a number of steps or [shortest, longest]");
  element.min_lifetime = range[0].integer(1, kMaxLifetime);
  element.max_lifetime = range[1].integer(element.min_lifetime, kMaxLifetime);
}

void read_when_cold(Value value, Element& element) {
  element.when_cold = read_phase_change(value);
  if (element.when_hot && element.when_hot->at < element.when_cold->at) {
    value.fail("when_cold must be at a temperature no higher than when_hot");
  }
}

constexpr Key<Element> kElementKeys[] = {
    {"name", [](Value v, Element& e) { e.info.name = v.label(64); }},
    {"description", [](Value v, Element& e) { e.info.description = v.label(400); }},
    {"category", [](Value v, Element& e) { e.info.category = v.label(64); }},
    {"color", [](Value v, Element& e) { e.info.color = v.color(); }},
    {"jitter", [](Value v, Element& e) { e.jitter = v.integer(0, 255); }},
    {"flickers", [](Value v, Element& e) { e.flickers = v.flag(); }},
    {"glow", [](Value v, Element& e) { e.glow = v.scaled(0, 1, 256); }},
    {"opacity", [](Value v, Element& e) { e.opacity = v.scaled(0, 1, 256); }},

    {"movement", read_movement},
    {"density", [](Value v, Element& e) { e.density = v.integer(0, kMaxDensity); }},
    {"dispersion", [](Value v, Element& e) { e.dispersion = v.integer(0, kMaxDispersion); }},
    {"max_speed", [](Value v, Element& e) { e.max_speed = v.integer(1, kMaxFallSpeed); }},
    {"repose", [](Value v, Element& e) { e.repose = v.integer(10, 80); }},
    {"floats", [](Value v, Element& e) { e.floats = v.flag(); }},
    {"levels", [](Value v, Element& e) { e.levels = v.flag(); }},
    {"viscosity", [](Value v, Element& e) { e.viscosity = v.scaled(0, 0.999, kCertain); }},
    {"diffuses", [](Value v, Element& e) { e.diffuses = v.flag(); }},

    {"lifetime", read_lifetime},
    {"decays_into", [](Value v, Element& e) { e.decays_into = v.element(); }},
    {"burning", [](Value v, Element& e) { e.burning = v.flag(); }},
    {"extinguishes", [](Value v, Element& e) { e.extinguishes = v.flag(); }},
    {"flammability", [](Value v, Element& e) { e.flammability = v.chance(); }},
    {"burns_into", [](Value v, Element& e) { e.burns_into = v.element(); }},
    {"emits", [](Value v, Element& e) { e.emits = v.element(); }},
    {"emit_chance", [](Value v, Element& e) { e.emit_chance = v.chance(); }},

    {"conductivity", [](Value v, Element& e) { e.conductivity = v.scaled(0, 2500, 1000); }},
    {"heat_capacity",
     [](Value v, Element& e) { e.heat_capacity = v.scaled(0.1, 8, kUnitCapacity); }},
    {"temperature", [](Value v, Element& e) { e.temperature = read_temperature(v); }},
    {"holds_temperature", [](Value v, Element& e) { e.holds_temperature = v.flag(); }},
    {"ignites_at", [](Value v, Element& e) { e.ignites_at = read_temperature(v); }},
    {"when_hot", [](Value v, Element& e) { e.when_hot = read_phase_change(v); }},
    {"when_cold", read_when_cold},

    {"tags", [](Value v, Element& e) { e.tags = read_tags(v); }},
};

void read_elements(Value value, PackTables& tables) {
  ElementId next = kEmpty;
  for (const Value& table : value.members()) {
    Element& element = tables.elements[++next];
    element.info.color = {160, 160, 160};
    element.density = 255;
    table.read(kElementKeys, element);
  }
}

constexpr Key<PackTables> kPackKeys[] = {
    {"extends", [](Value, PackTables&) {}},  // Resolved by now; listed to be suggested.
    {"elements", read_elements},
    {"reactions", read_reactions},
};

}  // namespace

void read_properties(Value pack, PackTables& tables) { pack.read(kPackKeys, tables); }

}  // namespace scree::detail
