// A world's settings and a fill's velocity, in scenes, saves and links.
#include <gmock/gmock.h>

#include "io/native/link.h"
#include "io/save/save_file.h"
#include "scree/save.h"
#include "support/results.h"

namespace scree::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string kPackLine =
    "pack.elements = { water = { movement = 'liquid', flows = true }, stone = {} }\n";
const std::string kJet = "[[fill]]\nelement = 'water'\nrect = [1, 1, 2, 2]\nvelocity = [2, -1.5]\n";

World world_of(const std::string& bytes, const Overrides& overrides = {}) {
  return value_of(open_scene(bytes, overrides)).world;
}

std::vector<std::string> warnings_in(const std::string& toml) {
  const Scene scene = value_of(open_scene(toml));
  std::vector<std::string> lines;
  lines.reserve(scene.warnings.size());
  for (const Error& warning : scene.warnings) lines.push_back(warning.describe());
  return lines;
}

TEST(SceneWorld, ChoosesTheLiquidsUnlessOverridden) {
  const std::string quick = kPackLine + "[World]\nLiquids = 'QUICK'";
  EXPECT_EQ(world_of(kPackLine + "[world]").liquids(), Liquids::kFlowing);
  EXPECT_EQ(world_of(quick).liquids(), Liquids::kQuick);
  EXPECT_EQ(world_of(quick, {.liquids = Liquids::kFlowing}).liquids(), Liquids::kFlowing);
  EXPECT_EQ(world_of(kPackLine + "size = [2000, 600]\nworld.liquids = 'flowing'").liquids(),
            Liquids::kFlowing);
}

TEST(SceneWorld, NamesEachMistakeWithItsLine) {
  for (const auto& [toml, words] : std::vector<std::pair<std::string, std::string>>{
           {"[world]\nliquids = 'flowng'", R"(did you mean "flowing"?)"},
           {"[world]\nliquid = 'quick'", R"(did you mean "liquids"?)"},
           {"[world]\nliquids = true", "must be text in quotes"},
           {"seed = 1\n[wrold]", R"(did you mean "world"?)"},
           {"seed = 1\nworld = 'quick'", "must be a table"},
           {"seed = 1\nliquids = 'quick'", R"("liquids" belongs under a line [world])"},
           {"[world]\nsize = [8, 8]", R"("size" belongs above the line [world])"},
           {"[[fill]]\nvelocity = 2", "must be [right, down]"},
           {"[[fill]]\nvelocity = [8, 0]", "from -7 to 7, not 8"},
           {"[[fill]]\nvelocity = [0, nan]", "from -7 to 7"}}) {
    EXPECT_THAT(error_of(open_scene(toml)), AllOf(StartsWith("line 2: "), HasSubstr(words)));
  }
}

TEST(SceneWorld, WarnsOfWhatCanHaveNoEffect) {
  EXPECT_THAT(warnings_in(kPackLine + "[world]\nliquids = 'flowing'\n" + kJet), ElementsAre());
  EXPECT_THAT(warnings_in("pack = 'classic'\n[world]\nliquids = 'flowing'\n" + kJet),
              ElementsAre(StartsWith(R"(line 3: "liquids" has no effect)"),
                          StartsWith(R"(line 7: "velocity" has no effect, since nothing)")));
  EXPECT_THAT(warnings_in(kPackLine + "[[fill]]\nelement = 'stone'\nvelocity = [1, 0]"),
              ElementsAre(StartsWith(R"(line 4: "velocity" has no effect on "stone")")));
}

TEST(SceneWorld, IsWrittenOnlyOnceChosen) {
  World world = world_of(kPackLine + "size = [4, 4]");
  EXPECT_THAT(write_scene(world), Not(HasSubstr("[world]")));
  for (const Liquids liquids : {Liquids::kQuick, Liquids::kFlowing}) {
    world.set_liquids(liquids);
    EXPECT_EQ(world_of(write_scene(world)).hash(), world.hash());
  }
}

TEST(SceneWorld, ThrowsAFillWhicheverTheLiquids) {
  for (const Liquids liquids : {Liquids::kQuick, Liquids::kFlowing}) {
    for (const char* more : {"", "replace = 'empty'"}) {
      const World world = world_of(kPackLine + kJet + more, {.liquids = liquids});
      EXPECT_EQ(world.velocity_at({2, 2}), (Velocity{2, -1.5}));
    }
  }
}

TEST(SavedLiquids, KeepTheChoiceAndTheVelocityInAFileAndALink) {
  for (const Liquids liquids : {Liquids::kQuick, Liquids::kFlowing}) {
    const World world = world_of(kPackLine + kJet, {.liquids = liquids});
    const std::string link = value_of(io::link_fragment(io::abridged_save(world, {})));
    for (const std::string& bytes : {save(world), value_of(io::read_link(link))}) {
      EXPECT_EQ(world_of(bytes).liquids(), liquids);
      EXPECT_EQ(world_of(bytes).hash(), world.hash());
    }
  }
}

TEST(SavedLiquids, LoseTheirFlowIfAnOverrideMakesThemQuick) {
  const std::string bytes = save(world_of(kPackLine + kJet));
  const Size large{2000, 600};
  EXPECT_EQ(world_of(bytes, {.liquids = Liquids::kQuick}).velocity_at({2, 2}), Velocity{});
  EXPECT_EQ(world_of(bytes, {.size = large}).velocity_at({2, 2}), Velocity{});
  EXPECT_EQ(world_of(bytes, {.size = large, .liquids = Liquids::kFlowing}).velocity_at({2, 2}),
            (Velocity{2, -1.5}));
}

TEST(ScenePins, AreReadAndWrittenWithTheirAxles) {
  const World drawn = value_of(open_scene(R"(
    size = [40, 20]
    fill = [{ element = "wood", rect = [2, 5, 15, 3] }, { element = "iron", rect = [22, 5, 15, 3] }]
    pin = [{ at = [3, 6] }, { at = ["50%+9", 6], axle = true }])"))
                          .world;
  const World written = value_of(open_scene(write_scene(drawn))).world;
  for (const World* world : {&drawn, &written}) {
    EXPECT_EQ(world->pin_at({3, 6}), Pin::kPin);
    EXPECT_EQ(world->pin_at({9, 6}), Pin::kNone);
    EXPECT_EQ(world->pin_at({29, 6}), Pin::kAxle);
  }
  EXPECT_THAT(error_of(open_scene("[[pin]]\naxle = true")), testing::HasSubstr(R"("at")"));
}

}  // namespace
}  // namespace scree::test
