// Recipes of several steps, in the kitchen and the workshop, and the weather.
#include <map>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

TEST(Bread, IsMixedRisesToTwiceItsSizeAndBakes) {
  for (const bool has_yeast : {true, false}) {
    World world = room({20, 40});
    fill(world, {0, 34, 20, 4}, "water");
    fill(world, {0, 34, 20, 4}, "flour", {.chance = 0.5});
    world.step(400);
    const int dough = count(world, "dough");
    ASSERT_GT(dough, 50);
    if (has_yeast) fill(world, {0, 20, 20, 1}, "yeast");
    world.step(1200);
    if (has_yeast) {
      EXPECT_GT(count(world, "risen_dough"), dough * 3 / 2);
    }
    for (const char* id : {"dough", "risen_dough"})
      for_each_cell_of(world, id, kEverywhere, [&](Point at) { world.set_temperature(at, 120); });
    world.step(5);
    EXPECT_GT(count(world, has_yeast ? "bread" : "flatbread"), dough * 9 / 10);
  }
}

TEST(Meat, SpoilsInWarmAirAndKeepsInTheCold) {
  for (const int celsius : {20, 2}) {
    World world = room({30, 10});
    world.set_air_temperature(celsius);
    fill(world, {5, 6, 20, 4}, "meat");
    world.step(3000);
    EXPECT_EQ(count(world, "meat") < 60, celsius > 10);
  }
}

TEST(Ore, IsSmeltedByBurningCoal) {
  for (const std::string metal : {"iron", "copper", "tin"}) {
    World world = room({20, 30});
    fill(world, {0, 20, 20, 10}, "hot_coal");
    fill(world, {0, 20, 20, 10}, metal + "_ore", {.chance = 0.3});
    EXPECT_TRUE(appears(world, "molten_" + metal, 600)) << metal;
  }
}

TEST(WetSand, HoldsATowerUntilItIsFlooded) {
  World world = room({60, 40});
  fill(world, {25, 5, 8, 25}, "wet_sand");
  ASSERT_TRUE(comes_to_rest(world, 100));
  EXPECT_EQ(extent(world, "wet_sand"), (Rect{25, 15, 8, 25}));
  fill(world, {0, 25, 24, 15}, "water");
  world.step(3000);
  EXPECT_GT(count(world, "sand"), 60);
}

TEST(Sponge, SoaksUpAPuddleAndGivesItBackAsSteam) {
  World world = room({30, 30});
  fill(world, {9, 18, 12, 12}, "sponge");
  fill(world, {0, 24, 9, 6}, "water");
  ASSERT_TRUE(comes_to_rest(world, 3000));
  EXPECT_LT(count(world, "water"), 20);
  EXPECT_EQ(count(world, "wet_sponge") + count(world, "water"), 54);
  EXPECT_EQ(count(world, "wet_sponge") + count(world, "sponge"), 144);
  warm(world, {9, 18, 12, 12}, 150);
  EXPECT_TRUE(appears(world, "steam", 20));
}

TEST(Storm, RainsHailsStrikesAndBlowsOver) {
  World world = room({160, 100});
  fill(world, {0, 96, 160, 4}, "sand");
  fill(world, {20, 6, 120, 12}, "storm_cloud");
  std::map<std::string, bool> seen{{"wet_sand", false}, {"hail", false}, {"afterglow", false}};
  EXPECT_TRUE(step_until(world, 2000, [&] {
    const std::vector<std::int64_t> counts = world.counts();
    for (auto& [id, came] : seen) came = came || counts[id_of(standard(), id)] > 0;
    return counts[id_of(standard(), "storm_cloud")] == 0;
  }));
  for (const auto& [id, came] : seen) EXPECT_TRUE(came) << id;
}

TEST(OpenEdges, LetOutWhatReachesThemAndNothingElse) {
  const auto left_of = [](const char* id, Side edge, bool loose = false) {
    World world = room({40, 30});
    world.set_open(edge, true);
    fill(world, {15, 10, 8, 8}, id, {.loose = loose});
    world.step(900);
    return count(world, id);
  };
  EXPECT_EQ(left_of("sand", Side::kDown), 0);
  EXPECT_EQ(left_of("sand", Side::kUp), 64);
  EXPECT_EQ(left_of("helium", Side::kUp), 0);
  EXPECT_LT(left_of("water", Side::kLeft), 40);
  EXPECT_EQ(left_of("iron", Side::kDown), 64);
  EXPECT_EQ(left_of("iron", Side::kDown, true), 0);
}

TEST(AirTemperature, FreezesAPondAndComesToRest) {
  World world = room({20, 12});
  fill(world, {0, 10, 20, 2}, "water");
  world.set_air_temperature(-30);
  fill(world, {0, 0, 2, 2}, "stone");
  EXPECT_NEAR(world.temperature_at({0, 0}), -30, 0.01);
  EXPECT_NEAR(world.temperature_at({10, 3}), -30, 0.01);
  ASSERT_TRUE(comes_to_rest(world, 60000));
  EXPECT_EQ(count(world, "ice"), 40);
  EXPECT_NEAR(world.temperature_at({10, 11}), -30, 1);
  vessel(world, {6, 1, 8, 8}, "steel");
  world.step(60);
  EXPECT_NEAR(world.pressure_at({10, 5}), 101.3, 2);
}

}  // namespace
}  // namespace scree::test
