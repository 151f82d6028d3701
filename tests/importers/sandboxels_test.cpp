#include "importers/css_color.h"
#include "importers/imported.h"
#include "importers/sandboxels_packing.h"

namespace scree::test {
namespace {

std::string sbxls(const std::string& grid, const std::string& config = R"("border":0)",
                  const std::string& version = "sb7") {
  return R"({"meta":{"saveVersion":")" + version + R"(","name":"Hut"},"saveConfig":{)" + config +
         R"(},"pixelMap":)" + grid + R"(,"codes":{"A":"element","B":"wood","À":"temp"}})";
}

/// One column.
std::string column_of(const std::vector<std::string>& elements) {
  std::string cells;
  for (const std::string& name : elements) cells += R"({"element":")" + name + "\"},";
  return sbxls("[[" + cells + "0]]");
}

TEST(Sandboxels, ReadsColumnsWithTheirTemperaturesAndColours) {
  const Import import = imported(sbxls(R"([[0,{"element":"sand","temp":-40,"dir":[1,{}]}],
      [{"color":"#102030","element":"glass"},null,{"element":"magma"}]])"));
  const World& world = import.scene.world;
  EXPECT_EQ(import.scene.caption.title, "Hut");
  EXPECT_EQ(world.size(), (Size{2, 3}));
  EXPECT_EQ(id_at(import, {0, 1}), "sand");
  EXPECT_NEAR(world.temperature_at({0, 1}), -40, 0.01);
  EXPECT_EQ(tint_at(world, {0, 1}), -1);
  EXPECT_EQ(tint_at(world, {1, 0}), 0x102030);
  EXPECT_EQ(id_at(import, {1, 2}), "lava");
  EXPECT_GT(world.temperature_at({1, 2}), 700) << "with none given, it has its element's own";
}

TEST(Sandboxels, ReadsAPackedGridWhoseCodesComeLast) {
  const Import import = imported(sbxls(R"("[[0³,¶A»B\"§À¼99§color»º1×,3ªA»B®0°]]")"));
  EXPECT_EQ(import.scene.world.size(), (Size{2, 10}));
  EXPECT_EQ(import.report.source_counts, (Counts{{"wood", 2}}));
  EXPECT_NEAR(import.scene.world.temperature_at({0, 4}), 99, 0.01);
  EXPECT_EQ(tint_at(import.scene.world, {0, 4}), 0x010003);
}

TEST(Sandboxels, ExpandsTokensWithinTokens) {
  EXPECT_EQ(value_of(importers::unpack_sandboxels("¾¦¤½¡ªºé", 2)),
            R"x(":true,""},{"element":"],[},:false)"},{"rgb(é)x");
  EXPECT_EQ(value_of(importers::unpack_sandboxels("ªº×", 1)), "ªº,0");
}

TEST(Sandboxels, LoadsHoweverItWasSaved) {
  const std::string clean = column_of({"sand"});
  std::string utf16 = "\xFF\xFE";
  for (const char c : clean.substr(0, clean.find(",\"codes")) + '}') utf16 += {c, '\0'};
  for (const std::string& file : {"\xEF\xBB\xBF" + clean, "\r\n " + clean + "\r\n", utf16}) {
    EXPECT_EQ(imported(file).report.source_counts, (Counts{{"sand", 1}}));
  }
}

TEST(Sandboxels, TakesNumbersThatAreWrittenAsText) {
  const Import import =
      imported(sbxls(R"([[0,{"element":"iron","temp":"150.5"}]])", R"("border":"0")"));
  EXPECT_EQ(id_at(import, {0, 0}), "empty");
  EXPECT_NEAR(import.scene.world.temperature_at({0, 1}), 150.5, 0.01);
}

TEST(Sandboxels, HasACounterpartForWhatPlayersBuildWith) {
  const Import import =
      imported(column_of({"glass", "wall", "rock", "concrete", "rock_wall", "wood", "brick",
                          "steel", "water", "dirt", "skin", "wire", "pipe", "plant", "grass"}));
  EXPECT_EQ(import.report.unmapped, Counts{});
}

TEST(Sandboxels, BuildsTheBorderWhereTheGridHasRoomForIt) {
  const auto walls = [](const std::string& config, const std::string& version) {
    const World world = imported(sbxls("[[0,0,0],[0,0,0],[0,0,0]]", config, version)).scene.world;
    return world.counts()[*world.pack().find("wall")];
  };
  EXPECT_EQ(walls(R"("width":2,"height":2)", "sb7"), 8);
  EXPECT_EQ(walls(R"("width":3,"height":3,"border":1)", "sb2"), 5);
  EXPECT_EQ(walls(R"("width":2,"height":2,"border":0)", "sb4"), 0);
}

TEST(Sandboxels, MapsNamesAndFamilies) {
  const Import import = imported(column_of(
      {"molten_iron", "molten_tuff", "cherry_ice", "rock", "led_r", "led", "empty", "cement"}));
  EXPECT_EQ(id_at(import, {0, 0}), "molten_iron");
  EXPECT_EQ(id_at(import, {0, 1}), "lava");
  EXPECT_EQ(id_at(import, {0, 2}), "ice");
  EXPECT_EQ(id_at(import, {0, 3}), "gravel");
  EXPECT_EQ(id_at(import, {0, 7}), "wet_concrete");
  EXPECT_EQ(import.report.source_counts.at("led"), 2);
  EXPECT_EQ(import.report.unmapped, (Counts{{"empty", 1}}));
}

TEST(Sandboxels, GivesEveryElementOfAModAStandIn) {
  std::vector<std::string> names{"a b", "a-b", R"(\"]\n\u001b)"};
  for (int i = 0; i < 150; ++i) names.push_back("mod" + std::to_string(i));
  const Import import = imported(column_of(names));
  EXPECT_EQ(import.report.unmapped.size(), 153);
  EXPECT_EQ(import.scene.world.counts()[kEmpty], 1);
  EXPECT_EQ(id_at(import, {0, 0}), "stand_in_a_b");
  EXPECT_EQ(id_at(import, {0, 1}), "stand_in_a_b_2");
  EXPECT_EQ(id_at(import, {0, 152}), "stand_in");
  EXPECT_THAT(describe(import.report), HasSubstr("\n53 others\t53"));
  EXPECT_THAT(describe(import.report), testing::Not(HasSubstr("\x1B")));
}

TEST(Sandboxels, ReportsWhatPipesCarryAndThatModsAreNotLoaded) {
  const Import import =
      imported(sbxls(R"([[{"element":"pipe","con":{"element":"oil","temp":90}}]])",
                     R"("border":0,"mods":["more.js"])"));
  EXPECT_EQ(import.report.source_counts, (Counts{{"pipe", 1}}));
  EXPECT_EQ(import.report.stacked, (Counts{{"oil", 1}}));
  EXPECT_NEAR(import.scene.world.temperature_at({0, 0}), 20, 0.01);
  EXPECT_THAT(describe(import.report), HasSubstr("mods, which are not loaded"));
}

TEST(Sandboxels, CarriesOverItsAirItsEdgesAndWhatClonersMake) {
  const Import import =
      imported(sbxls(R"([[0,0,0],[0,{"element":"cloner","clone":"salt_water"},0],[0,0,0]])",
                     R"("voidY":true,"settings":{"airtemp":"-15"})"));
  const World& world = import.scene.world;
  EXPECT_EQ(world.air_temperature(), -15);
  EXPECT_NEAR(world.temperature_at({1, 1}), -15, 0.01);
  EXPECT_TRUE(world.is_open(Side::kDown) && !world.is_open(Side::kLeft));
  EXPECT_EQ(id_at(import, {1, 2}) + ' ' + id_at(import, {0, 1}), "empty wall");
  EXPECT_EQ(world.setting_at({1, 1}), *world.pack().find("brine"));
}

TEST(Sandboxels, LetsAGroupFallAsOneAndAllElseStand) {
  const std::string empty = "[0,0,0,0,0,0,0,0,0,0,0,0]";
  const std::string member =
      R"([0,{"element":"iron","_r":1},{"element":"iron","_r":1},0,0,0,0,0,0,0,0,0])";
  const std::string post =
      R"([0,{"element":"gold"},{"element":"gold"},{"element":"sand"},0,0,0,0,0,0,0,0])";
  Import import = imported(sbxls('[' + empty + ',' + member + ',' + member + ',' + member + ',' +
                                 post + ',' + empty + ']'));
  import.scene.world.step(200);
  EXPECT_EQ(id_at(import, {2, 11}) + ' ' + id_at(import, {2, 1}), "iron empty");
  EXPECT_EQ(id_at(import, {4, 1}), "gold");
}

TEST(Sandboxels, MakesOnePersonOfAHeadAndABody) {
  const Import import = imported(column_of({"head", "body"}));
  EXPECT_EQ(id_at(import, {0, 0}) + ' ' + id_at(import, {0, 1}), "empty human");
  EXPECT_EQ(import.report.unmapped, Counts{});
}

TEST(Sandboxels, KeepsASolidStandingAtTheHeatThatItWasSavedAt) {
  for (const char* name : {"porcelain", "insulation", "pipe", "glass", "concrete", "plastic"}) {
    Import import =
        imported(sbxls(std::string(R"([[0,{"temp":1450,"element":")") + name + "\"},0,0]]"));
    const std::string id = id_at(import, {0, 1});
    import.scene.world.step(600);
    EXPECT_EQ(id_at(import, {0, 1}), id) << name;
  }
}

TEST(Sandboxels, RefusesByNameWhatItCannotRead) {
  const std::pair<std::string, std::string> cases[] = {
      {sbxls("[[0]]", "", "sb8"), "theirs: this Sandboxels save is of version \"sb8\""},
      {sbxls("[[0]]", "", "sb10"), "too new"},
      {sbxls("[[0]]", "", "sb0"), "too old"},
      {sbxls("[[0]]", "", "sb"), "is unknown"},
      {R"({"name":"a package"})", "not a Sandboxels save"},
      {"{\n\"a\":\n,}", "theirs:3: this cannot be read as a Sandboxels save: it is not valid JSON"},
      {sbxls("[[0]]").substr(0, 50), "truncated"},
      {sbxls(R"("[[0")"), "once its pixelMap is unpacked, it is truncated"},
      {sbxls("[]"), "not a grid"},
      {sbxls("[0]"), "not a grid"},
      {sbxls(R"([["sand"]])"), "not a grid"},
      {sbxls(std::string(100'000, '[')), "nested too deeply"},
      {sbxls('"' + std::string(100'000, '[') + '"'), "nested too deeply"},
      {sbxls("\"[[0" + repeated("°", 2000) + "]]\""), "16384"},
  };
  for (const auto& [file, cause] : cases) EXPECT_THAT(refusal(file), HasSubstr(cause));
  EXPECT_THAT(error_of(importers::unpack_sandboxels(repeated("°", 4'000'000), 7)),
              HasSubstr("limit of 64 MiB"));
}

TEST(CssColor, ComesInEveryNotation) {
  using importers::parse_css_color;
  for (const char* css :
       {"#F80", "#ff8800", "#ff880040", "rgb(255,136,0)", "RGB( 300 136.4 -9 )",
        "rgba(100%, 136, 0, .5)", "hsl(32, 100%, 50%)", "hsl(-328deg 100% 50%)"}) {
    EXPECT_EQ(parse_css_color(css), (Color{255, 136, 0})) << css;
  }
  EXPECT_EQ(parse_css_color("hsl(210,50%,25%)"), (Color{32, 64, 96}));
  for (const char* css : {"", "#12", "#ggg", "rgb(1,2)", "rgb(NaN,0,0)", "url(a)"}) {
    EXPECT_EQ(parse_css_color(css), std::nullopt) << css;
  }
}

}  // namespace
}  // namespace scree::test
