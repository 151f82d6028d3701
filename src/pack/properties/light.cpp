#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr std::string_view kRayNames[] = {"light", "neutrons"};

constexpr Property kShiningRows[] = {
    {.key = "rays",
     .domain = domain::choice(kRayNames),
     .field = kField<&Shining::neutrons>,
     .by_default = "light",
     .meaning = msg("What it sends out")},
    {.key = "chance",
     .domain = domain::kChance,
     .field = kField<&Shining::chance>,
     .by_default = 1,
     .meaning = msg("Of a ray from each cell, in a step")},
    {.key = "all_round",
     .domain = domain::kFlag,
     .field = kField<&Shining::all_round>,
     .meaning = msg("They go any way. Without this they make a beam from its right side, which "
                    "players can aim")},
    {.key = "spent",
     .domain = domain::kFlag,
     .field = kField<&Shining::spent>,
     .meaning = msg("The cell is gone once it has sent one")},
    {.key = "wavelength",
     .domain = domain::integer(0, kDeepRed, msg("nm")),
     .field = kField<&Shining::wavelength>,
     .meaning = msg("Of light, from 400 up. 0 is white")},
    {.key = "heat",
     .domain = domain::number(0, 1000, 16, msg("J")),
     .field = kField<&Shining::joules>,
     .meaning = msg("What a ray of light gives to whatever absorbs it")},
};

void describe_shining(const Element& e, Page& page) {
  if (!e.shines) return;
  if (e.shines->neutrons) return page.does(tr("Gives off neutrons."));
  page.does(e.shines->wavelength == 0
                ? tr("Gives off rays of white light.")
                : tr("Gives off rays of light of {wavelength} nm.", e.shines->wavelength));
}

constexpr Property kLightRows[] = {
    {.key = "shines",
     .domain = domain::table([] { return Properties(kShiningRows); }),
     .field = kField<&Element::shines>,
     .by_default = kNoValue,
     .meaning = msg("It sends out rays"),
     .describe = describe_shining},
    {.key = "refractive_index",
     .domain = domain::number(1, 4, kThousandths),
     .field = kField<&Element::refractive_index>,
     .by_default = msg("only gases let light through"),
     .meaning = msg("Light passes through it, and bends by Snell's law"),
     .describe =
         [](auto& e, Page& page) {
           if (e.refractive_index > kThousandths)
             page.does(tr("Bends light, with an index of {index}.",
                          page.figure(1.0 * e.refractive_index / kThousandths, 100)));
         }},
    {.key = "spreads_colors",
     .domain = domain::number(0, 0.5, kThousandths),
     .field = kField<&Element::spreads_colors>,
     .meaning = msg("How much higher its index is for violet than for red")},
    {.key = "reflects",
     .domain = domain::kChance,
     .field = kField<&Element::reflects>,
     .meaning = msg("The share of light that it sends back"),
     .describe =
         [](auto& e, Page& page) {
           if (e.reflects > 0)
             page.does(tr("Reflects {share} of the light.", page.percent(e.reflects)));
         }},
    {.key = "filters",
     .domain = domain::integer(kViolet, kDeepRed, msg("nm")),
     .field = kField<&Element::filters>,
     .by_default = kNoValue,
     .meaning = msg("It absorbs all light but that within 30 nm of this, which players can set"),
     .describe =
         [](auto& e, Page& page) {
           if (e.filters > 0) page.does(tr("Lets one colour of light through."));
         }},
};

}  // namespace

Properties light_properties() { return kLightRows; }

}  // namespace scree::detail
