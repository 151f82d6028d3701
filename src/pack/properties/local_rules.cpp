#include <algorithm>

#include "base/annex.h"
#include "pack/picture.h"
#include "pack/properties/table.h"

namespace scree::detail {
namespace {

template <auto kMember>
void store_picture(Value value, const Domain& /*domain*/, Destination destination) {
  member_of(destination, kMember) = read_picture(value);
}

void store_legend(Value value, const Domain& /*domain*/, Destination destination) {
  member_of(destination, &LocalRule::legend) = read_legend(value);
}

constexpr Property kLocalRuleRows[] = {
    {.key = "before",
     .domain = {Domain::Kind::kPicture},
     .field = {store_picture<&LocalRule::before>},
     .required = true,
     .meaning = msg("What must be there")},
    {.key = "after",
     .domain = {Domain::Kind::kPicture},
     .field = {store_picture<&LocalRule::after>},
     .required = true,
     .meaning = msg("What is there then")},
    {.key = "where",
     .domain = {Domain::Kind::kLegend},
     .field = {store_legend},
     .by_default = kNoValue,
     .meaning = msg("What each letter or digit in them stands for")},
    {.key = "chance",
     .domain = domain::kChance,
     .field = kField<&LocalRule::chance>,
     .by_default = 1,
     .meaning = msg("For each place where it fits")},
    {.key = "mirrors",
     .domain = domain::kFlag,
     .field = kField<&LocalRule::mirrors>,
     .meaning = msg("It also fits flipped left to right")},
    {.key = "turns",
     .domain = domain::kFlag,
     .field = kField<&LocalRule::turns>,
     .meaning = msg("It also fits after any quarter turn")},
    {.key = "above",
     .domain = domain::kTemperature,
     .field = kField<&LocalRule::above>,
     .by_default = kNoValue,
     .meaning = msg("The middle cell must be at least this hot")},
    {.key = "below",
     .domain = domain::kTemperature,
     .field = kField<&LocalRule::below>,
     .by_default = kNoValue,
     .meaning = msg("The middle cell must be at most this hot")},
    {.key = "neighbours",
     .domain = {Domain::Kind::kCounts, 0, 8},
     .field = {[](Value value, const Domain& domain, Destination destination) {
       for (const Value& count : value.list())
         member_of(destination, &LocalRule::neighbours).push_back(read_scalar(count, domain));
     }},
     .by_default = msg("any"),
     .meaning = msg("How many of the eight cells around the middle one must be `counted`")},
    {.key = "counted",
     .domain = kSomeElements,
     .field = kField<&LocalRule::counted>,
     .by_default = msg("the element itself"),
     .meaning = msg("What `neighbours` counts")},
};

}  // namespace

SCREE_ANNEX(store_local_rules)
void store_local_rules(Value value, const Domain& domain, Destination destination) {
  Element& element = *std::get<Element*>(destination);
  const std::vector<Element>& all = value.pack().elements;
  std::size_t count = 0;
  for (const Element& other : all) count += other.rules.size();
  for (const Value& table : value.list()) {
    if (++count > kMaxLocalRules)
      table.fail(tr("too many rules: the limit is {limit}", kMaxLocalRules));
    if (table.failed()) return;
    LocalRule& rule = element.rules.emplace_back();
    read_table(table, domain.members(), &rule);
    interpret_pictures(table, static_cast<ElementId>(&element - all.data()), rule);
  }
}

SCREE_ANNEX(made_by_rules) bool is_made_by_rules(const Element& maker, ElementId id) {
  return std::any_of(maker.rules.begin(), maker.rules.end(), [&](const LocalRule& rule) {
    return std::any_of(rule.cells.begin(), rule.cells.end(), [&](const RuleCell& cell) {
      return cell.changes && cell.source < 0 && cell.made == id;
    });
  });
}

namespace {

constexpr Property kOwnRuleRows[] = {
    {.key = "rules",
     .domain = domain::table([] { return Properties(kLocalRuleRows); }),
     .field = {store_local_rules},
     .by_default = kNoValue,
     .meaning = msg("Rules of its own, each drawn as a picture before and after"),
     .describe =
         [](auto& e, Page& page) {
           if (e.rules.empty()) return;
           page.does_first(tr_plural("Follows {count} rule of its own.",
                                     "Follows {count} rules of its own.", e.rules.size()));
         },
     .origin = {is_made_by_rules, msg("The rules of {elements}.")}},
};

}  // namespace

Properties local_rule_properties() { return kOwnRuleRows; }

}  // namespace scree::detail
