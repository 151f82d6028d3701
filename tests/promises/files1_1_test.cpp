// Scenes, packs and settings as version 1.1 wrote them, the names that it gave, and its C header.
#include <gmock/gmock.h>

#include <regex>
#include <sstream>

#include "editor/settings.h"
#include "grid/grid.h"
#include "scree/save.h"
#include "support/results.h"
#include "support/scratch.h"

namespace scree::test {
namespace {

TEST(Version1Point1, ASceneOpensWithEveryNewKey) {
  Scene scene = value_of(load_scene(SCREE_VERSION1_1 "scene.toml"));
  World& world = scene.world;
  EXPECT_THAT(scene.warnings, testing::IsEmpty());
  EXPECT_TRUE(scene.caption.paused);
  EXPECT_EQ(std::tuple(world.liquids(), world.solids(), world.time_of_day()),
            std::tuple(Liquids::kQuick, Solids::kFall, TimeOfDay::kNight));
  EXPECT_TRUE(world.is_open(Side::kUp) && world.is_open(Side::kLeft) &&
              !world.is_open(Side::kDown));
  EXPECT_EQ(world.air_temperature(), 5);
  EXPECT_EQ(world.element_at({2, 10}), world.pack().find("wood"));
  EXPECT_EQ(world.pin_at({7, 10}), Pin::kAxle);
  EXPECT_NEAR(world.dissolved().at(0).cells, 0.8, 0.01);
  EXPECT_EQ(world.setting_at({34, 23}), 50);
  EXPECT_EQ(world.facing_at({38, 23}), Side::kLeft);

  // That save was made from this scene, and does not follow the pack's tuning.
  const Scene saved = value_of(load_scene(SCREE_VERSION1_1 "classroom.scree"));
  const auto classroom_of = [](const World& any) {
    std::vector<std::string> lists;
    any.grid().records().for_each_encoded([&](std::string_view name, const std::string& bytes) {
      if (name == detail::Sign::kListName || name == detail::Arrow::kListName ||
          name == detail::Instrument::kListName) {
        lists.push_back(bytes);
      }
    });
    return lists;
  };
  EXPECT_THAT(classroom_of(world), testing::SizeIs(3));
  EXPECT_EQ(classroom_of(world), classroom_of(saved.world));
  const detail::Lesson& lesson = world.grid().records().get<detail::Lesson>()[0];
  EXPECT_EQ(lesson.ending, "Warm at last.");
  EXPECT_THAT(lesson.steps, testing::SizeIs(2));

  world.step();
  EXPECT_NEAR(world.velocity_at({6, 2}).x, 1, 0.05);
}

TEST(Version1Point1, APackOfPicturesStillPlaysTheGameOfLife) {
  World world =
      value_of(World::create(value_of(Pack::load(SCREE_VERSION1_1 "pack.toml")), {.size = {9, 9}}));
  const ElementId life = world.pack().find("life").value();
  world.fill({3, 4, 3, 1}, {life});
  world.step();
  EXPECT_EQ(world.counts()[life], 3);
  EXPECT_EQ(world.element_at({4, 3}), life);
}

TEST(Version1Point1, TheStandardPackLeavesRoomForSixSolutions) {
  EXPECT_GE(detail::kMaxSolutions - std::ssize(value_of(Pack::load("standard")).tables().solutions),
            6);
}

TEST(Version1Point1, SettingsStillHold) {
  const auto settings = editor::Settings::parse(contents(SCREE_VERSION1_1 "settings.txt"));
  EXPECT_TRUE(settings.loose);
  EXPECT_EQ(settings.degrees, decltype(settings.degrees)::kKelvin);
  EXPECT_EQ(settings.language, "pt_BR");
  EXPECT_THAT(settings.favourites, testing::ElementsAre("honey", "laser"));
}

TEST(Version1Point1, EveryBuiltInSceneIsStillThere) {
  std::istringstream names(contents(SCREE_VERSION1_1 "scenes.txt"));
  int count = 0;
  for (std::string name; names >> name; ++count)
    EXPECT_EQ(error_of(built_in_scene(name, {.size = Size{8, 8}})), "no error") << name;
  EXPECT_GT(count, 60);
}

std::string without_comments_or_spaces(const std::string& file) {
  std::string text = contents(file);
  for (std::size_t at = 0; (at = text.find("/*")) != std::string::npos;)
    text.erase(at, text.find("*/", at) + 2 - at);
  std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
  return text;
}

// Programs that were compiled against it must go on running, so only an enum may grow.
TEST(Version1Point1, TheCHeaderKeepsEveryDeclaration) {
  const std::string now = without_comments_or_spaces(SCREE_C_HEADER);
  const std::string then = without_comments_or_spaces(SCREE_VERSION1_1 "scree_h.txt");
  const std::regex declaration(R"(typedefstruct\{[^}]*\}\w+;|enum\{[^}]*|SCREE_API\w[^;#]*;)");
  int count = 0;
  for (std::sregex_iterator next(then.begin(), then.end(), declaration), end; next != end;
       ++next, ++count) {
    EXPECT_NE(now.find(next->str()), std::string::npos) << next->str();
  }
  EXPECT_GT(count, 50);
}

}  // namespace
}  // namespace scree::test
