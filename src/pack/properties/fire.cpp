#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr Prerequisite kPackHasFire{[](auto&, auto& pack) { return pack.has_fire; },
                                    msg(R"(nothing in the pack is "burning")")};

void store_lifetime(Value value, const Domain& domain, Destination destination) {
  Element& element = *std::get<Element*>(destination);
  read_range(value, domain, element.min_lifetime, element.max_lifetime);
}

void describe_lifetime(const Element& e, Page& page) {
  if (e.max_lifetime == 0) return;
  const auto seconds = [&](double steps) { return page.figure(steps / kStepsPerSecond, 100); };
  const std::string least = seconds(e.min_lifetime);
  const std::string most = seconds(e.max_lifetime);
  page.turns_into(e.decays_into,
                  least == most ? msg("{element} after {seconds} s.")
                                : msg("{element} after {least} to {most} s."),
                  least, most);
}

void describe_residue(const Element& e, Page& page) {
  if (e.max_lifetime == 0 || e.residue_chance == 0) return;
  page.turns_into(e.residue, msg("{element}, for {share} of its cells."),
                  page.percent(e.residue_chance));
}

void describe_burning(const Element& e, Page& page) {
  if (!e.burning) return;
  page.does(tr("Sets fire to what it touches."));
  const std::string others =
      page.names_where([](ElementId, auto& other) { return other.extinguishes; });
  if (e.blast > 0 || others.empty()) return;
  page.turns_into(e.decays_into, msg("{element} at the touch of {elements}."), others);
}

void describe_flammability(const Element& e, Page& page) {
  if (e.flammability == 0) return;
  page.turns_into(e.burns_into,
                  e.flammability == kCertain
                      ? msg("{element} when fire touches it.")
                      : msg("{element} when fire touches it ({chance} a step)."),
                  page.percent(e.flammability));
}

void describe_emission(const Element& e, Page& page) {
  if (e.emits == kEmpty || e.emit_chance == 0) return;
  page.does(tr(e.emit_chance == kCertain ? msg("Gives off {element}.")
                                         : msg("Gives off {element} ({chance} a step)."),
               page.name(e.emits), page.percent(e.emit_chance)));
}

constexpr Property kFireRows[] = {
    {.key = "lifetime",
     .domain = {Domain::Kind::kIntegerOrRange, 1, kMaxLifetime, msg("steps")},
     .field = {store_lifetime},
     .meaning = msg("Drawn when the cell is created. 0 is for ever"),
     .uses_cell_state = [](auto& e) { return e.max_lifetime > 0; },
     .describe = describe_lifetime},
    {.key = "decays_into",
     .domain = domain::kElement,
     .field = kField<&Element::decays_into>,
     .by_default = "empty",
     .meaning = msg("What it becomes when its life ends or it is put out"),
     .needs = {[](auto& e, auto&) {
                 return e.max_lifetime > 0 || e.burning || e.blast > 0 || e.half_life > 0;
               },
               msg(R"(it has no "lifetime", "half_life" or "blast", and is not "burning")")},
     .origin = {[](auto& e, ElementId id) {
                  return (e.max_lifetime > 0 || e.burning || e.half_life > 0) &&
                         e.decays_into == id;
                },
                msg("The end of {elements}.")}},
    {.key = "residue",
     .domain = domain::kElement,
     .field = kField<&Element::residue>,
     .by_default = "empty",
     .meaning = msg("What some cells become instead when their life ends, such as ash"),
     .needs = {[](auto& e, auto&) { return e.residue_chance > 0; },
               msg(R"(it has no "residue_chance")")},
     .describe = describe_residue,
     .origin = {[](auto& e, ElementId id) { return e.residue_chance > 0 && e.residue == id; },
                msg("Left by {elements}.")}},
    {.key = "residue_chance",
     .domain = domain::kChance,
     .field = kField<&Element::residue_chance>,
     .meaning = msg("The share of the cells that become the `residue`"),
     .needs = {[](auto& e, auto&) { return e.max_lifetime > 0; }, msg(R"(it has no "lifetime")")}},
    {.key = "burning",
     .domain = domain::kFlag,
     .field = kField<&Element::burning>,
     .meaning = msg("Gives each of its 8 neighbours that neighbour's chance to catch"),
     .describe = describe_burning},
    {.key = "flammability",
     .domain = domain::kChance,
     .field = kField<&Element::flammability>,
     .meaning = msg("The chance of catching from each burning neighbour"),
     .needs = kPackHasFire,
     .describe = describe_flammability},
    {.key = "burns_into",
     .domain = domain::kElement,
     .field = kField<&Element::burns_into>,
     .by_default = "empty",
     .meaning = msg("What it becomes when it catches"),
     .needs = kCatchesFire,
     .origin = {[](auto& e, ElementId id) {
                  return (e.flammability > 0 || e.ignites_at) && e.burns_into == id;
                },
                msg("Burning {elements}.")}},
    {.key = "extinguishes",
     .domain = domain::kFlag,
     .field = kField<&Element::extinguishes>,
     .meaning = msg("A burning neighbour decays at once"),
     .needs = kPackHasFire,
     .describe =
         [](auto& e, Page& page) {
           if (e.extinguishes) page.does(tr("Puts out fire."));
         }},
    {.key = "emits",
     .domain = domain::kElement,
     .field = kField<&Element::emits>,
     .by_default = kNoValue,
     .meaning = msg("Created in the empty cell above"),
     .needs = {[](auto& e, auto&) { return e.emit_chance > 0; }, msg(R"(it has no "emit_chance")")},
     .describe = describe_emission,
     .origin = {[](auto& e, ElementId id) { return e.emit_chance > 0 && e.emits == id; },
                msg("Above {elements}.")}},
    {.key = "emit_chance",
     .domain = domain::kChance,
     .field = kField<&Element::emit_chance>,
     .meaning = msg("The chance of creating what it `emits`"),
     .needs = {[](auto& e, auto&) { return e.emits != kEmpty; }, msg(R"(it "emits" nothing)")}},
};

}  // namespace

Properties fire_properties() { return kFireRows; }

}  // namespace scree::detail
