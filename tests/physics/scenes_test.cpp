// Each built-in scene does what its caption says.
#include "physics/apparatus.h"

namespace scree::test {
namespace {

TEST(Welcome, PoursFlowsAndBurnsButSparesItsTrees) {
  World world = scene("welcome");
  const Rect ground{0, 80, 245, 100};
  const int trees = count(world, "wood", ground);
  const int sand = count(world, "sand", ground);
  const int pond = count(world, "water", ground);
  EXPECT_TRUE(appears(world, "smoke", 300));
  world.step(900);
  EXPECT_EQ(count(world, "wood"), trees);
  EXPECT_GT(count(world, "sand", ground), sand + 500);
  EXPECT_GT(count(world, "water", ground), pond + 300);
}

TEST(Hourglass, RunsAtOneRateAndLosesNoGrain) {
  World world = scene("hourglass");
  const int grains = count(world, "sand");
  const auto left = [&] { return count(world, "sand", {120, 0, 80, 90}); };
  std::vector<int> rates;
  for (int before = grains; before > grains / 4; before = left()) {
    world.step(200);
    rates.push_back(before - left());
    ASSERT_GT(rates.back(), 0);
  }
  EXPECT_GE(rates.size(), 4);
  EXPECT_LT(range_of(rates), rates[0] / 6);
  ASSERT_TRUE(comes_to_rest(world, 2000));
  EXPECT_LT(left(), grains / 100);
  EXPECT_EQ(count(world, "sand", {118, 14, 84, 152}), grains);
}

TEST(UTube, JoinedVesselsShareALevelAndOilStandsHigher) {
  World world = scene("u-tube");
  world.step(400);
  const auto level = [&](const char* id, int x, int width) {
    return extent(world, id, {x, 0, width, 180}).y;
  };
  EXPECT_NEAR(level("water", 10, 16), level("water", 46, 16), 1);
  const int shared = level("water", 78, 30);
  EXPECT_NEAR(level("water", 114, 32), shared, 1);
  EXPECT_NEAR(level("water", 148, 24), shared, 1);
  // Forty cells of oil weigh as much as 35 of water.
  EXPECT_NEAR(level("oil", 188, 10), shared - 5, 1);
}

TEST(ThreeRods, CopperDropsItsWaxFirstAndGlassLast) {
  World world = scene("three-rods");
  world.step(1500);
  const auto first_bead = [&](int rod) {
    return extent(world, "wax", {0, 11 + 15 * rod, 96, 1}).x;
  };
  EXPECT_GT(first_bead(0), first_bead(1) + 5);
  EXPECT_GT(first_bead(1), first_bead(2) + 5);
  EXPECT_GT(first_bead(2), 0);
}

TEST(Still, FillsTheJarWithFreshWaterAndLeavesSaltInTheFlask) {
  World world = scene("still");
  const Rect jar{86, 52, 28, 32};
  world.step(3000);
  EXPECT_GT(count(world, "water", jar), 60);
  EXPECT_EQ(count(world, "brine", jar) + count(world, "salt", jar), 0);
  EXPECT_GT(count(world, "salt", {24, 40, 52, 40}), 100);
}

TEST(WaterCycle, GoesOnRainingOnTheHillsAndLosesNoWater) {
  World world = scene("water-cycle");
  const auto all = [&] {
    return count(world, "water") + count(world, "steam") + count(world, "cloud");
  };
  const int before = all();
  // By now the first clouds are gone.
  world.step(properties("cloud").max_lifetime + 100);
  EXPECT_GT(count(world, "steam"), 50);
  EXPECT_GT(count(world, "cloud", {0, 0, 320, 60}), 50);
  int rain = 0;
  for (int look = 0; look < 10; ++look) {
    world.step(30);
    rain += count(world, "water", {0, 0, 90, 135}) + count(world, "water", {230, 0, 90, 135});
  }
  EXPECT_GT(rain, 10);
  EXPECT_GT(count(world, "water", {70, 130, 180, 50}), before / 2);
  EXPECT_EQ(all(), before);
}

TEST(Volcano, BurnsTheForestBoilsTheSeaAndMakesNewLand) {
  World world = scene("volcano");
  const Rect sea{250, 130, 70, 50};
  const int trees = count(world, "wood");
  const int seabed = count(world, "stone", sea);
  EXPECT_TRUE(appears(world, "steam", 600));
  world.step(900);
  EXPECT_LT(count(world, "wood"), trees / 2);
  EXPECT_GT(count(world, "stone", sea), seabed + 100);
}

TEST(Cauldron, IsFullOfHeatAndReactions) {
  World world = value_of(built_in_scene("cauldron", {.size = Size{200, 120}})).world;
  world.step(100);
  for (const char* product : {"steam", "stone", "hydrogen", "brine", "burning_oil"}) {
    EXPECT_GT(count(world, product), 10) << product;
  }
}

}  // namespace
}  // namespace scree::test
