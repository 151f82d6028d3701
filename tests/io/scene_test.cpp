#include <gmock/gmock.h>

#include "io/built_in_scenes.h"
#include "scree/save.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

World classic_scene(const std::string& toml, const Overrides& overrides = {}) {
  return value_of(open_scene("pack = 'classic'\n" + toml, overrides)).world;
}

/// Each cell as the first letter of its element.
std::vector<std::string> initials(const World& world) {
  std::vector<std::string> rows(world.size().height);
  for (int y = 0; y < world.size().height; ++y) {
    for (int x = 0; x < world.size().width; ++x) {
      const ElementId element = world.element_at({x, y});
      rows[y] += element == kEmpty ? '.' : world.pack().info(element).id[0];
    }
  }
  return rows;
}

std::vector<std::string> sand_fill(const std::string& size, const std::string& keys) {
  return initials(classic_scene("size = " + size + "\n[[fill]]\nelement = 'sand'\n" + keys));
}

TEST(SceneMap, GivesTheSizeAndHasOneCodePointACell) {
  EXPECT_THAT(initials(classic_scene("legend = { '█' = 'sand', '💧' = 'Water' }\n"
                                     "map = '''\n█💧 █\n\n.💧\n  '''")),
              ElementsAre("sw.s", "....", ".w.."));
}

TEST(SceneMap, LoadsHoweverItWasSavedOrTyped) {
  const World clean = classic_scene("legend = { s = 'sand' }\nmap = '''\n.s.\ns..\n'''\n");
  const Scene untidy = value_of(open_scene(
      "\xEF\xBB\xBFPack = 'CLASSIC'\r\nLEGEND = { s = 'SAND' }\r\nMap = '''\r\n S \r\ns'''"));
  EXPECT_EQ(untidy.world.hash(), clean.hash());
}

TEST(SceneMap, KeepsSymbolsApartThatDifferInCase) {
  EXPECT_THAT(initials(classic_scene("legend = { a = 'sand', A = 'water' }\nmap = 'aA'")),
              ElementsAre("sw"));
}

TEST(SceneMap, IsScaledAndPlaced) {
  EXPECT_THAT(initials(classic_scene("size = [6, 3]\nlegend.s = 'sand'\nmap = '.s'\n"
                                     "map_scale = 2\nmap_at = [1, '100%-2']")),
              ElementsAre("......", "...ss.", "...ss."));
}

TEST(SceneFill, GoesOverTheMapInOrderAndIsCutToTheWorld) {
  EXPECT_THAT(initials(classic_scene(R"(legend.s = "sand"
map = "sss..."
fill = [{ element = "water", rect = [1, -5, 3, 99] }, { element = "empty", rect = [2, 0, 1, 1] },
        { element = "fire", rect = [3, 0, 2, 1], replace = "empty" }])")),
              ElementsAre("sw.wf."));
}

TEST(SceneFill, DrawsShapes) {
  EXPECT_THAT(sand_fill("[7, 5]", "shape = 'ellipse'"),
              ElementsAre(".sssss.", "sssssss", "sssssss", "sssssss", ".sssss."));
  EXPECT_THAT(sand_fill("[5, 3]", "line = [[0, 0], [2, 2], [4, 2]]"),
              ElementsAre("s....", ".s...", "..sss"));
  EXPECT_THAT(sand_fill("[5, 5]", "line = [[-9, 2], [99, 2]]\nthickness = 3"),
              ElementsAre(".....", "sssss", "sssss", "sssss", "....."));
  EXPECT_THAT(sand_fill("[8, 2]", "polygon = [[0, 2], [4, 0], [8, 2]]"),
              ElementsAre("...ss...", ".ssssss."));
}

TEST(SceneFill, SetsTemperatureAndTint) {
  const World world = value_of(open_scene("size = [1, 1]\n[[fill]]\nelement = 'water'\n"
                                          "temperature = 80\ntint = '#010203'"))
                          .world;
  EXPECT_NEAR(world.temperature_at({0, 0}), 80, 0.01);
  EXPECT_EQ(world.tint_at({0, 0}), (Color{1, 2, 3}));
}

TEST(BuiltInScenes, AllLoadAndSayWhatTheyAre) {
  const std::vector<BuiltInScene> scenes = built_in_scenes();
  EXPECT_EQ(scenes.front().name, io::kWelcomeScene);
  EXPECT_THAT(scenes.front().caption.hint, HasSubstr("wood"));
  for (const BuiltInScene& scene : scenes) {
    EXPECT_EQ(value_of(load_scene(scene.name)).caption, scene.caption);
    EXPECT_FALSE(scene.caption.title.empty() || scene.caption.description.empty()) << scene.name;
  }
  EXPECT_THAT(error_of(load_scene("dam-brake")), HasSubstr(R"(did you mean "dam-break"?)"));
}

TEST(BuiltInScenes, OfTheBenchmarkScaleExactly) {
  const auto at_size = [](const char* name, Size size) {
    return value_of(built_in_scene(name, {.pack = value_of(Pack::load("classic")), .size = size}))
        .world;
  };
  EXPECT_THAT(initials(at_size("forest-fire", {2, 5})), ElementsAre("..", "ff", "ww", "ww", "ww"));
  EXPECT_THAT(initials(at_size("dam-break", {4, 2})), ElementsAre("ww..", "ww.."));
  EXPECT_THAT(initials(at_size("settled", {1, 4})), ElementsAre(".", ".", "s", "s"));
  EXPECT_NEAR(at_size("sand-rain", {400, 200}).counts()[1], 20'000, 400);
  const std::vector<std::int64_t> mix = at_size("mix", {400, 200}).counts();
  EXPECT_NEAR(mix[1], 18'000, 450);
  EXPECT_NEAR(mix[2], 18'000, 450);
}

TEST(SceneOverrides, TakeThePlaceOfTheFile) {
  const Pack pack = value_of(Pack::parse("[elements.tar]"));
  const World world = value_of(open_scene("pack = 'absent.toml'\nseed = 1\nlegend.t = 'tar'\n"
                                          "map = 'ttt'",
                                          {.pack = pack, .size = Size{2, 2}, .seed = 9}))
                          .world;
  EXPECT_THAT(initials(world), ElementsAre("tt", ".."));
  EXPECT_EQ(world.seed(), 9);
}

TEST(ScenePack, IsReadByPathOnlyIfTheSceneWas) {
  const Scratch folder;
  const std::string pack = folder.write("packs/tar.toml", "[elements.tar]");
  const std::string path = folder.write("my scènes/a.toml", "pack = '../packs/tar.toml'");
  EXPECT_TRUE(value_of(load_scene(path)).world.pack().find("tar"));
  for (const std::string& text :
       {contents(path), "pack = '" + pack + "'", "pack.extends = '" + pack + "'"}) {
    EXPECT_THAT(error_of(open_scene(text, {}, path)), HasSubstr("only a built-in pack"));
  }
}

TEST(WrittenScene, ReadsBackWithItsCaptionSeedAndPack) {
  World world = value_of(built_in_scene("welcome", {.seed = UINT64_MAX})).world;
  world.step(20);
  const Caption caption{"A \"title\"", "'''", "Go"};
  const std::string text = write_scene(world, caption);
  const Scene again = value_of(open_scene(text));
  EXPECT_EQ(initials(again.world), initials(world));
  EXPECT_EQ(again.world.seed(), UINT64_MAX);
  EXPECT_EQ(again.caption, caption);
  EXPECT_TRUE(write_scene(again.world, caption) == text);
}

TEST(WrittenScene, CarriesAPackOfMoreElementsThanThereAreLetters) {
  std::string toml = "extends = 'standard'\n";
  for (int i = 0; i < 200; ++i) toml += "[elements.e" + std::to_string(i) + "]\n";
  const Pack pack = value_of(Pack::parse(toml));
  World world = value_of(World::create(pack, {.size = {pack.size(), 1}}));
  for (int i = 0; i < pack.size(); ++i) world.paint({i, 0}, {static_cast<ElementId>(i)});
  const World again = value_of(open_scene(write_scene(world))).world;
  EXPECT_EQ(again.pack().tables().source, pack.tables().source);
  for (int i = 0; i < pack.size(); ++i) ASSERT_EQ(again.element_at({i, 0}), i);
}

TEST(SceneErrors, GiveTheFileTheLineAndTheCause) {
  struct Case {
    std::string toml;
    int line;
    std::string cause;
  };
  const std::string fill = "[[fill]]\nelement = 'sand'\n";
  const std::vector<Case> cases{
      {"\nsise = [1, 1]", 2, R"(did you mean "size"?)"},
      {"size = [0, 1]", 1, "from 1 to 16384"},
      {"size = [16384, 16384]", 1, "8192x8192"},
      {"size = '9x4'", 1, "[width, height]"},
      {"seed = -1", 1, "0 or more"},
      {"pack = 'standerd'", 1, R"(did you mean "standard"?)"},
      {"legend = { s = 'snad' }", 1, R"(did you mean "sand"?)"},
      {"legend = { ab = 'sand' }", 1, "one character"},
      {"legend = { '.' = 'sand' }", 1, "always the empty cell"},
      {"map = '''\n..\n.x\n..\n'''", 3, R"("x" in column 2)"},
      {"map = '''\n.\n\t.'''", 3, "a tab"},
      {"map = ''", 1, "the map is empty"},
      {"map = '" + std::string(20'000, '.') + "'", 1, "too large"},
      {"size = [1, 1]\nlegend.s = 'sand'\nmap = '.s'", 3, "needs a size of [2, 1]"},
      {"\n[[fill]]\nchance = 1", 2, R"(needs the key "element")"},
      {fill + "chance = 1.5", 3, "from 0 to 1"},
      {fill + "temperature = -300", 3, "from -273 to 6000"},
      {fill + "rect = [0, 0, -1, 1]", 3, "not -1"},
      {fill + "rect = [0, 0, '1/2', 1]", 3, R"(such as "50%")"},
      {fill + "rect = [0, 0, 1]", 3, "[x, y, width, height]"},
      {fill + "line = [0, 0, 1, 1]", 3, "[x, y] points"},
      {fill + "shape = 'box'\nline = [[0, 0], [1, 1]]", 1, "one shape"},
      {"fill = [" + repeated("{element='sand', line=[[0,0],[32000,0]], thickness=256},", 9) + ']',
       1, "draw too much"},
      {"[elements.oil]", 1, "a pack of elements, not a world"},
      {"# nothing", 1, "empty"},
  };
  for (const Case& each : cases) {
    EXPECT_THAT(
        error_of(open_scene(each.toml, {}, "s.toml")),
        AllOf(StartsWith("s.toml:" + std::to_string(each.line) + ": "), HasSubstr(each.cause)));
  }
}

}  // namespace
}  // namespace scree::test
