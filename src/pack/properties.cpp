// A new property is a field in tables.h, a line here and a row in docs/packs.md.
#include "pack/properties.h"

#include <array>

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

    {"lifetime", read_lifetime},
    {"decays_into", [](Value v, Element& e) { e.decays_into = v.element(); }},
    {"burning", [](Value v, Element& e) { e.burning = v.flag(); }},
    {"extinguishes", [](Value v, Element& e) { e.extinguishes = v.flag(); }},
    {"flammability", [](Value v, Element& e) { e.flammability = v.chance(); }},
    {"burns_into", [](Value v, Element& e) { e.burns_into = v.element(); }},
    {"emits", [](Value v, Element& e) { e.emits = v.element(); }},
    {"emit_chance", [](Value v, Element& e) { e.emit_chance = v.chance(); }},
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
};

}  // namespace

void read_properties(Value pack, PackTables& tables) { pack.read(kPackKeys, tables); }

}  // namespace scree::detail
