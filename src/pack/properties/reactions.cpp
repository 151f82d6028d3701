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
};

}  // namespace

Properties tag_properties() { return kTagRows; }
Properties reaction_properties() { return kReactionRows; }

}  // namespace scree::detail
