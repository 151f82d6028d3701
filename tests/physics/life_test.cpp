// Things that grow, spread, tunnel, swim, copy and swallow.
#include "physics/apparatus.h"

namespace scree::test {
namespace {

World seed_bed(std::uint64_t seed = 1) {
  World world = room({100, 90}, seed);
  fill(world, {0, 85, 100, 5}, "dirt");
  fill(world, {50, 84, 1, 1}, "seed");
  return world;
}

TEST(Seed, WaitsAsleepOnDryDirt) {
  World world = seed_bed();
  EXPECT_TRUE(comes_to_rest(world, 10));
  EXPECT_EQ(count(world, "seed"), 1);
}

TEST(Seed, OnceWateredBranchesAndFlowers) {
  int flowers = 0;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    World world = seed_bed(seed);
    fill(world, {40, 80, 20, 2}, "water");
    world.step(1200);
    EXPECT_GT(extent(world, "plant").height, 15) << "seed " << seed;
    EXPECT_GT(count(world, "flower"), 0) << "seed " << seed;
    flowers += count(world, "pollen");
  }
  // Each tip ends in one flower.
  EXPECT_GT(flowers, 2 * 5);
}

TEST(Plant, DrinksWaterAndBurns) {
  World world = room({20, 100});
  fill(world, {0, 96, 20, 4}, "plant");
  fill(world, {0, 94, 20, 2}, "water");
  EXPECT_TRUE(runs_out(world, "water", 1500));
  fill(world, {0, 99, 20, 1}, "ember");
  world.step(400);
  EXPECT_EQ(count(world, "plant", {0, 96, 20, 4}), 0);
}

TEST(Vine, GrowsDownwardAndStops) {
  World world = room({60, 90});
  fill(world, {30, 10, 1, 1}, "vine");
  ASSERT_TRUE(runs_out(world, "vine", 3000));
  EXPECT_EQ(extent(world, "vine_stem").y, 10);
  EXPECT_GT(extent(world, "vine_stem").height, 10);
}

TEST(Fungus, RotsWoodToDirtAndLeavesStone) {
  World world = room({20, 10});
  fill(world, {0, 5, 10, 5}, "wood");
  fill(world, {10, 5, 10, 5}, "stone");
  fill(world, {9, 4, 2, 1}, "fungus");
  ASSERT_TRUE(comes_to_rest(world, 8000));
  EXPECT_EQ(count(world, "dirt"), 52);
  EXPECT_EQ(count(world, "stone"), 50);
}

TEST(Algae, CoversAPondWithoutFillingIt) {
  World world = room({40, 40});
  fill(world, {0, 20, 40, 20}, "water");
  fill(world, {20, 18, 2, 1}, "algae");
  ASSERT_TRUE(comes_to_rest(world, 20000));
  EXPECT_GE(count(world, "algae") + count(world, "wet_algae"), 40);
  EXPECT_GT(count(world, "empty"), 600);
  EXPECT_EQ(count(world, "water"), 800);
}

TEST(Virus, EatsAllOnItsSideOfAWallAndDiesOut) {
  World world = room({41, 20});
  fill(world, {0, 10, 41, 5}, "sand");
  fill(world, {0, 15, 41, 5}, "stone");
  fill(world, {20, 0, 1, 20}, "wall");
  fill(world, {5, 10, 2, 2}, "virus");
  ASSERT_TRUE(comes_to_rest(world, 3000));
  EXPECT_GT(count(world, "empty", {0, 0, 20, 20}), 390);
  EXPECT_EQ(count(world, "empty", {21, 0, 20, 20}), 200);
}

TEST(Termite, TunnelsThroughWoodAndNotThroughStone) {
  World world = room({60, 60});
  fill(world, {0, 0, 30, 60}, "wood");
  fill(world, {30, 0, 30, 60}, "stone");
  fill(world, {25, 10, 1, 1}, "termite");
  world.step(4500);
  EXPECT_GE(count(world, "termite"), 1);
  EXPECT_GT(count(world, "empty"), 40);
  EXPECT_EQ(count(world, "stone"), 30 * 60);
}

TEST(Fish, SwimsAboutWithoutLeavingOrUsingUpTheWater) {
  World world = room({60, 40});
  fill(world, {0, 15, 60, 25}, "water");
  fill(world, {30, 2, 1, 1}, "fish");
  world.step(100);
  std::vector<int> columns;
  for (int look = 0; look < 40; ++look) {
    world.step(25);
    ASSERT_EQ(count(world, "fish", {0, 14, 60, 26}), 1);
    columns.push_back(extent(world, "fish").x);
  }
  EXPECT_GT(range_of(columns), 20);
  EXPECT_EQ(count(world, "water"), 60 * 25);
}

TEST(Cloner, SleepsUntilTouchedAndThenCopiesThatAlone) {
  World world = room({30, 60});
  fill(world, {10, 10, 10, 2}, "cloner");
  ASSERT_TRUE(comes_to_rest(world, 5));
  fill(world, {15, 5, 1, 1}, "sand");
  world.step(100);
  EXPECT_GT(count(world, "sand"), 50);
  fill(world, {10, 12, 10, 1}, "oil");
  world.step(100);
  EXPECT_EQ(count(world, "oil"), 10);
}

TEST(Void, SwallowsWhatIsLooseAndLeavesWhatIsFixed) {
  World world = room({10, 20});
  fill(world, {0, 19, 10, 1}, "void");
  fill(world, {0, 18, 1, 1}, "stone");
  for (const char* id : {"sand", "water", "chlorine"})
    fill(world, {3, 0, 7, 10}, id, {.chance = 0.3});
  ASSERT_TRUE(comes_to_rest(world, 5000));
  EXPECT_EQ(count(world, "empty"), 200 - 11);
  EXPECT_EQ(count(world, "stone"), 1);
}

}  // namespace
}  // namespace scree::test
