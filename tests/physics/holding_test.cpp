// What holds a solid up, and what sets it free.
#include "physics/masonry.h"

namespace scree::test {
namespace {

constexpr Rect kLedge{20, 20, 30, 4};

TEST(Holding, ALedgePaintedInTheAirIsPinnedUntilThePinIsPulled) {
  World world = room({70, 50});
  fill(world, kLedge, "wood");
  ASSERT_TRUE(comes_to_rest(world, 10));
  EXPECT_EQ(extent(world, "wood"), kLedge);
  ASSERT_EQ(pins(world).size(), 1);
  world.set_pin(pins(world)[0], Pin::kNone);
  ASSERT_TRUE(comes_to_rest(world, 200));
  EXPECT_EQ(extent(world, "wood"), (Rect{20, 46, 30, 4}));
}

TEST(Holding, APinGoesWhereFireWillNotFreeIt) {
  World world = room({70, 70});
  fill(world, {20, 10, 30, 20}, "wood");
  fill(world, {20, 30, 30, 3}, "stone");
  world.step();
  ASSERT_EQ(pins(world).size(), 1);
  EXPECT_GE(pins(world)[0].y, 30);
}

TEST(Holding, APinCatchesAPieceAsItFalls) {
  World world = room({70, 100});
  fill(world, kLedge, "wood", kLoose);
  world.step(20);
  const Rect caught = extent(world, "wood");
  ASSERT_GT(caught.y, kLedge.y + 10);
  world.set_pin({caught.x, caught.y}, Pin::kPin);
  ASSERT_TRUE(comes_to_rest(world, 10));
  EXPECT_EQ(extent(world, "wood"), caught);
}

TEST(Holding, AnEdgeOrAWallHoldsWithoutAPin) {
  World world = room({70, 50});
  fill(world, {0, 10, 20, 3}, "wood");
  fill(world, {40, 30, 1, 1}, "wall");
  fill(world, {41, 30, 20, 3}, "iron");
  world.step(30);
  EXPECT_THAT(pins(world), testing::IsEmpty());
  EXPECT_EQ(extent(world, "wood").y, 10);
  EXPECT_EQ(extent(world, "iron").y, 30);
  fill(world, {40, 30, 1, 1}, "empty");
  world.step(60);
  EXPECT_EQ(extent(world, "iron").bottom(), 50);
}

TEST(Holding, ALongThinWireStaysAsItIsDrawnAndWhenItIsCut) {
  World world = room({140, 60});
  // Wall that is painted and erased again is no loss to what is drawn beside it.
  fill(world, {0, 0, 140, 30}, "wall");
  fill(world, {1, 0, 138, 30}, "empty");
  fill(world, {1, 10, 120, 2}, "glass");
  fill(world, {1, 20, 138, 2}, "copper");
  world.step(20);
  fill(world, {120, 20, 2, 2}, "empty");
  ASSERT_TRUE(comes_to_rest(world, 20));
  EXPECT_EQ(count(world, "glass", {1, 10, 120, 2}), 240);
  EXPECT_EQ(count(world, "copper", {1, 20, 138, 2}), 272);
}

TEST(Holding, WhatStandsOnSandSleepsUntilItIsUndermined) {
  World world = room({60, 60});
  fill(world, {0, 30, 60, 30}, "sand");
  fill(world, {0, 58, 60, 2}, "stone");
  fill(world, {20, 10, 20, 20}, "iron");
  ASSERT_TRUE(comes_to_rest(world, 10));
  EXPECT_THAT(pins(world), testing::IsEmpty());
  EXPECT_EQ(extent(world, "iron").y, 10);
  fill(world, {0, 40, 60, 20}, "empty");
  world.step(100);
  EXPECT_GE(extent(world, "iron").y, 29);
}

TEST(Holding, WoodThatStandsOnSandFloatsOffInAFlood) {
  World world = room({60, 60});
  fill(world, {0, 50, 60, 10}, "sand");
  fill(world, {20, 44, 20, 6}, "wood");
  world.step(10);
  top_up(world, {0, 20, 60, 30});
  world.step(300);
  EXPECT_LT(extent(world, "wood").y, 24);
}

/// A block of gold, on a stalk from the ceiling.
World chandelier(const std::string& stalk) {
  World world = room({60, 80});
  fill(world, {29, 0, 3, 30}, stalk);
  fill(world, {25, 30, 11, 4}, "gold");
  world.step(5);
  EXPECT_EQ(extent(world, "gold").y, 30);
  return world;
}

bool comes_down(World& world) {
  return step_until(world, 900, [&] { return extent(world, "gold").y > 50; });
}

TEST(Cutting, TheEraserFreesOnlyWhatItPartsWholly) {
  World world = chandelier("steel");
  fill(world, {29, 10, 2, 1}, "empty");
  world.step(40);
  EXPECT_EQ(extent(world, "gold").y, 30);
  fill(world, {31, 10, 1, 1}, "empty");
  EXPECT_TRUE(comes_down(world));
  EXPECT_EQ(count(world, "steel", {29, 0, 3, 10}), 30);
}

TEST(Cutting, FireFrees) {
  World world = chandelier("wood");
  top_up(world, {24, 10, 13, 8}, "fire");
  EXPECT_TRUE(comes_down(world));
}

TEST(Cutting, AcidFrees) {
  World world = chandelier("iron");
  for (const Rect cup : {Rect{10, 14, 19, 1}, {32, 14, 19, 1}, {10, 0, 1, 14}, {50, 0, 1, 14}}) {
    fill(world, cup, "glass");
  }
  // The stalk must not lean on the cup.
  fill(world, {28, 14, 1, 1}, "acid");
  fill(world, {32, 14, 1, 1}, "acid");
  top_up(world, {11, 0, 39, 14}, "acid");
  EXPECT_TRUE(comes_down(world));
}

TEST(Cutting, MeltingFrees) {
  World world = chandelier("wax");
  fill(world, {29, 10, 3, 3}, "wax", at(400));
  EXPECT_TRUE(comes_down(world));
}

TEST(Cutting, ABlastFrees) {
  World world = chandelier("brick");
  fill(world, {32, 8, 3, 3}, "tnt");
  top_up(world, {32, 6, 6, 8}, "fire");
  EXPECT_TRUE(comes_down(world));
}

TEST(Cutting, APieceSplitsAsItFallsAndEachPartGoesItsOwnWay) {
  World world = room({80, 100});
  fill(world, {0, 50, 36, 50}, "wall");
  fill(world, {10, 5, 60, 4}, "steel", kLoose);
  world.step(10);
  fill(world, {36, 0, 6, 50}, "empty");
  ASSERT_TRUE(comes_to_rest(world, 400));
  EXPECT_EQ(extent(world, "steel", {0, 0, 38, 100}), (Rect{10, 46, 26, 4}));
  EXPECT_EQ(extent(world, "steel", {38, 0, 42, 100}), (Rect{42, 96, 28, 4}));
}

TEST(Loose, PaintLiesOnWhatItTouchesWithoutJoiningIt) {
  World world = room({60, 60});
  fill(world, {0, 0, 60, 10}, "stone");
  fill(world, {20, 10, 8, 8}, "steel", kLoose);
  ASSERT_TRUE(comes_to_rest(world, 300));
  EXPECT_EQ(extent(world, "steel"), (Rect{20, 52, 8, 8}));
}

TEST(Staying, NothingFallsAndWhatComesToFallIsPinnedWhereItHangs) {
  World world = room({70, 90});
  fill(world, kLedge, "wood", kLoose);
  world.step(15);
  const Rect stopped = extent(world, "wood");
  world.set_solids(Solids::kStay);
  fill(world, {5, 5, 4, 4}, "iron", kLoose);
  ASSERT_TRUE(comes_to_rest(world, 10));
  EXPECT_THAT(pins(world), testing::IsEmpty());
  EXPECT_THAT(pieces(world), testing::IsEmpty());
  world.set_solids(Solids::kFall);
  ASSERT_TRUE(comes_to_rest(world, 10));
  EXPECT_EQ(extent(world, "wood"), stopped);
  EXPECT_EQ(extent(world, "iron").y, 5);
  EXPECT_EQ(pins(world).size(), 2);
}

TEST(Staying, TheClassicPackHasNothingThatFalls) {
  World world = empty_world({70, 50});
  fill(world, kLedge, "wood", kLoose);
  world.grab({25, 21});
  world.pull({5, 5});
  world.step(30);
  EXPECT_EQ(extent(world, "wood"), kLedge);
  EXPECT_THAT(pins(world), testing::IsEmpty());
}

TEST(Hand, LiftsAPieceFlingsItAndLetsGoByItself) {
  World world = room({200, 100});
  block(world, {10, 90, 10, 10}, "steel");
  world.grab({15, 95});
  world.pull({15, 40});
  world.step(kGripSteps - 5);
  EXPECT_NEAR(centre(world, "steel").y, 40, 2);
  for (int x = 15; x < 60; x += 3) {
    world.pull({x, 40});
    world.step();
  }
  world.let_go();
  world.step(25);
  EXPECT_GT(centre(world, "steel").x, 105);

  const Centre flying = centre(world, "steel");
  world.grab({static_cast<int>(flying.x), static_cast<int>(flying.y)});
  for (int second = 0; second < 3; ++second) {
    world.pull({100, 20});
    world.step(kGripSteps - 5);
  }
  EXPECT_NEAR(centre(world, "steel").y, 20, 3);
  EXPECT_TRUE(comes_to_rest(world, 600));
  EXPECT_EQ(extent(world, "steel").bottom(), 100);
}

TEST(Hand, TakesWhatOnlyPinsHoldButNotTheGround) {
  World world = room({70, 50});
  fill(world, kLedge, "wood");
  fill(world, {0, 45, 70, 5}, "stone");
  world.step();
  for (const Point at : {Point{35, 47}, Point{35, 22}}) {
    world.grab(at);
    world.pull({35, 8});
    world.step(40);
  }
  EXPECT_EQ(extent(world, "stone"), (Rect{0, 45, 70, 5}));
  EXPECT_NEAR(centre(world, "wood").y, 8, 2);
}

}  // namespace
}  // namespace scree::test
