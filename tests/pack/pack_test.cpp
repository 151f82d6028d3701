#include <gmock/gmock.h>

#include "pack/source.h"
#include "pack/tables.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

using detail::Element;
using detail::kCertain;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string kOil = R"(extends = "classic"

[elements.oil]
color = "#3c2d1e"
movement = "liquid"
density = 80
dispersion = 3
flammability = 0.25
burns_into = "ember"
)";

const Element& element(const Pack& pack, const std::string& id) {
  return pack.tables().elements[pack.find(id).value()];
}

std::vector<std::string> ids(const Pack& pack, int count = 0) {
  std::vector<std::string> all;
  for (int i = 1; i < (count > 0 ? count + 1 : pack.size()); ++i) {
    all.push_back(pack.info(static_cast<ElementId>(i)).id);
  }
  return all;
}

std::string mistake(const std::string& toml) { return error_of(Pack::parse(toml, "p.toml")); }

std::string numbered_elements(int count) {
  std::string toml;
  for (int i = 0; i < count; ++i) toml += "[elements.e" + std::to_string(i) + "]\n";
  return toml;
}

TEST(BuiltInPacks, StartWithTheClassicSevenInTheOrderOfTheirKeys) {
  for (const char* name : {"classic", "standard", "Classic"}) {
    EXPECT_THAT(ids(value_of(Pack::load(name)), 7),
                ElementsAre("sand", "water", "stone", "wood", "fire", "smoke", "ember"));
  }
}

TEST(BuiltInPacks, ClassicIsTheTableOfTheRules) {
  const Pack pack = value_of(Pack::load("classic"));
  ASSERT_EQ(pack.size(), 8);
  const auto motion = [&](const std::string& id) {
    const Element& e = element(pack, id);
    return std::tuple(e.info.movement, e.density, e.dispersion);
  };
  EXPECT_EQ(motion("sand"), std::tuple(Movement::kPowder, 150, 0));
  EXPECT_EQ(motion("water"), std::tuple(Movement::kLiquid, 100, 5));
  EXPECT_EQ(motion("fire"), std::tuple(Movement::kGas, 1, 1));
  EXPECT_EQ(motion("smoke"), std::tuple(Movement::kGas, 2, 2));
  for (const char* id : {"stone", "wood", "ember"}) {
    EXPECT_EQ(motion(id), std::tuple(Movement::kNone, 255, 0));
  }
  const auto life = [&](const std::string& id) {
    const Element& e = element(pack, id);
    return std::tuple(e.min_lifetime, e.max_lifetime, pack.info(e.decays_into).id, e.burning);
  };
  EXPECT_EQ(life("fire"), std::tuple(15, 45, "smoke", true));
  EXPECT_EQ(life("smoke"), std::tuple(40, 120, "empty", false));
  EXPECT_EQ(life("ember"), std::tuple(60, 160, "smoke", true));
  EXPECT_TRUE(element(pack, "water").extinguishes);
  EXPECT_EQ(element(pack, "wood").flammability, kCertain * 8 / 256);
  EXPECT_EQ(element(pack, "wood").burns_into, pack.find("ember"));
  EXPECT_EQ(element(pack, "wood").info.color, (Color{115, 74, 42}));
  EXPECT_EQ(element(pack, "wood").jitter, 16);
  EXPECT_EQ(element(pack, "ember").emits, pack.find("fire"));
  EXPECT_EQ(element(pack, "ember").emit_chance, kCertain * 24 / 256);
}

TEST(Extends, AddsElementsInTheOrderWrittenAndOverridesSingleProperties) {
  const Pack pack = value_of(Pack::parse(kOil + "[elements.acid]\n[elements.water]\ndensity = 7"));
  EXPECT_THAT(ids(pack), ElementsAre("sand", "water", "stone", "wood", "fire", "smoke", "ember",
                                     "oil", "acid"));
  EXPECT_EQ(element(pack, "water").density, 7);
  EXPECT_EQ(element(pack, "water").dispersion, 5);
  EXPECT_EQ(element(pack, "OIL").info.color, (Color{0x3c, 0x2d, 0x1e}));
  EXPECT_EQ(element(pack, "oil").info.name, "Oil");
}

TEST(Extends, FollowsPathsFromEachFile) {
  const Scratch folder;
  folder.write("mes éléments/oil.toml", kOil);
  folder.write("mes éléments/tar.toml", "extends = 'oil.toml'\n[elements.tar]");
  const std::string path = folder.write("top.toml", R"(extends = 'mes éléments\tar.toml')");
  EXPECT_EQ(value_of(Pack::load(path)).size(), 10);
}

TEST(Extends, BlamesTheFileThatHoldsTheMistake) {
  const Scratch folder;
  const std::string base = folder.write("base.toml", "[elements.a]\ndensity = -1");
  EXPECT_THAT(error_of(Pack::load(folder.write("top.toml", "extends = 'base.toml'"))),
              StartsWith(base + ":2: "));
}

TEST(Extends, RefusesACycle) {
  const Scratch folder;
  const std::string self = folder.write("self.toml", "\nextends = './self.toml'");
  EXPECT_THAT(error_of(Pack::load(self)), StartsWith(self + ":2: a pack cannot extend itself"));
  folder.write("b.toml", "extends = 'a.toml'");
  EXPECT_THAT(error_of(Pack::load(folder.write("a.toml", "extends = 'b.toml'"))),
              HasSubstr("b.toml:1: a pack cannot extend itself"));
}

TEST(Extends, ReachesOnlyTomlFilesAndNoneAtAllFromText) {
  const Scratch folder;
  const std::string oil = folder.write("oil.toml", kOil);
  EXPECT_THAT(error_of(Pack::parse("extends = '" + oil + "'", oil)), HasSubstr("only a built-in"));
  folder.write("notes.txt", "hidden_words = 1");
  EXPECT_THAT(error_of(Pack::load(folder.write("a.toml", "extends = 'notes.txt'"))),
              AllOf(HasSubstr("unknown pack"), Not(HasSubstr("hidden_words"))));
  EXPECT_THAT(error_of(Pack::load(
                  folder.write("b.toml", "extends = '//" + oil.substr(oil.find('/') + 1) + "'"))),
              HasSubstr("not a path on this computer"));
}

TEST(PackSource, ParsesBackToTheSamePackOnItsOwn) {
  const std::string odd = R"(
[elements.odd]
description = "\"Quoted\" \\ and naïve 🔥"
color = [1, 2, 3]
flammability = 0.30000000000000004
emit_chance = 1e-7
)";
  for (const Pack& pack : {value_of(Pack::parse(kOil + odd)), value_of(Pack::load("standard"))}) {
    const std::string& source = pack.tables().source;
    EXPECT_THAT(source, Not(HasSubstr("extends =")));
    const Pack again = value_of(Pack::parse(source));
    EXPECT_EQ(again.tables().source, source);
    EXPECT_EQ(ids(again), ids(pack));
    EXPECT_EQ(again.tables().reactions.size(), pack.tables().reactions.size());
  }
  const Pack again = value_of(Pack::parse(value_of(Pack::parse(kOil + odd)).tables().source));
  EXPECT_EQ(element(again, "odd").info.description, "\"Quoted\" \\ and naïve 🔥");
  EXPECT_EQ(element(again, "odd").flammability, 19661);
  EXPECT_EQ(element(again, "odd").emit_chance, 1);
}

TEST(PackSource, AnEditReplacesAnElementWholeAndKeepsItsPlace) {
  const Pack classic = value_of(Pack::load("classic"));
  EXPECT_THAT(detail::element_source(classic, 2),
              AllOf(StartsWith("[elements.water]\n"), HasSubstr("\ndispersion = 5\n")));
  const Pack edited = value_of(detail::edit_pack(classic, "[elements.water]\nmovement = 'gas'"));
  EXPECT_EQ(edited.info(2).movement, Movement::kGas);
  EXPECT_FALSE(element(edited, "water").extinguishes);
  EXPECT_THAT(error_of(detail::edit_pack(classic, "[elements.water]\n\nemits = 'x'")),
              StartsWith("line 3: unknown element"));
}

TEST(PackText, LoadsHoweverItWasSavedOrTyped) {
  const auto with_line_ends = [](const std::string& end) {
    std::string text;
    for (const char c : kOil) text += c == '\n' ? end : std::string(1, c);
    return text;
  };
  std::string utf16 = "\xFF\xFE";
  std::string upper;
  for (const char c : kOil) {
    utf16 += {c, '\0'};
    upper += static_cast<char>(std::toupper(c));
  }
  for (const std::string& text :
       {"\xEF\xBB\xBF" + with_line_ends("\r\n"), with_line_ends("\r"), utf16, upper}) {
    const Pack pack = value_of(Pack::parse(text));
    EXPECT_EQ(pack.info(8).id, "oil");
    EXPECT_EQ(pack.info(8).movement, Movement::kLiquid);
    EXPECT_EQ(element(pack, "oil").burns_into, pack.find("ember"));
  }
}

TEST(PackText, TakesNoLetterForASpace) {
  for (const std::string letter : {"é", "Ж", "ん", "ﬁ"}) {
    const std::string toml = "elements.a.name = \"\"\"\\\n  " + letter + "\"\"\"";
    EXPECT_EQ(value_of(Pack::parse(toml)).info(1).name, letter);
    EXPECT_THAT(mistake(letter + "[elements.a]"), HasSubstr("not valid TOML"));
  }
}

TEST(PackErrors, GiveTheFileTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"densty = 3", R"(unknown key "densty" in "a"; did you mean "density"?)"},
      {"colour = '#fff'", R"(did you mean "color"?)"},
      {"burns_into = 'embr'", R"(unknown element "embr"; did you mean "ember"?)"},
      {"movement = 'liqiud'", R"(did you mean "liquid"?)"},
      {"movement = 'solid'", "the choices are none, powder, liquid, gas"},
      {"density = -1", "a whole number from 0 to 65535, not -1"},
      {"density = 1.5", "not 1.5"},
      {"density = 9223372036854775807", "not 9223372036854775807"},
      {"density = '80'", R"(not the text "80")"},
      {"flammability = 25", "a number from 0 to 1, not 25"},
      {"flammability = nan", "not nan"},
      {"lifetime = [9, 3]", "from 9 to 32767, not 3"},
      {"lifetime = [1, 2, 3]", "not a list of 3"},
      {"burning = 1", "true or false"},
      {"color = '#12345'", "a colour such as"},
      {"color = [1, 2, 256]", "from 0 to 255"},
      {"color = #ffffff", "text needs quotes"},
      {"movement = “gas”", "straight quotes"},
      {"name = 2020-01-01", "not a date"},
      {"[elements.A]", "given twice"},
      {"[elements.'two words']", "cannot be an element's id"},
      {"[elements.empty]", "cannot be defined"},
      {"[element.b]", R"(did you mean "elements"?)"},
      {"[~]", "not valid TOML"},
      {"name = 'caf\xE9'", "save the file as UTF-8"},
      {std::string("\x01\0\x02", 3), "binary data"},
      {repeated("a.", 50'000) + "a = 1", "nested too deeply"},
      {'[' + repeated("'a'.", 50'000) + "a]", "nested too deeply"},
      {"a = " + repeated("[", 100'000), "nested too deeply"},
      {"a = " + repeated("{a=", 100'000), "nested too deeply"},
      {"a = [" + repeated("1,", 600'000) + ']', "too many values"},
  };
  for (const auto& [line, cause] : cases) {
    EXPECT_THAT(mistake("extends = 'classic'\n[elements.a]\n" + line + '\n'),
                AllOf(StartsWith("p.toml:3: "), HasSubstr(cause)));
  }
  EXPECT_THAT(mistake("extends = 'clasic'"), HasSubstr(R"(did you mean "classic"?)"));
  EXPECT_THAT(mistake(""), HasSubstr("no elements"));
}

TEST(PackErrors, DotsInStringsAndCommentsAreNotNesting) {
  const std::string dots(40, '.');
  EXPECT_EQ(mistake("[elements.a] # it's " + dots + "\nname = \"\\\"" + dots +
                    "\"\ndescription = ''''" + dots + "''''' # " + dots),
            "no error");
}

TEST(PackErrors, NeverCarryControlCharacters) {
  EXPECT_EQ(mistake(R"("\u001b[2J\u009b" = 1)").find_first_of("\x1B\x9B"), std::string::npos);
  const Pack pack = value_of(Pack::parse(R"(elements.a.name = "a\u001b[31m\nb")"));
  EXPECT_EQ(pack.info(1).name, "a\uFFFD[31m b");
}

TEST(PackLimits, AreStatedAndExact) {
  const Pack full = value_of(Pack::parse(numbered_elements(kMaxElements - 1)));
  EXPECT_EQ(full.find("e4094"), 4095);
  EXPECT_EQ(mistake(numbered_elements(kMaxElements)),
            "p.toml:4096: too many elements: the limit is 4095");
  const Scratch folder;
  const std::string huge = folder.write("huge.toml", "");
  std::filesystem::resize_file(huge, std::uintmax_t{1} << 33);
  EXPECT_THAT(error_of(Pack::load(huge)), HasSubstr("larger than the limit of 4 MiB"));
}

}  // namespace
}  // namespace scree::test
