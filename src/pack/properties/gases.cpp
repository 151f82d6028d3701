#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr Prerequisite kPackHasPressure{[](auto&, auto& pack) { return pack.has_pressure; },
                                        msg(R"(nothing in the pack "expands")")};
constexpr Scope kOnlyGases{kGases, msg("it applies only to gases")};
constexpr Domain kPressure = domain::number(0, 10000, kKilopascal, msg("kPa"));

constexpr Property kGasRows[] = {
    {.key = "expands",
     .domain = domain::integer(0, 2000, msg("cells")),
     .field = kField<&Element::expands>,
     .meaning = msg("A cell of this gas or blast that a rule makes presses like so many of air. "
                    "The boiling point of what turns into it follows the pressure"),
     .needs = {[](auto& e, auto&) { return is_among(e, kGases) || e.blast > 0; },
               msg(R"(it is no gas, and has no "blast")")},
     .describe =
         [](auto& e, Page& page) {
           if (e.expands > 1) page.does(tr("Raises the pressure of a sealed space as it forms."));
         }},
    {.key = "needs_air",
     .domain = domain::number(0, 1, kGasUnit, msg("cells a step")),
     .field = kField<&Element::needs_air>,
     .meaning = msg("The oxygen that it uses up in a sealed space. Where too little is left it "
                    "goes out, and nothing catches or emits it"),
     .needs =
         {[](auto& e, auto& pack) {
            return pack.has_pressure && (e.burning || e.max_lifetime > 0);
          },
          msg(R"(it is not "burning" and has no "lifetime", or nothing in the pack "expands")")},
     .describe =
         [](auto& e, Page& page) {
           if (e.needs_air > 0)
             page.turns_into(e.chokes_into.value_or(e.decays_into),
                             msg("{element} for lack of air."));
         }},
    {.key = "chokes_into",
     .domain = domain::kElement,
     .field = kField<&Element::chokes_into>,
     .by_default = msg("its `decays_into`"),
     .meaning = msg("What is left when it goes out for lack of air"),
     .needs = {[](auto& e, auto&) { return e.needs_air > 0; }, msg(R"(it has no "needs_air")")}},
    {.key = "feeds_fire",
     .domain = domain::kElement,
     .field = kField<&Element::feeds_fire>,
     .by_default = kNoValue,
     .meaning = msg("The gas counts as pure oxygen in a sealed space, and this is what flames "
                    "leave of it"),
     .scope = kOnlyGases,
     .needs = kPackHasPressure,
     .describe =
         [](auto& e, Page& page) {
           page.turns_into(e.feeds_fire, msg("{element} as it feeds a fire in a sealed space."));
         }},
    {.key = "disperses",
     .domain = domain::kChance,
     .field = kField<&Element::disperses>,
     .meaning = msg("The chance that the gas is lost in the open air. In a sealed space it lasts"),
     .scope = kOnlyGases,
     .needs = {[](auto& e, auto&) { return e.diffuses; }, msg(R"(it does not have "diffuses")")},
     .describe =
         [](auto& e, Page& page) {
           if (e.disperses > 0) page.does(tr("Is soon lost in the open air."));
         }},
    {.key = "pumps",
     .domain = kPressure,
     .field = kField<&Element::pumps>,
     .by_default = kNoValue,
     .meaning = msg("It pumps air into or out of a sealed space that it touches, until that is at "
                    "this pressure"),
     .scope = {kSolids, msg("it applies only to solids")},
     .needs = kPackHasPressure,
     .describe =
         [](auto& e, Page& page) {
           if (!e.pumps) return;
           page.does(tr("Brings a sealed space that it touches to {pressure} kPa.",
                        page.figure(static_cast<double>(*e.pumps) / kKilopascal, 10)));
         }},
    {.key = "porous",
     .domain = domain::kFlag,
     .field = kField<&Element::porous>,
     .meaning = msg("Air seeps through it, so it seals no space"),
     .scope = {kSolids, msg("it applies only to solids")},
     .needs = kPackHasPressure,
     .describe =
         [](auto& e, Page& page) {
           if (e.porous) page.does(tr("Is not airtight."));
         }},
    {.key = "snug",
     .domain = kPressure,
     .field = kField<&Element::snug>,
     .meaning = msg("A loose piece of it that plugs a neck holds so much pressure for each time "
                    "that it is as long as it is wide, and then pops"),
     .scope = {kSolids, msg("it applies only to solids")},
     .needs = {[](auto& e, auto& pack) { return e.rigid && pack.has_pressure; },
               msg(R"(it is not "rigid", or nothing in the pack "expands")")},
     .describe =
         [](auto& e, Page& page) {
           if (e.snug > 0) page.does(tr("Plugs a neck, until pressure pops it out."));
         }},
};

}  // namespace

Properties gas_properties() { return kGasRows; }

}  // namespace scree::detail
