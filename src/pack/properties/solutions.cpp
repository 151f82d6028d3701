#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr Domain kShare = domain::number(0.001, 8, kWholeCell, msg("cells"));

constexpr Property kDoseRows[] = {
    {.key = "of",
     .domain = domain::kElement,
     .field = kField<&Dose::of>,
     .required = true,
     .meaning = msg("The `of` of some solution")},
    {.key = "amount",
     .domain = kShare,
     .field = kField<&Dose::amount>,
     .by_default = 1,
     .meaning = msg("How much of it")},
};

constexpr Property kSolutionRows[] = {
    {.key = "of",
     .domain = domain::kElement,
     .field = kField<&Solution::of>,
     .required = true,
     .meaning = msg("A powder or solid that dissolves, or a liquid that mixes")},
    {.key = "in",
     .domain = domain::kElement,
     .field = kField<&Solution::in>,
     .required = true,
     .meaning = msg("The solvent, a liquid")},
    {.key = "becomes",
     .domain = domain::kElement,
     .field = kField<&Solution::becomes>,
     .by_default = msg("`of`, if that is a liquid"),
     .meaning = msg("The liquid that a cell is, once it holds `from`")},
    {.key = "share",
     .domain = domain::number(0.001, 1, kWholeCell),
     .field = kField<&Solution::share>,
     .by_default = 1,
     .meaning = msg("The part of a new cell of `becomes` that is solute. At this, a cell has that "
                    "element's colour, "
                    "density, and freezing and boiling points")},
    {.key = "from",
     .domain = domain::number(0.001, 1, kThousandths),
     .field = kField<&Solution::from>,
     .by_default = 0.5,
     .meaning = msg("The part of `share` from which a cell is `becomes`, and reacts as that")},
    {.key = "solubility",
     .domain = {Domain::Kind::kNumbers, 0, 0.9, {}, kWholeCell},
     .field = kField<&Solution::solubility>,
     .by_default = msg("`share`, up to 0.9"),
     .meaning = msg("The greatest part of a cell that it can be, at even steps from 0 to 100 °C")},
    {.key = "chance",
     .domain = domain::kChance,
     .field = kField<&Solution::chance>,
     .by_default = 0.02,
     .meaning = msg("The chance that a wet cell of `of` dissolves")},
    {.key = "crystals",
     .domain = domain::kElement,
     .field = kField<&Solution::crystals>,
     .by_default = msg("`of`"),
     .meaning = msg("What comes out of the solution. It dissolves too, and a solid grows faces")},
    {.key = "staining",
     .domain = domain::integer(1, 1000),
     .field = kField<&Solution::staining>,
     .by_default = 2,
     .meaning = msg("A trace colours a cell so many times more than its part of `share`")},
    {.key = "acidity",
     .domain = domain::number(-20, 20, kThousandths, msg("mol/L")),
     .field = kField<&Solution::acidity>,
     .meaning = msg("Of a strong acid at `share`, or below 0 of a strong base")},
    {.key = "neutralised",
     .domain = domain::table(dose_properties),
     .field = kField<&Solution::neutralised>,
     .by_default = kNoValue,
     .meaning = msg("What `share` of this acid leaves when a base uses it up")},
    {.key = "heat",
     .domain = domain::number(0, kMaxJoules, kJoule, msg("J")),
     .field = kField<&Solution::heat>,
     .meaning = msg("What that releases")},
    {.key = "indicator",
     .domain = {Domain::Kind::kColors},
     .field = kField<&Solution::indicator>,
     .by_default = kNoValue,
     .meaning = msg("Its colours, at even steps from pH 0 to 14")},
};

bool passes_a_solvent(const Element& e, const PackFeatures& pack) {
  if (!e.passes) return !pack.solvents.empty();
  return std::find(pack.solvents.begin(), pack.solvents.end(), e.passes) != pack.solvents.end();
}

constexpr Property kChemistryRows[] = {
    {.key = "reactivity",
     .domain = domain::number(0, 100, kThousandths),
     .field = kField<&Element::reactivity>,
     .by_default = 1,
     .meaning = msg("Multiplies the chance of its reactions that go `by_reactivity`"),
     .needs = {[](auto&, auto& pack) { return pack.has_reactivity; },
               msg(R"(no reaction goes "by_reactivity")")}},
    {.key = "passes",
     .domain = domain::kElement,
     .field = kField<&Element::passes>,
     .by_default = kNoValue,
     .meaning = msg("A solvent that seeps through up to 4 cells of it, leaving behind all that is "
                    "dissolved"),
     .scope = {kSolids, msg("it applies only to solids")},
     .needs = {passes_a_solvent, msg("nothing dissolves in that")},
     .describe =
         [](auto& e, Page& page) {
           if (!e.passes) return;
           page.does(tr("Lets {element} through, but not what is dissolved in it.",
                        page.name(*e.passes)));
         }},
};

}  // namespace

Properties dose_properties() { return kDoseRows; }
Properties solution_properties() { return kSolutionRows; }
Properties chemistry_properties() { return kChemistryRows; }

}  // namespace scree::detail
