// Packs, scenes, links, autosaves and settings as version 1 wrote them, and the names they use.
#include <gmock/gmock.h>

#include <sstream>

#include "editor/editor.h"
#include "io/native/link.h"
#include "pack/tables.h"
#include "support/results.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

std::vector<std::string> words_of(const std::string& text) {
  std::vector<std::string> words;
  std::istringstream stream(text);
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

/// Each cell as the first letter of its element, and a line to a row.
std::string initials(const World& world) {
  std::string text;
  for (int y = 0; y < world.size().height; ++y) {
    for (int x = 0; x < world.size().width; ++x) {
      const ElementId element = world.element_at({x, y});
      text += element == kEmpty ? '.' : world.pack().info(element).id[0];
    }
    text += '\n';
  }
  return text;
}

TEST(Version1, ASceneAndItsPackOpenWithEveryKey) {
  const Scene scene = value_of(load_scene(SCREE_VERSION1 "scene.toml"));
  EXPECT_EQ(scene.caption, (Caption{"Version 1", "Every key.", "Opens for ever"}));
  EXPECT_EQ(initials(scene.world),
            "iiiiii....wwwww.\n"
            "ii.......wwwwwww\n"
            ".........ggggggg\n"
            ".........wwwwwww\n"
            ".bb..ss...wwwww.\n"
            ".bb..ss.........\n"
            "................\n"
            "ssssssssssssssss\n");
  EXPECT_EQ(scene.world.seed(), 7);
  EXPECT_NEAR(scene.world.temperature_at({0, 7}), 80, 0.01);
  EXPECT_NEAR(scene.world.temperature_at({5, 4}), 40, 0.01);
  EXPECT_EQ(scene.world.tint_at({0, 7}), (Color{0xE8, 0xB8, 0x5C}));
}

// A save holds only the keys that its pack set.
TEST(Version1, AKeyThatIsLeftOutMeansWhatItDid) {
  const Pack pack =
      value_of(Pack::parse("[elements]\nsolid = {}\npowder.movement = 'powder'\n"
                           "liquid.movement = 'liquid'\ngas.movement = 'gas'"));
  std::vector<std::pair<int, int>> weights;
  for (int id = 1; id < pack.size(); ++id) {
    const detail::Element& element = pack.tables().elements[id];
    weights.emplace_back(element.density, element.dispersion);
    EXPECT_EQ(element.info.color, (Color{160, 160, 160}));
    EXPECT_EQ(std::tuple(element.jitter, element.max_speed, element.repose, element.max_lifetime),
              std::tuple(0, 1, 45, 0));
    EXPECT_EQ(element.heat_capacity, 2 * detail::kUnitCapacity);
    EXPECT_FALSE(element.levels || element.diffuses || element.floats || element.strength);
  }
  EXPECT_EQ(weights, (std::vector<std::pair<int, int>>{{255, 0}, {150, 0}, {100, 3}, {2, 2}}));
}

TEST(Version1, EveryBuiltInNameIsStillThere) {
  const Pack then = value_of(load_scene(SCREE_VERSION1 "save.scree")).world.pack();
  const Pack standard = value_of(Pack::load("standard"));
  const Pack classic = value_of(Pack::load("classic"));
  for (int number = 1; number < then.size(); ++number) {
    const detail::Element& element = then.tables().elements[number];
    const std::optional<ElementId> now = standard.find(element.info.id);
    ASSERT_TRUE(now) << element.info.id;
    EXPECT_THAT(standard.tables().elements[*now].tags, testing::IsSupersetOf(element.tags));
    EXPECT_TRUE(number > 7 || classic.find(element.info.id)) << element.info.id;
  }
  for (const std::string& name : words_of(
           "welcome chimney fireworks garden half-adder hourglass quarry-blast still thermostat "
           "three-rods u-tube volcano water-cycle cauldron dam-break everything forest-fire mix "
           "sand-rain settled")) {
    EXPECT_EQ(error_of(built_in_scene(name, {.size = Size{8, 8}})), "no error") << name;
  }
}

TEST(Version1, ALinkOpens) {
  const Scene scene =
      value_of(open_scene(value_of(io::read_link(contents(SCREE_VERSION1 "link.txt")))));
  EXPECT_EQ(scene.caption.title, "A link");
  EXPECT_EQ(initials(scene.world), "sw.w\n");
}

editor::Editor editor_with(const std::string& settings) {
  return {{.settings = settings}, {value_of(built_in_scene("welcome"))}};
}

TEST(Version1, AnAutosaveIsListedAndGoesOnWithItsFile) {
  editor::Editor game = editor_with("");
  game.list_kept("1-1", contents(SCREE_VERSION1 "autosave.card"));
  EXPECT_EQ(game.list(editor::List::kKeptWorlds).at(0).label, "Last year");
  EXPECT_EQ(game.thumbnail(editor::List::kKeptWorlds, "1-1").size, (Size{2, 1}));
  ASSERT_TRUE(game.open_kept("1-1", contents(SCREE_VERSION1 "save.scree")));
  EXPECT_TRUE(game.readout().unsaved);
  game.run("save");
  EXPECT_EQ(game.take_requests().back().location, "/worlds/last year.scree");
}

TEST(Version1, SettingsAndKeysStillHold) {
  editor::Editor game = editor_with(contents(SCREE_VERSION1 "settings.txt"));
  std::vector<std::string> on;
  for (const editor::Item& command : game.list(editor::List::kCommands)) {
    if (command.checked.value_or(false)) on.push_back(command.id);
  }
  EXPECT_THAT(
      on, testing::IsSupersetOf({"view_flat", "reduced_motion", "outline_shapes", "spare_matter"}));
  EXPECT_EQ(game.list(editor::List::kRecentElements).at(0).id, "wood");
  EXPECT_FALSE(game.key({"KeyC", "c"}));
  game.key({"KeyQ", "q"});
  EXPECT_TRUE(game.readout().paused);
}

// It is what a page shows that names a pack and no scene.
TEST(Version1, TheWelcomeSceneOpensWithTheClassicPack) {
  const Scene scene =
      value_of(built_in_scene("welcome", {.pack = value_of(Pack::load("classic"))}));
  EXPECT_GT(scene.world.counts()[*scene.world.pack().find("wood")], 0);
}

}  // namespace
}  // namespace scree::test
