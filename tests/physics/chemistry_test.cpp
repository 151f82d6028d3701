// The experiments that a player tries first.
#include "physics/apparatus.h"

namespace scree::test {
namespace {

/// A layer of one element resting on a layer of another.
World layers(const std::string& top, const std::string& bottom) {
  World world = room({30, 60});
  fill(world, {0, 44, 30, 8}, top);
  fill(world, {0, 52, 30, 8}, bottom);
  return world;
}

TEST(Chemistry, LavaAndWaterGiveStoneAndSteam) {
  World world = layers("water", "lava");
  world.step(100);
  EXPECT_GE(count(world, "stone"), 25);
  EXPECT_GE(count(world, "steam"), 15);
}

TEST(Chemistry, SandMeltsAndCoolsToGlass) {
  World world = room({10, 10});
  fill(world, {0, 7, 10, 3}, "sand", at(2000));
  ASSERT_TRUE(appears(world, "molten_glass", 5));
  ASSERT_TRUE(runs_out(world, "molten_glass", 3000));
  EXPECT_EQ(count(world, "glass"), 30);
}

TEST(Chemistry, SaltDissolvesAndIsLeftWhenTheBrineBoils) {
  World world = room({200, 60});
  fill(world, {0, 45, 200, 15}, "water");
  fill(world, {0, 30, 200, 1}, "salt");
  ASSERT_TRUE(comes_to_rest(world, 3000));
  EXPECT_EQ(count(world, "salt"), 0);
  EXPECT_EQ(count(world, "brine"), 3200);
  for (int step = 0; step < 300; ++step) {
    for (const char* id : {"steam", "cloud"}) {
      for_each_cell_of(world, id, {0, 0, 200, 58}, [&](Point cell) { world.paint(cell, {}); });
    }
    for (const char* id : {"brine", "water"}) {
      for_each_cell_of(world, id, kEverywhere,
                       [&](Point cell) { world.set_temperature(cell, 150); });
    }
    world.step();
  }
  EXPECT_EQ(count(world, "brine"), 0);
  EXPECT_NEAR(count(world, "salt"), 200, 20);
}

TEST(Chemistry, SaltThawsIceBelowZero) {
  for (const char* id : {"salt", "sand"}) {
    World world = flask({12, 8});
    fill(world, {1, 1, 10, 2}, id, at(-10));
    fill(world, {1, 3, 10, 4}, "ice", at(-10));
    world.step(600);
    EXPECT_EQ(count(world, "ice") < 40, id == std::string("salt")) << id;
  }
}

TEST(Chemistry, AcidEatsMetalAndSparesGlass) {
  for (const char* id : {"iron", "zinc", "steel", "aluminium"}) {
    World world = layers("acid", id);
    world.step(400);
    EXPECT_LT(count(world, id), 120) << id;
    EXPECT_GT(count(world, "hydrogen"), 100) << id;
  }
  for (const char* id : {"glass", "gold", "copper", "plastic"}) {
    World world = layers("acid", id);
    EXPECT_TRUE(comes_to_rest(world, 150)) << id;
    EXPECT_EQ(count(world, id), 240) << id;
  }
}

TEST(Chemistry, SteamCondensesAndRains) {
  World world = room({60, 80});
  fill(world, {20, 60, 20, 10}, "steam");
  ASSERT_TRUE(appears(world, "cloud", 1500));
  EXPECT_LT(centre(world, "cloud").y, 30);
  world.step(3000);
  EXPECT_EQ(count(world, "water", {0, 75, 60, 5}), 200);
}

TEST(Chemistry, CarbonDioxideSinksOnAFireAndSmothersIt) {
  for (const bool smothered : {false, true}) {
    World world = room({30, 60});
    fill(world, {0, 59, 30, 1}, "hot_coal");
    if (smothered) fill(world, {0, 20, 30, 25}, "carbon_dioxide");
    world.step(400);
    EXPECT_EQ(count(world, "hot_coal"), smothered ? 0 : 30);
  }
}

TEST(Chemistry, OilBurnsOnWaterHoweverThinTheSlick) {
  for (const Liquids liquids : {Liquids::kQuick, Liquids::kFlowing}) {
    for (const int depth : {1, 6}) {
      World world = room({80, 50});
      world.set_liquids(liquids);
      fill(world, {0, 40, 80, 10}, "water");
      fill(world, {0, 40 - depth, 80, depth}, "oil");
      fill(world, {36, 37 - depth, 8, 3}, "fire");
      world.step(1200);
      // Ripples part the last of a slick into islands, which the fire cannot reach.
      EXPECT_LE(count(world, "oil"), liquids == Liquids::kQuick ? 8 : 30) << "depth " << depth;
      EXPECT_GT(count(world, "water"), 700) << "depth " << depth;
    }
  }
}

TEST(Chemistry, HydrogenAndOxygenWaitForAFlameAndThenMakeSteam) {
  World world = room({20, 20});
  fill(world, kEverywhere, "hydrogen");
  fill(world, kEverywhere, "oxygen", {.chance = 0.4});
  EXPECT_FALSE(appears(world, "steam", 100));
  fill(world, {9, 9, 2, 2}, "fire");
  EXPECT_TRUE(runs_out(world, "hydrogen", 200));
  EXPECT_TRUE(runs_out(world, "hydrogen_flame", 20));
  EXPECT_GT(count(world, "steam"), 200);
}

TEST(Reactions, HappenWithTheirChanceWithinTheirRangeAndReleaseTheirHeat) {
  const Pack pack = value_of(Pack::parse(R"(
    elements = { a = {}, b = { tags = ["t"] }, c = { heat_capacity = 3 } }
    [[reactions]]
    between = ["a", "tag:t"]
    into = ["c", "same"]
    chance = 0.25
    above = 50
    below = 70
    heat = 100)"));
  for (const double celsius : {40.0, 60.0, 80.0}) {
    World world = empty_world({4000, 2}, {pack});
    fill(world, {0, 0, 4000, 1}, "a", at(celsius));
    fill(world, {0, 1, 4000, 1}, "b", at(celsius));
    world.step();
    EXPECT_EQ(count(world, "b"), 4000);
    if (celsius != 60) {
      EXPECT_EQ(count(world, "c"), 0);
      continue;
    }
    EXPECT_NEAR(count(world, "c"), 1000, 110);
    EXPECT_NEAR(mean_temperature(world, "c"), 60 + 100 / (3 + 2.0), 0.01);
  }
}

}  // namespace
}  // namespace scree::test
