// What flowing liquid carries, and what drives it.
#include <utility>

#include "physics/hydraulics.h"

namespace scree::test {
namespace {

TEST(TwoLiquids, WaterSlidesUnderOil) {
  World world = room({200, 60});
  fill(world, {0, 10, 100, 50}, "water");
  fill(world, {100, 10, 100, 50}, "oil");
  world.step(200);
  EXPECT_GT(count(world, "water", {115, 50, 10, 10}), 60);
  EXPECT_GT(count(world, "oil", {75, 0, 10, 22}), 50);
}

TEST(TwoLiquids, OilFindsItsWayUpFromUnderASlope) {
  World world = room({140, 90});
  fill(world, {0, 10, 140, 80}, "water");
  for (int x = 0; x < 100; ++x) fill(world, {x, 70 - x / 4, 1, 2}, "stone");
  fill(world, {4, 76, 20, 10}, "oil");
  EXPECT_TRUE(comes_to_rest(world, 6000));
  EXPECT_EQ(noted("risen", count(world, "oil", {0, 0, 140, 14})), 200);
}

TEST(TwoLiquids, ADropKeepsUpWithItsVelocityInPlainWaterOrDyed) {
  for (const bool dyed : {false, true}) {
    World world = room({80, 110});
    fill(world, {0, 10, 80, 100}, "water");
    ball(world, {40, 90}, 10, "oil");
    for_each_cell_of(world, "water", dyed ? kEverywhere : Rect{}, [&](Point at) {
      world.set_tint(at,
                     Color{static_cast<std::uint8_t>(at.x), static_cast<std::uint8_t>(at.y), 9});
    });
    double owed = 0;
    for (int step = 0; step < 150; ++step) {
      world.step();
      owed -= mean_velocity(world, "oil").y;
    }
    EXPECT_GT(owed, 20);
    EXPECT_NEAR(90 - centre(world, "oil").y, owed, owed / 4) << dyed;
  }
}

TEST(TwoLiquids, AHeavyBlobSetsOffInOnePiece) {
  World world = room({80, 100});
  fill(world, {0, 5, 80, 95}, "water");
  ball(world, {40, 20}, 9, "mercury");
  world.step(12);
  const Rect core{29, static_cast<int>(centre(world, "mercury").y) - 10, 23, 21};
  EXPECT_GT(core.y, 12);
  EXPECT_GT(noted("held", count(world, "mercury", core)), 0.9 * count(world, "mercury"));
}

TEST(Convection, AHeatedPanTurnsOverInRolls) {
  World world = room({120, 50});
  fill(world, {0, 10, 120, 40}, "water");
  for (int step = 0; step < 400; ++step) {
    fill(world, {50, 48, 20, 2}, "copper", at(90));
    world.step();
  }
  const auto across = [&](int x, int y) { return mean_velocity(world, "water", {x, y, 20, 6}).x; };
  EXPECT_LT(noted("rising", mean_velocity(world, "water", {50, 20, 20, 20}).y), -0.03);
  EXPECT_LT(across(25, 11), -0.03);
  EXPECT_GT(across(75, 11), 0.03);
  EXPECT_GT(across(25, 43), 0.03);
  EXPECT_LT(across(75, 43), -0.03);
}

TEST(Sediment, GrainsSinkAtAPaceSetByTheirDensity) {
  const auto sunk = [](const std::string& id) {
    World world = room({200, 160});
    fill(world, {0, 4, 200, 156}, "water");
    for (int x = 10; x < 200; x += 10) fill(world, {x, 10, 1, 1}, id);
    world.step(100);
    return noted(id, centre(world, id).y - 10);
  };
  const double sand = sunk("sand");
  EXPECT_GT(sand, 15);
  EXPECT_GT(sunk("gravel"), 1.1 * sand);
  EXPECT_GT(sunk("scrap"), 1.8 * sand);
}

TEST(Sediment, SandComesUpThroughMercuryAndRestsOnIt) {
  World world = flask({20, 40});
  fill(world, {1, 34, 18, 5}, "sand");
  fill(world, {1, 19, 18, 15}, "mercury");
  EXPECT_TRUE(comes_to_rest(world, 1200));
  EXPECT_EQ(count(world, "sand"), 90);
  for_each_cell_of(world, "sand", kEverywhere, [&](Point at) {
    EXPECT_EQ(count(world, "mercury", {at.x, 0, 1, at.y}), 0);
  });
}

TEST(Sediment, AHeapThatFloatsComesToRest) {
  for (const auto& [grain, liquid] : {std::pair{"sand", "mercury"}, {"sawdust", "water"}}) {
    World world = room({120, 100});
    fill(world, {0, 70, 120, 30}, liquid);
    ball(world, {60, 30}, 12, grain);
    EXPECT_TRUE(comes_to_rest(world, 2500)) << grain;
    noted(grain, static_cast<double>(world.steps()));
    EXPECT_EQ(count(world, grain, {0, 85, 120, 15}), 0) << grain;
  }
}

TEST(Sediment, AStreamLiftsSandAndDropsItWhereItMeetsALake) {
  World world = room({240, 100});
  fill(world, {0, 96, 240, 4}, "stone");
  slope(world, {0, 35}, {110, 55}, "sand");
  slope(world, {0, 45}, {110, 57});
  top_up(world, {110, 60, 130, 40});
  World dry = empty_world({1, 1});
  ASSERT_TRUE(dry.restore(world.snapshot()));
  for (int step = 0; step < 900; ++step) {
    top_up(world, {0, 27, 6, 8});
    world.step();
    bail(world, {225, 0, 15, 60});
  }
  dry.step(900);
  const int delta = count(world, "sand", {110, 60, 70, 40});
  EXPECT_GT(noted("delta", delta), count(dry, "sand", {110, 60, 70, 40}) + 200);
  EXPECT_LT(noted("beyond", count(world, "sand", {180, 0, 60, 100})), delta / 3);
}

TEST(Bubbles, WobbleOnTheirWayUp) {
  World world = room({41, 120});
  fill(world, {0, 4, 41, 116}, "water");
  fill(world, {20, 115, 1, 1}, "oxygen");
  int turns = 0;
  int heading = 0;
  for (Rect before = extent(world, "oxygen"); before.y > 10 && world.steps() < 1000;) {
    world.step();
    const Rect now = extent(world, "oxygen");
    const int way = now.x - std::exchange(before, now).x;
    if (way != 0) turns += std::exchange(heading, way) * way < 0 ? 1 : 0;
  }
  EXPECT_LT(noted("steps", static_cast<double>(world.steps())), 400);
  EXPECT_GE(noted("turns", turns), 6);
}

TEST(Bubbles, ComeOutOnlyOnceTheyHaveRisen) {
  World world = room({256, 144});
  fill(world, {0, 20, 256, 124}, "water");
  ball(world, {48, 128}, 8, "oxygen");
  ball(world, {215, 35}, 10, "sand");
  fill(world, {100, 125, 30, 12}, "oxygen", {.chance = 0.08});
  world.step(125);
  EXPECT_EQ(count(world, "oxygen", {0, 0, 256, 25}), 0);
}

TEST(Pushing, ABlastUnderWaterRaisesAPlume) {
  for (const int depth : {14, 36}) {
    World world = room({160, 160});
    fill(world, {0, 100, 160, 60}, "water");
    fill(world, {76, 100 + depth, 8, 8}, "tnt", at(600));
    const auto plume = [&] { return count(world, "water", {0, 0, 160, 80}) > 100; };
    EXPECT_TRUE(step_until(world, 60, plume)) << depth;
  }
}

TEST(Pushing, AFanUnderWaterDrivesACurrent) {
  World world = room({160, 80});
  fill(world, {0, 10, 160, 70}, "water");
  fill(world, {30, 36, 2, 16}, "fan");
  world.step(200);
  EXPECT_GT(noted("current", mean_velocity(world, "water", {40, 30, 40, 28}).x), 0.15);
}

TEST(Pushing, AFanOverWaterDragsItsSurface) {
  World world = room({160, 80});
  fill(world, {0, 50, 160, 30}, "water");
  fill(world, {20, 34, 2, 14}, "fan");
  world.step(200);
  double drift = 0;
  for (int step = 0; step < 100; ++step) {
    world.step();
    drift += mean_velocity(world, "water", {30, 0, 50, 54}).x / 100;
  }
  EXPECT_GT(noted("drift", drift), 0.1);
}

}  // namespace
}  // namespace scree::test
