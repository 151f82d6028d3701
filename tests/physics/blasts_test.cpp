// Explosions, what they throw, and the things that set them off.
#include "physics/apparatus.h"

namespace scree::test {
namespace {

/// The cells of a solid that a charge buried in it breaks.
int broken_by_charge(const std::string& id) {
  World world = room({100, 100});
  fill(world, kEverywhere, id);
  fill(world, {49, 49, 3, 3}, "explosion");
  world.step(2);
  return 100 * 100 - 9 - count(world, id);
}

TEST(Blast, BreaksSolidsByTheirStrength) {
  EXPECT_GT(broken_by_charge("glass"), broken_by_charge("stone"));
  EXPECT_GT(broken_by_charge("stone"), broken_by_charge("copper"));
  EXPECT_GT(broken_by_charge("copper"), 0);
  EXPECT_EQ(broken_by_charge("steel"), 0);
  EXPECT_EQ(broken_by_charge("wall"), 0);
}

TEST(Blast, HeatsAndPushesTheAirOutward) {
  World world = room({160, 160});
  fill(world, {80, 68, 1, 1}, "diamond");
  fill(world, {78, 78, 4, 4}, "explosion");
  world.step(2);
  EXPECT_GT(world.temperature_at({80, 68}), 100);
  world.step(4);
  EXPECT_GT(world.wind_at({104, 80}).x, 0.1);
  EXPECT_LT(world.wind_at({55, 80}).x, -0.1);
}

TEST(Blast, ThrowsGrainsAndDropsOnArcsAndLosesNone) {
  for (const char* id : {"sand", "mercury"}) {
    World world = room({400, 200});
    fill(world, {0, 180, 400, 20}, id);
    fill(world, {198, 186, 3, 3}, "explosion");
    const int cells = count(world, id);
    Rect reached = extent(world, id);
    int widest = 0;
    for (int look = 0; look < 10; ++look) {
      world.step(5);
      ASSERT_EQ(count(world, id), cells) << id;
      reached.y = std::min(reached.y, extent(world, id).y);
      widest = std::max(widest, extent(world, id, {0, 0, 400, 170}).width);
    }
    EXPECT_LT(reached.y, 150) << id;
    EXPECT_GT(widest, 100) << id;
    world.step(400);
    EXPECT_EQ(count(world, id, {0, 170, 400, 30}), cells) << id;
  }
}

TEST(Blast, IsStoppedByAWallOneCellThick) {
  World world = room({80, 40});
  fill(world, {40, 0, 1, 40}, "wall");
  fill(world, {41, 0, 2, 40}, "glass");
  fill(world, {43, 30, 10, 10}, "tnt");
  fill(world, {30, 20, 10, 20}, "explosion");
  fill(world, {30, 10, 10, 10}, "sand");
  world.step(200);
  EXPECT_EQ(count(world, "wall"), 40);
  EXPECT_EQ(count(world, "glass"), 80);
  EXPECT_EQ(count(world, "tnt"), 100);
  EXPECT_EQ(count(world, "sand", {0, 0, 40, 40}), 100);
  EXPECT_EQ(mean_temperature(world, "glass"), 20);
}

TEST(Charges, SetEachOtherOffAcrossAGap) {
  World world = room({300, 40});
  for (int x = 0; x < 200; x += 20) fill(world, {x, 20, 4, 4}, "tnt");
  fill(world, {290, 20, 4, 4}, "tnt");
  fill(world, {0, 20, 1, 1}, "explosion");
  world.step(60);
  EXPECT_EQ(extent(world, "tnt"), (Rect{290, 20, 4, 4}));
}

TEST(Charges, AWorldFullOfThemGoesOffOverManySteps) {
  World world = room({640, 360});
  fill(world, kEverywhere, "tnt");
  fill(world, {0, 0, 1, 1}, "explosion");
  world.step(3);
  EXPECT_GT(count(world, "tnt"), 640 * 360 / 2);
  EXPECT_TRUE(runs_out(world, "tnt", 200));
}

TEST(Charges, WaitForHeatFlameOrCurrent) {
  for (const char* id : {"gunpowder", "tnt"}) {
    for (const char* trigger : {"stone", "hot_plate", "ember", "battery"}) {
      World world = room({10, 10});
      fill(world, {0, 8, 10, 2}, trigger);
      fill(world, {0, 5, 10, 3}, id);
      EXPECT_EQ(runs_out(world, id, 600), trigger != std::string("stone")) << id << ", " << trigger;
    }
  }
}

TEST(Nitro, GoesOffAfterALongDropButNotAShortOne) {
  for (const int drop : {10, 150}) {
    World world = room({30, drop + 4});
    fill(world, {13, 0, 4, 4}, "nitro");
    EXPECT_EQ(appears(world, "explosion", 300), drop > 100) << drop;
  }
}

TEST(Fuse, CarriesAFlameSlowlyToItsEnd) {
  World world = room({110, 10});
  fill(world, {0, 5, 100, 1}, "fuse");
  fill(world, {100, 5, 1, 1}, "tnt");
  fill(world, {0, 4, 1, 1}, "spark");
  EXPECT_FALSE(runs_out(world, "tnt", 200));
  EXPECT_TRUE(runs_out(world, "tnt", 600));
}

TEST(Thermite, MeltsThroughSteel) {
  World world = room({40, 50});
  fill(world, {0, 20, 40, 3}, "steel");
  fill(world, {14, 8, 12, 12}, "thermite");
  fill(world, {18, 17, 4, 3}, "ember");
  world.step(900);
  EXPECT_LE(count(world, "thermite"), 5);
  EXPECT_GT(count(world, "iron", {0, 30, 40, 20}) + count(world, "molten_iron", {0, 30, 40, 20}),
            30);
}

TEST(Sodium, ExplodesInWaterAndKeepsUnderOil) {
  for (const char* id : {"water", "oil"}) {
    World world = room({40, 40});
    fill(world, {0, 25, 40, 15}, id);
    fill(world, {18, 20, 4, 3}, "sodium");
    EXPECT_EQ(appears(world, "small_explosion", 300), id == std::string("water")) << id;
  }
}

TEST(Dust, ExplodesInTheAirAndOnlySmouldersInAHeap) {
  World cloud = room({40, 80});
  fill(cloud, {0, 0, 40, 30}, "dust", {.chance = 0.2});
  fill(cloud, {15, 30, 10, 2}, "fire");
  EXPECT_TRUE(appears(cloud, "small_explosion", 30));

  World heap = room({40, 80});
  fill(heap, {0, 74, 40, 6}, "dust");
  fill(heap, {15, 73, 10, 1}, "ember");
  EXPECT_FALSE(appears(heap, "small_explosion", 200));
  EXPECT_GT(count(heap, "ash"), 100);
}

}  // namespace
}  // namespace scree::test
