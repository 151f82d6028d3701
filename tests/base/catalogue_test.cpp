#include "base/catalogue.h"

#include <gmock/gmock.h>

#include <array>

#include "base/suggestion.h"

namespace scree::test {
namespace {

class Catalogue : public testing::Test {
 protected:
  void TearDown() override { use_translation({}); }

  static void translate_all_as(const std::string& text) {
    use_translation([text](const Phrase&) { return text; });
  }
};

TEST_F(Catalogue, FillsPlaceholdersInTheOrderThatTheEnglishFirstNamesThem) {
  EXPECT_EQ(tr("{b} and {a}, then {b}", "x", -7), "x and -7, then x");
  constexpr Message kInATable = msg("Copied {size} cells");
  EXPECT_EQ(tr(kInATable, std::string("3×4")), "Copied 3×4 cells");
}

TEST_F(Catalogue, LetsATranslationReorderRepeatAndDropThem) {
  translate_all_as("{to} ← {from} ({to})");
  EXPECT_EQ(tr("{who} turns {from} into {to}", "heat", "ice", "water"), "water ← ice (water)");
  use_translation({});
  EXPECT_EQ(tr("{who} turns {from} into {to}", "heat", "ice", "water"),
            "heat turns ice into water");
}

TEST_F(Catalogue, ShowsAPlaceholderThatATranslationMadeUp) {
  translate_all_as("{nmae} {name} {");
  EXPECT_EQ(tr("{name}", "sand"), "{nmae} sand {");
}

TEST_F(Catalogue, ChoosesTheEnglishPluralByTheCount) {
  const auto cells = [](int count) {
    return tr_plural("One cell of {element}", "{count} cells of {element}", count, "ice");
  };
  EXPECT_EQ(cells(0), "0 cells of ice");
  EXPECT_EQ(cells(1), "One cell of ice");
  EXPECT_EQ(cells(2), "2 cells of ice");
}

TEST_F(Catalogue, LeavesTheChoiceOfPluralToATranslation) {
  use_translation([](const Phrase& phrase) {
    EXPECT_EQ(phrase.english, "{count} cell of {element}");
    EXPECT_EQ(phrase.plural, "{count} cells of {element}");
    return phrase.count == 2 ? "{element}: a pair" : "{element}: {count}";
  });
  const auto cells = [](std::int64_t count) {
    return tr_plural("{count} cell of {element}", "{count} cells of {element}", count, "ice");
  };
  EXPECT_EQ(cells(2), "ice: a pair");
  EXPECT_EQ(cells(5'000'000'000), "ice: 5000000000");
}

TEST_F(Catalogue, KeepsBracesInUsersTextAsText) {
  EXPECT_EQ(tr("{title} by {author}", "{author} %s", "{title}}{"), "{author} %s by {title}}{");
  EXPECT_EQ(tr_plural("{count} {name}", "{count} {name}s", 2, "{count}"), "2 {count}s");
}

TEST_F(Catalogue, TakesNoOtherBracesForAPlaceholder) {
  EXPECT_EQ(tr("{} or { at = 1 } for {key}", "gate"), "{} or { at = 1 } for gate");
}

TEST_F(Catalogue, HoldsSuggestionsAsWholeSentences) {
  constexpr std::array<std::string_view, 2> kKnown{"sand", "water"};
  EXPECT_EQ(with_suggestion("no", "Watre", kKnown), R"(no; did you mean "water"?)");
  EXPECT_EQ(with_suggestion("no", "xyz", kKnown), "no; the choices are sand, water");
  translate_all_as("¿{word}? {problem}");
  EXPECT_EQ(with_suggestion("no", "snad", kKnown), R"(¿"sand"? no)");
}

}  // namespace
}  // namespace scree::test
