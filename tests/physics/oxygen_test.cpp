// Fire needs air, and a wall is a wall however it slants.
#include "physics/apparatus.h"

namespace scree::test {
namespace {

/// The cells of a log that a fire takes, in a box full of a gas.
int burnt(const std::string& gas, bool sealed, int steps) {
  World world = room({60, 50});
  vessel(world, {0, 0, 60, 50}, "wall", 1);
  fill(world, {1, 1, 58, 48}, gas);
  if (!sealed) fill(world, {1, 0, 58, 1}, "empty");
  fill(world, {10, 39, 40, 10}, "wood");
  fill(world, {26, 39, 8, 1}, "ember");
  world.step(steps);
  return 392 - count(world, "wood");
}

TEST(Fire, GoesOutInASealedBoxAndSoonerWithNoOxygen) {
  EXPECT_EQ(burnt("empty", false, 1500), 392);
  const int in_air = burnt("empty", true, 1500);
  EXPECT_THAT(in_air, testing::AllOf(testing::Gt(20), testing::Lt(300)));
  EXPECT_LT(burnt("helium", true, 1500), 12);
}

TEST(Fire, ThatIsChokedLeavesItsWoodCharred) {
  World world = flask({60, 50});
  fill(world, {10, 39, 40, 10}, "wood");
  fill(world, {26, 39, 8, 1}, "ember");
  ASSERT_TRUE(runs_out(world, "ember", 1500));
  EXPECT_GT(count(world, "charred_wood"), 50);
  EXPECT_GT(count(world, "charred_wood") + count(world, "wood"), 350);
}

TEST(Fire, IsFiercerInOxygen) {
  EXPECT_GT(burnt("oxygen", true, 60), 2 * burnt("empty", true, 60));
  EXPECT_GT(burnt("oxygen", true, 1500), 380);
}

TEST(Fire, ThatCarriesItsOwnOxygenBurnsInHelium) {
  for (const char* id : {"gunpowder", "fuse", "thermite"}) {
    World world = flask({40, 20});
    fill(world, {1, 1, 38, 18}, "helium");
    fill(world, {5, 17, 30, 2}, id);
    fill(world, {5, 17, 2, 2}, id, at(1000));
    EXPECT_TRUE(runs_out(world, id, 3000)) << id;
  }
}

TEST(CandlesScene, TheSmallerJarGoesOutFirstAndTheOpenOneNever) {
  World world = scene("candles");
  const auto burns = [&](int x) { return count(world, "lit_wick", {x - 5, 0, 10, 90}) > 0; };
  ASSERT_TRUE(step_until(world, 600, [&] { return !burns(26); }));
  const auto first = world.steps();
  ASSERT_TRUE(step_until(world, 1500, [&] { return !burns(78); }));
  EXPECT_GT(world.steps(), 2 * first);
  // It cannot be lit again until air gets in.
  for (const bool opened : {false, true}) {
    if (opened) fill(world, {53, 60, 2, 8}, "empty");
    world.step(20);
    for (const int x : {76, 80}) fill(world, {x, 65, 2, 3}, "fire");
    world.step(100);
    EXPECT_EQ(burns(78), opened);
  }
  EXPECT_TRUE(burns(134));
}

World parted_by_a_slant(int shift) {
  World world = room({64, 64});
  for (int y = 0; y < 64; ++y) fill(world, {y + shift, y, 1, 1}, "wall");
  return world;
}

TEST(SlantedWall, OneCellThickStopsFire) {
  World world = parted_by_a_slant(0);
  for (int y = 0; y < 63; ++y) fill(world, {y + 1, y, 3, 1}, "paper");
  for (int y = 8; y < 64; ++y) fill(world, {y - 3, y, 3, 1}, "ember");
  const int paper = count(world, "paper");
  world.step(300);
  EXPECT_EQ(count(world, "paper"), paper);
}

TEST(SlantedWall, OneCellThickStopsWind) {
  for (int shift = 0; shift < 4; ++shift) {
    World world = parted_by_a_slant(shift);
    fill(world, {12, 28, 8, 8}, "explosion");
    double near = 0;
    for (int step = 0; step < 60; ++step) {
      world.step();
      near = std::max(near, std::abs(world.wind_at({10, 50}).x));
      for (int y = 0; y < 52; y += 2) {
        const Wind wind = world.wind_at({y + shift + 8, y});
        ASSERT_EQ(std::abs(wind.x) + std::abs(wind.y), 0) << shift << " at step " << step;
      }
    }
    EXPECT_GT(near, 0.1);
  }
}

TEST(SlantedWire, ConductsUnlessItsPackIsOlder) {
  const Pack older = value_of(Pack::parse("extends = 'standard'\nelements.wire.density = 500"));
  for (const Pack& pack : {standard(), older}) {
    World world = empty_world({140, 140}, {pack});
    for (int i = 1; i < 130; ++i) fill(world, {i, i, 1, 1}, "wire");
    fill(world, {0, 0, 1, 1}, "battery");
    fill(world, {130, 130, 1, 1}, "lamp");
    world.step(5);
    const bool lights = pack.tables().elements[id_of(pack, "wire")].joins_corners;
    EXPECT_EQ(lights, &pack.tables() == &standard().tables());
    EXPECT_EQ(count(world, "lamp_on"), lights ? 1 : 0);
    fill(world, {64, 64, 1, 1}, "empty");
    world.step(5);
    EXPECT_EQ(count(world, "lamp_on"), 0);
  }
}

}  // namespace
}  // namespace scree::test
