#include "sound/listener/listener.h"

#include "rules/events.h"
#include "scree/scene.h"
#include "sound/amounts.h"
#include "support/soup.h"

namespace scree::test {
namespace {

using sound::Cue;
using sound::Sound;
using sound::total_of;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;

/// All that is heard in so many frames of one step. The view is the whole world if it is empty.
Cue listen(World& world, int steps, Rect view = {}) {
  sound::Listener listener;
  Cue cue;
  for (int step = 0; step < steps; ++step) {
    listener.begin(world, view.empty() ? world.grid().bounds() : view);
    world.step();
    listener.end(world, cue);
  }
  return cue;
}

std::vector<Sound> sounds_in(const Cue& cue) {
  std::vector<Sound> sounds;
  for (std::size_t i = 0; i < sound::kSounds; ++i) {
    if (total_of(cue.amounts[i]) > 0) sounds.push_back(static_cast<Sound>(i));
  }
  return sounds;
}

std::vector<Sound> sounds_of_scene(std::string_view name, int steps) {
  Scene scene = value_of(built_in_scene(name));
  return sounds_in(listen(scene.world, steps));
}

/// Of a block of something that falls 100 cells to a floor.
Cue fall_of(const std::string& id, const std::string& floor, int side = 12) {
  World world = empty_world({90, 140}, {standard()});
  fill(world, {0, 120, 90, 20}, floor);
  fill(world, {30, 20 - side, side, side}, id, {.loose = true});
  return listen(world, 90);
}

TEST(Listener, HearsWhatTheScenesShow) {
  EXPECT_THAT(sounds_of_scene("hourglass", 120), ElementsAre(Sound::kSand));
  EXPECT_THAT(sounds_of_scene("breaking-wave", 120), IsSupersetOf({Sound::kWater}));
  EXPECT_THAT(sounds_of_scene("forest-fire", 60), IsSupersetOf({Sound::kFlame, Sound::kEmber}));
  EXPECT_THAT(sounds_of_scene("quarry-blast", 300),
              IsSupersetOf({Sound::kBlast, Sound::kCrumble, Sound::kSand}));
  EXPECT_THAT(sounds_of_scene("demolition", 300), IsSupersetOf({Sound::kThud, Sound::kCrumble}));
}

TEST(Listener, TellsWhatHasFallenByItsProperties) {
  const auto sounds = [](const char* id, const char* floor) {
    return sounds_in(fall_of(id, floor));
  };
  EXPECT_THAT(sounds("sand", "wall"), ElementsAre(Sound::kSand));
  EXPECT_THAT(sounds("water", "wall"), ElementsAre(Sound::kWater, Sound::kSplash));
  EXPECT_THAT(sounds("sand", "water"), IsSupersetOf({Sound::kSplash}));
  EXPECT_THAT(sounds("honey", "wall"), ElementsAre(Sound::kOoze));
  EXPECT_THAT(sounds("steel", "wall"), ElementsAre(Sound::kThud, Sound::kClang));
  EXPECT_THAT(sounds("cork", "wall"), ElementsAre(Sound::kThud, Sound::kKnock));
  EXPECT_THAT(sounds("glass", "wall"), IsSupersetOf({Sound::kClink, Sound::kShatter}));
  EXPECT_THAT(sounds("steel", "sand"), ElementsAre(Sound::kSand, Sound::kThud));
}

TEST(Listener, HearsBoilingAndFizzingButNotMelting) {
  const auto sounds = [](const char* below, const char* above, double temperature) {
    World world = empty_world({30, 60}, {standard()});
    fill(world, {0, 55, 30, 5}, below);
    fill(world, {0, 45, 30, 10}, above, {.temperature = temperature});
    return sounds_in(listen(world, 200));
  };
  EXPECT_THAT(sounds("hot_plate", "water", 99), IsSupersetOf({Sound::kBoil}));
  EXPECT_THAT(sounds("zinc", "acid", 20), IsSupersetOf({Sound::kFizz}));
  EXPECT_THAT(sounds("wall", "wax", 90), testing::IsSubsetOf({Sound::kWater, Sound::kOoze}));
}

TEST(Listener, HearsMoreOfMore) {
  for (const auto& [id, sound] :
       {std::pair{"sand", Sound::kSand}, {"water", Sound::kSplash}, {"steel", Sound::kClang}}) {
    EXPECT_GT(total_of(fall_of(id, "wall", 18)[sound]), 3 * total_of(fall_of(id, "wall", 6)[sound]))
        << id;
  }
}

TEST(Listener, HearsTheClassicPackLandButNeitherFallNorLie) {
  for (const auto& [id, sound] : {std::pair{"sand", Sound::kSand}, {"water", Sound::kWater}}) {
    World world = empty_world({100, 100});
    fill(world, {40, 0, 15, 15}, id);
    EXPECT_THAT(sounds_in(listen(world, 70)), IsEmpty()) << id;
    EXPECT_THAT(sounds_in(listen(world, 100)), ElementsAre(sound)) << id;
    world.step(600);
    // The water's top row still wanders.
    EXPECT_THAT(sounds_in(listen(world, 60)), IsEmpty()) << id;
  }
}

TEST(Listener, PlacesASoundInTheViewAndHearsNothingOutsideIt) {
  const auto places_in = [](Rect view) {
    World world = empty_world({900, 50});
    fill(world, {140, 40, 20, 1}, "ember");
    const sound::Amounts amounts = listen(world, 1, view)[Sound::kEmber];
    std::string places;
    for (const float amount : amounts) places += amount > 0 ? '#' : '.';
    return places;
  };
  EXPECT_EQ(places_in({}), ".#.......");
  EXPECT_EQ(places_in({0, 0, 300, 50}), "....#....");
  EXPECT_EQ(places_in({0, 0, 160, 50}), ".......##");
  EXPECT_EQ(places_in({160, 0, 300, 50}), ".........");
  EXPECT_EQ(places_in({0, 0, 900, 30}), ".........");
}

TEST(Listener, WeighsItsSamplesToStandForAllOfALargeWorld) {
  World world = empty_world({1000, 1000}, {classic_with(R"([elements]
    coal = { burning = true, lifetime = [99, 99] }
    dew = { movement = "liquid", conductivity = 1, when_hot = { at = 50, into = "smoke" } })")});
  fill(world, {0, 0, 1000, 500}, "coal");
  fill(world, {0, 997, 1000, 3}, "dew", {.temperature = 900});
  const Cue cue = listen(world, 10);
  EXPECT_NEAR(total_of(cue[Sound::kEmber]), 10 * 500'000, 250'000);
  EXPECT_NEAR(total_of(cue[Sound::kBoil]), 3000, 1);
}

TEST(Listener, HearsNothingInAWorldAtRestOrBetweenSteps) {
  World world = draw({"www", "sss"});
  ASSERT_TRUE(comes_to_rest(world, 10));
  EXPECT_EQ(listen(world, 5), Cue{.steps = 1});

  fill(world, kEverywhere, "ember");
  sound::Listener listener;
  Cue cue;
  listener.begin(world, world.grid().bounds());
  listener.end(world, cue);
  EXPECT_EQ(cue, Cue{});
}

TEST(Listener, ChangesNoWorldAndLeavesItCollectingNothing) {
  for (std::uint64_t seed = 1; seed <= seeds(); ++seed) {
    World heard = Cook(standard(), seed).soup({130, 70});
    World unheard = Cook(standard(), seed).soup({130, 70});
    listen(heard, 60);
    heard.step(10);
    unheard.step(70);
    EXPECT_EQ(heard.hash(), unheard.hash()) << seed;
    EXPECT_EQ(heard.take_events(), Events{}) << seed;
  }
}

}  // namespace
}  // namespace scree::test
