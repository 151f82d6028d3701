#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr Property kCrossSectionRows[] = {
    {.key = "scatters",
     .domain = domain::kChance,
     .field = kField<&CrossSections::scatters>,
     .meaning = msg("The chance that a cell turns a neutron aside")},
    {.key = "slows",
     .domain = domain::kChance,
     .field = kField<&CrossSections::slows>,
     .meaning = msg("The chance that this makes it a slow one")},
    {.key = "captures",
     .domain = domain::kChance,
     .field = kField<&CrossSections::captures>,
     .meaning =
         msg("The chance that a cell takes a fast one. For a slow one it is four times that")},
};

constexpr Property kFissionRows[] = {
    {.key = "chance",
     .domain = domain::kChance,
     .field = kField<&Fission::chance>,
     .required = true,
     .meaning = msg("That a fast neutron splits a cell. For a slow one it is eight times that, and "
                    "less as the cell gets hot")},
    {.key = "neutrons",
     .domain = domain::number(0, 8, kThousandths),
     .field = kField<&Fission::neutrons>,
     .by_default = 2.5,
     .meaning = msg("How many that frees, on average")},
    {.key = "heat",
     .domain = domain::number(0, kMaxJoules, kJoule, msg("J")),
     .field = kField<&Fission::heat>,
     .meaning = msg("What it gives")},
    {.key = "into",
     .domain = domain::kElement,
     .field = kField<&Fission::into>,
     .by_default = "empty",
     .meaning = msg("What a spent cell becomes")},
    {.key = "burnup",
     .domain = domain::kChance,
     .field = kField<&Fission::burnup>,
     .by_default = 1,
     .meaning = msg("The chance that one fission spends the cell")},
};

constexpr Property kFusionRows[] = {
    {.key = "above",
     .domain = domain::kTemperature,
     .field = kField<&Fusion::above>,
     .required = true,
     .meaning = msg("The least temperature")},
    {.key = "pressure",
     .domain = domain::number(102, 1000000, kKilopascal, msg("kPa")),
     .field = kField<&Fusion::pressure>,
     .required = true,
     .meaning = msg("The least pressure of its sealed space")},
    {.key = "chance",
     .domain = domain::kChance,
     .field = kField<&Fusion::chance>,
     .by_default = 1,
     .meaning = msg("For a cell, in a step")},
    {.key = "heat",
     .domain = domain::number(0, kMaxJoules, kJoule, msg("J")),
     .field = kField<&Fusion::heat>,
     .meaning = msg("What it gives to the cells beside it, along with a neutron")},
    {.key = "into",
     .domain = domain::kElement,
     .field = kField<&Fusion::into>,
     .by_default = "empty",
     .meaning = msg("What it becomes")},
};

void describe_cross_sections(const Element& e, Page& page) {
  if (!e.neutrons) return;
  if (e.neutrons->slows > 0) page.does(tr("Slows neutrons down."));
  if (e.neutrons->captures > kCertain / 20) page.does(tr("Catches neutrons."));
}

void describe_fission(const Element& e, Page& page) {
  if (e.fission)
    page.turns_into(e.fission->into,
                    msg("{element}, heat and more neutrons, as neutrons split it."));
}

void describe_fusion(const Element& e, Page& page) {
  if (!e.fusion) return;
  page.turns_into(e.fusion->into,
                  msg("{element} by fusion, above {temperature} and {pressure} kPa."),
                  page.degrees(e.fusion->above), e.fusion->pressure / kKilopascal);
}

void describe_half_life(const Element& e, Page& page) {
  if (e.half_life == 0) return;
  page.turns_into(e.decays_into, msg("{element}, with a half-life of {seconds} s."),
                  page.figure(1.0 * e.half_life / kStepsPerSecond, 10));
}

constexpr Property kNuclearRows[] = {
    {.key = "neutrons",
     .domain = domain::table([] { return Properties(kCrossSectionRows); }),
     .field = kField<&Element::neutrons>,
     .by_default = msg("all but a gas scatters 0.05 and captures 0.01"),
     .meaning = msg("What it does to neutrons"),
     .describe = describe_cross_sections},
    {.key = "fission",
     .domain = domain::table([] { return Properties(kFissionRows); }),
     .field = kField<&Element::fission>,
     .by_default = kNoValue,
     .meaning = msg("Neutrons split it"),
     .describe = describe_fission,
     .origin = {[](auto& e, ElementId id) { return e.fission && e.fission->into == id; },
                msg("Splitting {elements}.")}},
    {.key = "fusion",
     .domain = domain::table([] { return Properties(kFusionRows); }),
     .field = kField<&Element::fusion>,
     .by_default = kNoValue,
     .meaning = msg("It fuses when it is hot and pressed enough"),
     .describe = describe_fusion,
     .origin = {[](auto& e, ElementId id) { return e.fusion && e.fusion->into == id; },
                msg("Fusing {elements}.")}},
    {.key = "half_life",
     .domain = domain::integer(kStepsPerSecond, 100000, msg("steps")),
     .field = kField<&Element::half_life>,
     .by_default = kNoValue,
     .meaning = msg("Half of it becomes `decays_into` in this time, whatever its age"),
     .describe = describe_half_life},
    {.key = "decay_heat",
     .domain = domain::number(0, kMaxJoules, kJoule, msg("J")),
     .field = kField<&Element::decay_heat>,
     .meaning = msg("What a cell gives as it does")},
};

}  // namespace

Properties nuclear_properties() { return kNuclearRows; }

}  // namespace scree::detail
