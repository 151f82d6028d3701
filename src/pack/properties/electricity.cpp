#include "pack/dial.h"
#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr std::string_view kGateSides[] = {"up", "right", "down", "left"};

void store_gate_side(Value value, const Domain& domain, Destination destination) {
  std::get<Gate*>(destination)->toward = kHeadings[std::size_t{2} * read_scalar(value, domain)];
}

constexpr Property kGateRows[] = {
    {.key = "toward",
     .domain = domain::choice(kGateSides),
     .field = {store_gate_side},
     .by_default = "right",
     .meaning = msg("The side that it gives current to")},
    {.key = "inverts",
     .domain = domain::kFlag,
     .field = kField<&Gate::inverts>,
     .meaning = msg("It gives current only while it gets none")},
    {.key = "delay",
     .domain = domain::integer(0, kLongestDelay, msg("steps")),
     .field = kField<&Gate::delay>,
     .meaning = msg("It passes on each change so much later, and ignores any other meanwhile. "
                    "Players can set it")},
};

void describe_gate(const Element& e, Page& page) {
  constexpr std::array kPasses{
      msg("Passes current upward only."), msg("Passes current to the right only."),
      msg("Passes current downward only."), msg("Passes current to the left only.")};
  constexpr std::array kInverts{
      msg("Sends current upward while none comes from the other side."),
      msg("Sends current to the right while none comes from the other side."),
      msg("Sends current downward while none comes from the other side."),
      msg("Sends current to the left while none comes from the other side.")};
  if (e.gate) page.does(tr(by_side(e.gate->toward, e.gate->inverts ? kInverts : kPasses)));
  if (e.gate && e.gate->delay > 0) page.does(tr("Waits as long as it is set to."));
}

constexpr Property kElectricRows[] = {
    {.key = "supplies_current",
     .domain = domain::kFlag,
     .field = kField<&Element::supplies_current>,
     .meaning = msg("It is a source"),
     .describe =
         [](auto& e, Page& page) {
           if (e.supplies_current) page.does(tr("Supplies current."));
         }},
    {.key = "conducts_current",
     .domain = domain::kFlag,
     .field = kField<&Element::conducts_current>,
     .meaning = msg("It is a conductor"),
     .uses_cell_state = [](auto& e) { return e.conducts_current && !e.supplies_current; },
     .describe =
         [](auto& e, Page& page) {
           if (e.conducts_current) page.does(tr("Carries current."));
         }},
    {.key = "joins_corners",
     .domain = domain::kFlag,
     .field = kField<&Element::joins_corners>,
     .meaning = msg("Current passes between two such cells that meet only at a corner, so a thin "
                    "slanted line is whole. Fire goes along a line of it, even through a wall")},
    {.key = "gate",
     .domain = domain::table([] { return Properties(kGateRows); }),
     .field = kField<&Element::gate>,
     .by_default = kNoValue,
     .meaning = msg("Takes current from one side and gives it to the other, two steps later. A "
                    "patch of it acts as one gate"),
     .needs = kPackHasCurrent,
     .uses_cell_state = [](auto& e) { return e.gate.has_value(); },
     .describe = describe_gate},
    {.key = "crosses",
     .domain = domain::kFlag,
     .field = kField<&Element::crosses>,
     .meaning = msg("Current goes straight through a patch of it, from a conductor or a source to "
                    "a conductor, and the two ways do not mix"),
     .scope = kOnlySolids,
     .describe =
         [](auto& e, Page& page) {
           if (e.crosses) page.does(tr("Lets two wires cross without touching."));
         }},
    {.key = "when_powered",
     .domain = domain::kElement,
     .field = kField<&Element::when_powered>,
     .by_default = kNoValue,
     .meaning = msg("What it becomes with current. A conductor goes by its own, and anything else "
                    "by what it touches"),
     .needs = kPackHasCurrent,
     .describe =
         [](auto& e, Page& page) {
           page.turns_into(e.when_powered, msg("{element} when current reaches it."));
         },
     .origin = {[](auto& e, ElementId id) { return e.when_powered == id; },
                msg("Current in {elements}.")}},
    {.key = "when_unpowered",
     .domain = domain::kElement,
     .field = kField<&Element::when_unpowered>,
     .by_default = kNoValue,
     .meaning = msg("What it becomes without current"),
     .describe =
         [](auto& e, Page& page) {
           page.turns_into(e.when_unpowered, msg("{element} when the current stops."));
         },
     .origin = {[](auto& e, ElementId id) { return e.when_unpowered == id; },
                msg("Cutting the current to {elements}.")}},
    {.key = "toggles_into",
     .domain = domain::kElement,
     .field = kField<&Element::toggles_into>,
     .by_default = kNoValue,
     .meaning = msg("What a patch of it becomes when a player clicks it"),
     .describe =
         [](auto& e, Page& page) {
           page.turns_into(e.toggles_into, msg("{element} when you click it."));
         },
     .origin = {[](auto& e, ElementId id) { return e.toggles_into == id; },
                msg("Clicking {elements}.")}},
};

}  // namespace

Properties electric_properties() { return kElectricRows; }

}  // namespace scree::detail
