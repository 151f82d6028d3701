// Packs as people type them: what is taken, what gets a warning, and how a refusal names its cause.
#include <gmock/gmock.h>

#include "pack/source.h"
#include "pack/warnings.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

using Slips = std::vector<std::pair<std::string, std::string>>;

/// `lines` start on line 3.
Result<Pack> goo_with(const std::string& lines) {
  return Pack::parse("extends = 'standard'\n[elements.goo]\n" + lines + '\n');
}

const detail::Element& goo_of(const Pack& pack) {
  return pack.tables().elements[*pack.find("goo")];
}

std::vector<std::string> warnings_on_goo(const std::string& lines) {
  std::vector<std::string> described;
  for (const Error& warning : detail::find_warnings(value_of(goo_with(lines)))) {
    described.push_back(warning.describe());
  }
  return described;
}

TEST(PackSlips, ThatAreLegalGetAWarningWithTheFix) {
  for (const auto& [line, fix] : Slips{
           {"tags = ['tag:metal']", R"(write "metal" here)"},
           {"tags = ['metals']", R"(did you mean "metal"?)"},
           {"tags = ['wet', 'Metallic']", R"(did you mean "metal"?)"},
           {"tags = 'metal, organic'", R"(write several as ["metal", "organic"])"},
           {"color = [1.0, 0.0, 0.0]", "did you mean [255, 0, 0]?"},
           {"color = [0, 1, 1]", "did you mean [0, 255, 255]?"},
       }) {
    EXPECT_THAT(warnings_on_goo(line), ElementsAre(AllOf(StartsWith("line 3: "), HasSubstr(fix))));
  }
  EXPECT_EQ(goo_of(value_of(goo_with("color = [1.0, 0.0, 0.0]"))).info.color, (Color{1, 0, 0}));
}

TEST(PackSlips, AreNotSeenWhereThereAreNone) {
  for (const std::string lines :
       {"tags = ['metal', 'hot', 'mine']", "color = [0, 0, 0]", "color = [1.0, 2.0, 0.0]",
        "tags = 'metals'\n[[reactions]]\nbetween = ['tag:Metals', 'oil']\ninto = ['fire', "
        "'same']"}) {
    EXPECT_THAT(warnings_on_goo(lines), IsEmpty()) << lines;
  }
}

TEST(PackSlips, ThatAreRefusedNameTheirCause) {
  for (const auto& [line, cause] : Slips{
           {"burning = True", "true or false, in lower case"},
           {"burning = yes # it is", "true or false, in lower case"},
           {"gate = { toward = 'up', inverts = FALSE }", "true or false, in lower case"},
           {"temperature = −40", "typographic minus"},
           {"blows = [–1, 0] # it’s a fan", "typographic minus"},
           {"flammability = 50%", "a chance is a number such as 0.5"},
           {"flammability = 0,5", "write a number as 0.5"},
           {"```toml", "lines of backticks"},
           {"flammability = .5", "write a number as 0.5"},
           {"name = „Goo“", "straight quotes"},
           {"name = \"Goo”", "straight quotes"},
           {"color = [0.5, 0.2, 1.0]", "did you mean [128, 51, 255]?"},
           {"burns_into = 'air'", R"(the empty cell is called "empty")"},
           {"burns_into = 'Nothing'", R"(the empty cell is called "empty")"},
           {"burns_into = ''", R"(the empty cell is called "empty")"},
           {"burns_into = 'gasoline'", R"(did you mean "petrol"?)"},
           {"burns_into = 'dynamit'", R"(did you mean "tnt"?)"},
           {"temperature = -273.2", "from -273 to 6000"},
           {"aliases = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i']", "the limit is 8"},
       }) {
    EXPECT_THAT(error_of(goo_with(line)), AllOf(StartsWith("line 3: "), HasSubstr(cause)));
  }
}

TEST(PackSlips, AbsoluteZeroIsTheColdest) {
  EXPECT_EQ(goo_of(value_of(goo_with("temperature = -273.15"))).temperature,
            goo_of(value_of(goo_with("temperature = -273"))).temperature);
}

TEST(PackSlips, AnElementGoesByItsNameEvenFurtherDown) {
  for (const auto& [name, id] : Slips{{"Dry Ice", "dry_ice"},
                                      {"dry-ice", "dry_ice"},
                                      {"dry\u00A0ice", "dry_ice"},
                                      {"Fan right", "fan"},
                                      {"green slime", "z"},
                                      {"Salt", "salt"}}) {
    const Pack pack = value_of(goo_with("burns_into = '" + name + "'\n[elements.z]\n" +
                                        "name = 'Green Slime'\n[elements.y]\nname = 'Salt'"));
    EXPECT_EQ(goo_of(pack).burns_into, pack.find(id)) << name;
  }
}

TEST(Aliases, OfTheStandardPackEachMeanOneElementThatIsListed) {
  const Pack pack = value_of(Pack::load("standard"));
  EXPECT_THAT(pack.info(*pack.find("aluminium")).aliases, ElementsAre("aluminum"));
  for (int number = 1; number < pack.size(); ++number) {
    const ElementInfo& info = pack.info(static_cast<ElementId>(number));
    for (const std::string& alias : info.aliases) {
      EXPECT_EQ(detail::find_named(pack.tables(), alias), number) << alias;
      EXPECT_FALSE(info.hidden) << alias;
    }
  }
}

TEST(Aliases, CostAnOlderPackNoWarningAndNoneOfItsIds) {
  EXPECT_THAT(warnings_on_goo("[elements.spring]\nemit_chance = 0.5"), IsEmpty());
  const Pack pack = value_of(goo_with("[elements.bomb]"));
  EXPECT_EQ(detail::find_named(pack.tables(), "Bomb"), pack.find("bomb"));
}

TEST(PackLimits, AChainHoldsSeventeenPacks) {
  const Scratch folder;
  std::vector<std::string> paths{folder.write("1.toml", "[elements.a]")};
  for (int length = 2; length <= 18; ++length) {
    paths.push_back(folder.write(std::to_string(length) + ".toml",
                                 "extends = '" + std::to_string(length - 1) + ".toml'"));
  }
  EXPECT_EQ(error_of(Pack::load(paths[16])), "no error");
  EXPECT_THAT(error_of(Pack::load(paths[17])), HasSubstr("the limit is a chain of 17"));
  EXPECT_THAT(contents(SCREE_SOURCE "/docs/packs.md"), HasSubstr("`extends` | 17 packs"));
}

}  // namespace
}  // namespace scree::test
