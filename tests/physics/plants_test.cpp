// Plants that live by soil, water and light.
#include "physics/apparatus.h"

namespace scree::test {
namespace {

World planted(const std::string& id, const std::string& soil = "mud", std::uint64_t seed = 1) {
  World world = room({100, 90}, seed);
  fill(world, {0, 85, 100, 5}, soil);
  fill(world, {50, 84, 1, 1}, id);
  return world;
}

void roof_over(World& world) { fill(world, {0, 0, 100, 3}, "wall"); }

TEST(Seeds, NeedWetSoilAndLightWhichALampCanGive) {
  for (const char* id : {"seed", "tree_seed", "wheat"}) {
    const auto sprouts = [&](const char* soil, bool roofed, bool lamp) {
      World world = planted(id, soil);
      if (roofed) roof_over(world);
      if (lamp) fill(world, {20, 3, 4, 2}, "lamp");
      if (lamp) fill(world, {20, 2, 1, 1}, "battery");
      return runs_out(world, id, 900);
    };
    EXPECT_TRUE(sprouts("mud", false, false)) << id;
    EXPECT_FALSE(sprouts("dirt", false, false)) << id;
    EXPECT_FALSE(sprouts("stone", false, false)) << id;
    EXPECT_FALSE(sprouts("mud", true, false)) << id;
    EXPECT_TRUE(sprouts("mud", true, true)) << id;
  }
}

TEST(Tree, GrowsATrunkAndACrownAndFruits) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    World world = planted("tree_seed", "mud", seed);
    world.step(1500);
    const Rect crown = extent(world, "tree_leaf");
    EXPECT_EQ(extent(world, "trunk").bottom(), 85);
    EXPECT_GE(extent(world, "trunk").height, 12);
    EXPECT_GE(crown.width, 14);
    EXPECT_LT(crown.bottom(), 82);
    EXPECT_TRUE(appears(world, "pip", 12000));
  }
}

TEST(Tree, FallsWhenItIsCutAndThenDriesToTimberAndRots) {
  World world = planted("tree_seed");
  world.step(1500);
  const int top = extent(world, "bough").y;
  fill(world, {45, 78, 10, 4}, "empty");
  world.step(400);
  EXPECT_GT(extent(world, "bough").y, top + 3);
  fill(world, {0, 85, 100, 5}, "stone");
  ASSERT_TRUE(runs_out(world, "tree_leaf", 6000));
  EXPECT_GT(count(world, "dead_leaves"), 20);
  ASSERT_TRUE(runs_out(world, "bough", 3000));
  EXPECT_GT(count(world, "wood"), 20);
  world.step(4500);
  EXPECT_GT(count(world, "damp_dirt"), 10);
}

TEST(Tree, LosesItsLeavesInTheDarkAndGetsThemBack) {
  World world = planted("tree_seed");
  world.step(1500);
  roof_over(world);
  ASSERT_TRUE(runs_out(world, "tree_leaf", 5000));
  fill(world, {0, 0, 100, 3}, "empty");
  world.step(2000);
  EXPECT_GT(count(world, "tree_leaf"), 60);
}

TEST(Flowers, OutliveTheirOwnSpanBySeeding) {
  World world = planted("seed");
  world.step(16000);
  EXPECT_GT(count(world, "plant"), 50);
  EXPECT_GT(extent(world, "plant").width, 30);
}

TEST(EveryPlantThatBearsItsLike, SpreadsFromOneCellAndStops) {
  for (const auto& [id, soil, grown] : {std::tuple{"cactus", "sand", "cactus"},
                                        {"kelp", "sand", "kelp"},
                                        {"lichen", "stone", "lichen"},
                                        {"grass", "mud", "tall_grass"}}) {
    World world = planted(id, soil);
    if (std::string(id) == "kelp") {
      fill(world, {0, 30, 100, 55}, "water");
      fill(world, {50, 84, 1, 1}, id);
    }
    world.step(6000);
    EXPECT_GT(count(world, grown), 6) << id;
    EXPECT_GT(extent(world, grown).y, 45) << id;
  }
}

TEST(Wheat, GivesMoreGrainThanWasSown) {
  World world = planted("wheat");
  world.step(9000);
  EXPECT_GT(count(world, "wheat") + count(world, "wheat_ear"), 3);
}

TEST(PaintedPlants, AreSceneryAndSleep) {
  World world = room({40, 20});
  fill(world, {0, 15, 20, 5}, "plant");
  fill(world, {20, 18, 20, 2}, "grass");
  ASSERT_TRUE(comes_to_rest(world, 50));
  EXPECT_EQ(count(world, "plant"), 100);
}

}  // namespace
}  // namespace scree::test
