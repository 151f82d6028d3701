// What a pack tells people: each element's page, and the warnings of `scree check`.
#include <gmock/gmock.h>

#include "pack/source.h"
#include "pack/warnings.h"
#include "support/scratch.h"
#include "words/element_page.h"
#include "words/pseudo.h"

namespace scree::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct PseudoLanguage {
  PseudoLanguage() { use_translation(pseudo_translation); }
  ~PseudoLanguage() { use_translation({}); }
};

std::vector<std::string> page(const Pack& pack, const std::string& id) {
  std::vector<std::string> lines;
  for (const detail::Fact& fact : detail::element_page(pack, pack.find(id).value())) {
    lines.push_back(fact.heading + ": " + fact.sentence);
  }
  return lines;
}

std::vector<std::string> warnings(const Pack& pack) {
  std::vector<std::string> lines;
  for (const Error& warning : detail::find_warnings(pack)) lines.push_back(warning.describe());
  return lines;
}

std::vector<std::string> warnings(const std::string& toml) {
  return warnings(value_of(Pack::parse("extends = 'classic'\n[elements.a]\n" + toml)));
}

TEST(ElementPage, SaysWhatAnElementDoesBecomesAndComesFrom) {
  const Pack classic = value_of(Pack::load("classic"));
  EXPECT_THAT(
      page(classic, "ember"),
      ElementsAre("Behaviour: Stays where it is put.", "Behaviour: Sets fire to what it touches.",
                  "Behaviour: Gives off fire (9.4% a step).",
                  "Turns into: Smoke after 1 to 2.67 s.",
                  "Turns into: Smoke at the touch of water.", "Comes from: Burning wood."));
  EXPECT_THAT(page(classic, "sand"), Contains("Behaviour: Sinks in water."));
}

TEST(ElementPage, TellsOfBlastsCurrentAndTravel) {
  const Pack pack = value_of(Pack::load(SCREE_SOURCE "/tests/fuzz/inputs/pack/devices.toml"));
  EXPECT_THAT(page(pack, "bang"),
              ElementsAre("Behaviour: Explodes at once, with a reach of 6 cells.",
                          "Turns into: Grit as it goes off.", "Comes from: A hard landing of grit.",
                          "Comes from: The end of the way of shoot."));
  EXPECT_THAT(page(pack, "shoot"),
              testing::IsSupersetOf({"Behaviour: Makes its way upward through air and grit.",
                                     "Behaviour: Goes for up to 9 cells, and branches."}));
  EXPECT_THAT(page(pack, "fan"), Contains("Behaviour: Blows air to the left."));
  EXPECT_THAT(page(pack, "diode"), Contains("Behaviour: Passes current downward only."));
  EXPECT_THAT(page(pack, "wire"), Contains("Turns into: Fan when current reaches it."));
  EXPECT_THAT(page(pack, "grit"), Contains(HasSubstr("Reacts with: Wire that carries current")));
  EXPECT_THAT(warnings(pack), IsEmpty());
}

TEST(ElementPage, TellsOfAReactionFromEverySide) {
  const Pack pack = value_of(Pack::parse(R"(
    elements = { a = {}, b.tags = "t", c.tags = "t", d = {} }
    [[reactions]]
    between = ["a", "tag:t"]
    into = ["empty", "d"]
    chance = 0.5
    above = 30
    below = 40
    heat = 1
    [[reactions]]
    between = ["a", "empty"]
    into = ["same", "d"]
    below = 5
    live = true)"));
  EXPECT_THAT(page(pack, "a"),
              ElementsAre("Behaviour: Stays where it is put.",
                          "Reacts with: B or c above 30 °C and below 40 °C (50% a step): the a is "
                          "used up, and the other becomes d. This gives off heat.",
                          "Reacts with: Air, while this carries current below 5 °C: the a stays, "
                          "and the air becomes d."));
  EXPECT_THAT(page(pack, "d"),
              ElementsAre("Behaviour: Stays where it is put.", "Comes from: A meeting b or c.",
                          "Comes from: A carrying current and meeting air."));
}

TEST(Translation, ReachesEveryPageWarningAndErrorButNoId) {
  const Pack standard = value_of(Pack::load("standard"));
  const auto translated = testing::AllOf(testing::StartsWith("«"), testing::EndsWith("»"));
  const PseudoLanguage language;
  for (int id = 1; id < standard.size(); ++id) {
    for (const detail::Fact& fact : detail::element_page(standard, static_cast<ElementId>(id))) {
      EXPECT_THAT(fact.group,
                  testing::AnyOf("behaviour", "turns_into", "reacts_with", "comes_from"));
      EXPECT_THAT(fact.heading, translated);
      EXPECT_THAT(fact.sentence, translated);
    }
  }
  EXPECT_THAT(
      warnings("levels = true"),
      ElementsAre(
          R"(line 3: «"levels" of a can never take effect: «only liquids find their level»»)"));
  for (const char* toml :
       {"", "=", "\xFF", "extends = 'x'", "edition = 99", "elements.a.densty = 1",
        "elements.a.density = 'x'", "elements.a.emits = 'b'", "elements.a.when_hot = {}"}) {
    EXPECT_THAT(Pack::parse(toml).error().message, translated);
  }
}

TEST(Warnings, AreNoneForTheBuiltInPacks) {
  for (const std::string& name : detail::built_in_packs()) {
    EXPECT_THAT(warnings(value_of(Pack::load(name))), IsEmpty());
  }
}

TEST(Warnings, PointAtAPropertyThatCanNeverTakeEffect) {
  for (const std::string line :
       {"burns_into = 'fire'", "decays_into = 'sand'", "emits = 'fire'", "emit_chance = 0.5",
        "dispersion = 2", "drag = 0.5", "blows = [1, 0]", "strength = 3", "breaks_into = 'sand'",
        "airborne_burns_into = 'fire'", "on_impact = 'fire'", "thrust = 3", "leaves = 'sand'",
        "when_powered = 'fire'", "gate = { toward = 'up' }"}) {
    const std::string key = line.substr(0, line.find(' '));
    EXPECT_THAT(warnings(line), ElementsAre(HasSubstr("line 3: \"" + key + "\" of a can never")));
  }
  EXPECT_THAT(
      warnings("[[reactions]]\nbetween = ['a', 'sand']\ninto = ['fire', 'same']\nlive = true"),
      ElementsAre(HasSubstr("can never fire: nothing in the pack has")));
  EXPECT_THAT(warnings("burns_into = 'fire'\nflammability = 0.1"), IsEmpty());
  EXPECT_THAT(warnings(value_of(Pack::parse("elements.a.flammability = 1"))),
              ElementsAre(HasSubstr(R"(nothing in the pack is "burning")")));
}

}  // namespace
}  // namespace scree::test
