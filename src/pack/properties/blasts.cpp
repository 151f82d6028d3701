#include "pack/properties/table.h"

namespace scree::detail {
namespace {

void describe_blast(const Element& e, Page& page) {
  if (e.blast == 0) return;
  page.does_first(tr_plural("Explodes at once, with a reach of {count} cell.",
                            "Explodes at once, with a reach of {count} cells.", e.blast));
  page.turns_into(e.decays_into, msg("{element} as it goes off."));
}

void describe_strength(const Element& e, Page& page) {
  if (!e.strength) return;
  page.turns_into(e.breaks_into, e.rigid ? msg("{element} when it breaks.")
                                         : msg("{element} when a blast breaks it."));
  if (e.strength == 0) return;
  page.does(tr_plural("Withstands a blast with a reach of {count} cell.",
                      "Withstands a blast with a reach of {count} cells.", *e.strength));
}

void describe_trail(const Element& e, Page& page) {
  if (e.leaves.value_or(kEmpty) == kEmpty) return;
  page.does_first(tr("Leaves a trail of {element}.", page.name(*e.leaves)));
}

void describe_thrust(const Element& e, Page& page) {
  if (e.thrust == 0) return;
  page.does_first(tr_plural("Flies upward at {count} cell a step.",
                            "Flies upward at {count} cells a step.", e.thrust));
}

constexpr Property kBlastRows[] = {
    {.key = "blast",
     .domain = domain::integer(0, kMaxBlast, msg("cells")),
     .field = kField<&Element::blast>,
     .meaning = msg("Its reach. A heap reaches up to five times as far. The fireball is of its "
                    "`decays_into`, which is thrown if it is a powder or liquid"),
     .describe = describe_blast,
     .origin = {[](auto& e, ElementId id) { return e.blast > 0 && e.decays_into == id; },
                msg("The blast of {elements}.")}},
    {.key = "strength",
     .domain = domain::integer(0, kMaxBlast, msg("cells")),
     .field = kField<&Element::strength>,
     .by_default = msg("unbreakable"),
     .meaning = msg("A solid breaks in a blast that has more than this much reach left. If it "
                    "holds, it shields what is behind it. A `rigid` one bears loads and blows in "
                    "proportion"),
     .scope = {kSolids, msg("a blast throws what is loose, and breaks only solids")},
     .needs = {[](auto& e, auto& pack) { return pack.has_blasts || e.rigid; },
               msg(R"(nothing in the pack has a "blast")")},
     .describe = describe_strength},
    {.key = "breaks_into",
     .domain = domain::kElement,
     .field = kField<&Element::breaks_into>,
     .by_default = "empty",
     .meaning = msg("What it becomes when it breaks"),
     .needs = {[](auto& e, auto&) { return e.strength.has_value(); },
               msg(R"(it has no "strength")")},
     .origin = {[](auto& e, ElementId id) { return e.strength && e.breaks_into == id; },
                msg("Breaking {elements}.")}},
    {.key = "airborne_burns_into",
     .domain = domain::kElement,
     .field = kField<&Element::airborne_burns_into>,
     .by_default = kNoValue,
     .meaning = msg("Takes the place of `burns_into` with air below it and beside it"),
     .needs = kCatchesFire,
     .describe =
         [](auto& e, Page& page) {
           page.turns_into(e.airborne_burns_into, msg("{element} if it catches fire in mid-air."));
         },
     .origin = {[](auto& e, ElementId id) { return e.airborne_burns_into == id; },
                msg("Fire in a cloud of {elements}.")}},
    {.key = "on_impact",
     .domain = domain::kElement,
     .field = kField<&Element::on_impact>,
     .by_default = kNoValue,
     .meaning = msg("What it becomes on landing at 4 cells a step or more"),
     .needs = {[](auto& e, auto&) { return e.max_speed >= 4; },
               msg(R"(its "max_speed" is below 4)")},
     .describe =
         [](auto& e, Page& page) {
           page.turns_into(e.on_impact, msg("{element} when it lands hard."));
         },
     .origin = {[](auto& e, ElementId id) { return e.on_impact == id; },
                msg("A hard landing of {elements}.")}},
    {.key = "leaves",
     .domain = domain::kElement,
     .field = kField<&Element::leaves>,
     .by_default = kNoValue,
     .meaning = msg("A trail, left behind in flight or as it `travels`"),
     .needs = {[](auto& e, auto&) { return e.travels || !is_among(e, kSolids); },
               msg(R"(it has no "travels", and a solid cannot fly)")},
     .describe = describe_trail,
     .origin = {[](auto& e, ElementId id) { return e.leaves == id; },
                msg("The trail of {elements}.")}},
    {.key = "thrust",
     .domain = domain::integer(0, kMaxFlightSpeed, msg("cells a step")),
     .field = kField<&Element::thrust>,
     .meaning = msg("A rocket: whenever it is not in flight, it is thrown upward at this speed"),
     .scope = {kPowders | kLiquids | kGases, msg("a solid cannot fly")},
     .describe = describe_thrust},
};

}  // namespace

Properties blast_properties() { return kBlastRows; }

}  // namespace scree::detail
