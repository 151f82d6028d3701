// A new property is a field in tables.h, a line here and a row in docs/packs.md.
#include "pack/properties.h"

#include <array>
#include <utility>

#include "pack/changes.h"
#include "pack/devices.h"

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
    {"hidden", [](Value v, Element& e) { e.info.hidden = v.flag(); }},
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

    {"drag", [](Value v, Element& e) { e.drag = v.scaled(0, 1, 256); }},
    {"blows", [](Value v, Element& e) { e.blows = read_wind(v); }},

    {"blast", [](Value v, Element& e) { e.blast = v.integer(0, kMaxBlast); }},
    {"strength", [](Value v, Element& e) { e.strength = v.integer(0, kMaxBlast); }},
    {"breaks_into", [](Value v, Element& e) { e.breaks_into = v.element(); }},
    {"airborne_burns_into", [](Value v, Element& e) { e.airborne_burns_into = v.element(); }},
    {"on_impact", [](Value v, Element& e) { e.on_impact = v.element(); }},
    {"thrust", [](Value v, Element& e) { e.thrust = v.integer(0, kMaxFlightSpeed); }},

    {"conducts_current", [](Value v, Element& e) { e.conducts_current = v.flag(); }},
    {"supplies_current", [](Value v, Element& e) { e.supplies_current = v.flag(); }},
    {"gate", [](Value v, Element& e) { e.gate = read_gate(v); }},
    {"when_powered", [](Value v, Element& e) { e.when_powered = v.element(); }},
    {"when_unpowered", [](Value v, Element& e) { e.when_unpowered = v.element(); }},
    {"toggles_into", [](Value v, Element& e) { e.toggles_into = v.element(); }},

    {"travels", [](Value, Element&) {}},  // Read once all the tags are known.
    {"leaves", [](Value v, Element& e) { e.leaves = v.element(); }},
    {"copies", [](Value v, Element& e) { e.copies = v.chance(); }},

    {"tags", [](Value v, Element& e) { e.tags = read_tags(v); }},
};

/// A cell has one field of state, so an element can have only one property that needs it.
void check_state(Value table, const Element& element) {
  const std::array<std::pair<const char*, bool>, 5> uses{{
      {"lifetime", element.max_lifetime > 0},
      {"conducts_current", element.conducts_current && !element.supplies_current},
      {"gate", element.gate.has_value()},
      {"travels", element.travels.has_value()},
      {"copies", element.copies > 0},
  }};
  const char* first = nullptr;
  for (const auto& [key, used] : uses) {
    if (!used) continue;
    if (first != nullptr) {
      return table.find(key)->fail(std::string("an element cannot have both ") + first + " and " +
                                   key + ": a cell remembers only one thing");
    }
    first = key;
  }
}

void read_elements(Value value, PackTables& tables) {
  const std::vector<Value> members = value.members();
  ElementId next = kEmpty;
  for (const Value& table : members) {
    Element& element = tables.elements[++next];
    element.info.color = {160, 160, 160};
    element.density = 255;
    table.read(kElementKeys, element);
    add_implied_tags(element);
  }
  next = kEmpty;
  for (const Value& table : members) {
    if (value.failed()) return;
    Element& element = tables.elements[++next];
    if (const auto travels = table.find("travels")) element.travels = read_travel(*travels, tables);
    check_state(table, element);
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
