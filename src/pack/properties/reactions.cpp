#include "base/text.h"
#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr Property kTagRows[] = {
    {.key = "tags",
     .domain = {Domain::Kind::kTags, 0, 16},
     .field = kField<&Element::tags>,
     .by_default = kNoValue,
     .meaning = msg("The families that it belongs to")},
};

void store_reactants(Value value, const Domain& /*domain*/, Destination destination) {
  const std::vector<Value> names = value.tuple(
      2, msg(R"({key} must be two elements, as in ["acid", "tag:metal"], not {value})"));
  std::get<Reaction*>(destination)->sides = {read_selector(names[0]), read_selector(names[1])};
}

void store_products(Value value, const Domain& /*domain*/, Destination destination) {
  const std::vector<Value> names =
      value.tuple(2, msg(R"({key} must be two elements, as in ["steam", "same"], not {value})"));
  Reaction& reaction = *std::get<Reaction*>(destination);
  for (std::size_t side = 0; side < 2; ++side) {
    if (lower_case(names[side].text()) != "same") reaction.sides[side].into = names[side].element();
  }
}

constexpr Property kReactionRows[] = {
    {.key = "between",
     .domain = {Domain::Kind::kReactants},
     .field = {store_reactants},
     .required = true,
     .meaning = msg("The two that must touch")},
    {.key = "into",
     .domain = {Domain::Kind::kProducts},
     .field = {store_products},
     .required = true,
     .meaning = msg("What each becomes")},
    {.key = "chance",
     .domain = domain::kChance,
     .field = kField<&Reaction::chance>,
     .by_default = 1,
     .meaning = msg("The chance for each pair that touches")},
    {.key = "above",
     .domain = domain::kTemperature,
     .field = kField<&Reaction::above>,
     .by_default = kNoValue,
     .meaning = msg("The hotter of the two must be above this")},
    {.key = "below",
     .domain = domain::kTemperature,
     .field = kField<&Reaction::below>,
     .by_default = kNoValue,
     .meaning = msg("The hotter of the two must be below this")},
    {.key = "heat",
     .domain = domain::number(-kMaxJoules, kMaxJoules, kJoule, msg("J")),
     .field = kField<&Reaction::heat>,
     .meaning = msg("Released into the two; taken from them if negative")},
    {.key = "live",
     .domain = domain::kFlag,
     .field = kField<&Reaction::live>,
     .meaning = msg("The first of the two must carry current")},
    {.key = "lit",
     .domain = domain::kFlag,
     .field = kField<&Reaction::lit>,
     .meaning = msg("The first of the two must have [light](life.md#plants)")},
    {.key = "spacing",
     .domain = domain::integer(0, kMaxSight, msg("cells")),
     .field = kField<&Reaction::spacing>,
     .meaning =
         msg("What the first becomes, and what that `leaves`, must not be so near beside it")},
    {.key = "by_reactivity",
     .domain = domain::kFlag,
     .field = kField<&Reaction::by_reactivity>,
     .meaning = msg("The chance is multiplied by the `reactivity` of both")},
    {.key = "uses",
     .domain = domain::table(dose_properties),
     .field = kField<&Reaction::uses>,
     .by_default = kNoValue,
     .meaning = msg("Taken from the solution that one of the two is part of. Below its `share`, "
                    "the chance falls with its strength")},
    {.key = "yields",
     .domain = domain::table(dose_properties),
     .field = kField<&Reaction::yields>,
     .by_default = kNoValue,
     .meaning = msg("Dissolved in the liquid that is left")},
    {.key = "pays_latent_heat",
     .domain = domain::kFlag,
     .field = kField<&Reaction::pays_latent_heat>,
     .meaning = msg("What melts, boils or freezes in it trades the heat for that with the other")},
    {.key = "unbalanced",
     .domain = domain::kFlag,
     .field = kField<&Reaction::unbalanced>,
     .meaning = msg("It is meant to make or lose matter, so no cycle through it is warned of")},
};

}  // namespace

Properties tag_properties() { return kTagRows; }
Properties reaction_properties() { return kReactionRows; }

}  // namespace scree::detail
