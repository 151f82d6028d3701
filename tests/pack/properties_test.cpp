// What must hold for every row of the table of properties.
#include <gmock/gmock.h>

#include <set>

#include "pack/properties/table.h"
#include "support/scratch.h"
#include "words/property_reference.h"

namespace scree::test {
namespace {

using detail::Property;

TEST(Properties, HaveAKeyOfTheirOwnAndAMeaning) {
  std::set<std::string_view> keys{"since", "gained"};
  for (const Property* row : detail::element_properties()) {
    EXPECT_TRUE(keys.insert(row->key).second) << row->key;
    EXPECT_STRNE(row->meaning.english, "") << row->key;
  }
}

TEST(Properties, ThatCanBeInertCanTellWhenTheyAreSetAndSayWhy) {
  for (const Property* row : detail::element_properties()) {
    const bool scoped = row->scope.movements != detail::Scope{}.movements;
    const bool needs = row->needs.holds != nullptr;
    EXPECT_TRUE(row->field.differs != nullptr || !(scoped || needs)) << row->key;
    EXPECT_EQ(*row->scope.otherwise.english != '\0', scoped) << row->key;
    EXPECT_EQ(*row->needs.otherwise.english != '\0', needs) << row->key;
  }
}

TEST(Properties, TakeTheEndsOfTheirRangeAndNothingBeyond) {
  using Kind = detail::Domain::Kind;
  for (const Property* row : detail::element_properties()) {
    const detail::Domain& domain = row->domain;
    if (!std::set{Kind::kInteger, Kind::kNumber, Kind::kChance, Kind::kTemperature}.contains(
            domain.kind))
      continue;
    const auto outcome = [&](double value) {
      return error_of(Pack::parse(join({"elements.a.", row->key, " = ", decimal(value)})));
    };
    EXPECT_EQ(outcome(domain.least), "no error");
    EXPECT_EQ(outcome(domain.most), "no error");
    EXPECT_THAT(outcome(domain.least - 1), testing::HasSubstr(in_quotes(row->key) + " must be"));
    EXPECT_THAT(outcome(domain.most + 1), testing::HasSubstr(in_quotes(row->key) + " must be"));
  }
}

TEST(Properties, OfTablesHaveTheirDefaults) {
  const Pack pack =
      value_of(Pack::parse("elements = { a.gate = {}, b.travels.through = 'a' }\nreactions = { "
                           "between = ['a', 'b'], into = ['b', 'a'] }"));
  const detail::PackTables& tables = pack.tables();
  EXPECT_EQ(tables.elements[1].gate, (detail::Gate{.toward = {1, 0}}));
  EXPECT_EQ(
      tables.elements[2].travels,
      (detail::Travel{.through = {false, true, false}, .chance = detail::kCertain, .pace = 1}));
  EXPECT_EQ(tables.reactions.at(0).chance, detail::kCertain);
}

TEST(PropertyReference, IsInStepWithTheTable) {
  const std::string page = contents(SCREE_SOURCE "/docs/packs.md");
  EXPECT_EQ(value_of(detail::with_property_tables(page)), page) << "run scripts/pack-reference";
}

TEST(PropertyReference, MendsAStaleRowAndMissesNoTable) {
  const std::string page = contents(SCREE_SOURCE "/docs/packs.md");
  std::string stale = page;
  stale.insert(stale.find("| `density`"), "| `gone` | | | |\n");
  EXPECT_EQ(value_of(detail::with_property_tables(stale)), page);
  stale.erase(stale.find("<!-- keys: gate"), 1);
  EXPECT_EQ(error_of(detail::with_property_tables(stale)),
            "the page needs the line <!-- keys: gate -->");
}

}  // namespace
}  // namespace scree::test
