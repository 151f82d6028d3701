// What is too busy to be done in full is done more cheaply.
#include <cmath>
#include <cstdlib>

#include "physics/sleep.h"
#include "scree/save.h"
#include "scree/scene.h"

namespace scree::test {
namespace {

World frothing_world() {
  World world = yard_of({256, 160});
  fill(world, kEverywhere, "oil", {.chance = 0.7});
  fill(world, kEverywhere, "water", {.chance = 0.35});
  world.step(5);
  return world;
}

TEST(Froth, IsQuickUntilItHasPartedAndThenFlowsAgain) {
  World world = frothing_world();
  const std::vector<std::int64_t> counts = world.counts();
  EXPECT_TRUE(world.grid().is_frothing());
  EXPECT_EQ(world.liquids(), Liquids::kFlowing);
  expect_sleep_to_change_nothing(world, 600);
  EXPECT_TRUE(world.grid().liquids_flow());
  EXPECT_EQ(world.counts(), counts);
  EXPECT_LT(centre(world, "oil").y + 45, centre(world, "water").y);
}

TEST(Froth, GoesOnAlikeFromASave) {
  World world = frothing_world();
  World loaded = value_of(open_scene(save(world))).world;
  world.step(100);
  loaded.step(100);
  EXPECT_EQ(loaded.hash(), world.hash());
}

TEST(Froth, IsNotWhatADamMakes) {
  World world =
      value_of(built_in_scene("dam-break", {.pack = standard(), .size = Size{640, 360}})).world;
  EXPECT_FALSE(step_until(world, 240, [&] { return world.grid().is_frothing(); }));
}

TEST(Throng, AFlockThatIsPaintedSolidStillSpreadsOut) {
  World world = yard_of({256, 160});
  fill(world, {70, 50, 50, 40}, "bird");
  expect_sleep_to_change_nothing(world, 600);
  EXPECT_LT(count(world, "bird", {70, 50, 50, 40}), 500);
  EXPECT_GT(count(world, "bird"), 1800);
}

TEST(Specks, AreNotAllSetInMotionAtOnce) {
  World world = yard_of({256, 160});
  fill(world, kEverywhere, "sand", {.chance = 0.75});
  fill(world, kEverywhere, "titanium", {.chance = 0.35});
  expect_sleep_to_change_nothing(world, 40);
  EXPECT_GT(world.bodies().size(), 100U);
  EXPECT_LT(world.bodies().size(), 500U);
}

TEST(Specks, ThatWouldFloatAreNotAllSetInMotionEither) {
  World world = yard_of({256, 160});
  fill(world, kEverywhere, "water");
  fill(world, kEverywhere, "wood", {.chance = 0.3});
  world.step();
  EXPECT_LT(world.bodies().size(), 200U);
}

TEST(Embers, CrumbleRatherThanFallByTheHundred) {
  World world = yard_of({256, 160});
  fill(world, kEverywhere, "ember", {.chance = 0.75});
  EXPECT_FALSE(step_until(world, 200, [&] { return world.bodies().size() > 300; }));
  EXPECT_EQ(count(world, "ember"), 0);
}

TEST(Lacework, CrumblesWhenItIsCutFreeButASlabFallsWhole) {
  for (const double chance : {0.7, 1.0}) {
    World world = yard_of({256, 200});
    fill(world, {20, 20, 200, 120}, "stone", {.chance = chance});
    fill(world, {20, 138, 200, 2}, "stone");
    fill(world, {100, 140, 4, 60}, "wall");
    world.step();
    fill(world, {100, 140, 4, 60}, "empty");
    world.step(2);
    EXPECT_EQ(count(world, "gravel") > 10'000, chance < 1) << chance;
  }
}

TEST(Crevices, HoldNoPressureButASmallBallOrASlantedTubeDoes) {
  World world = yard_of({60, 30});
  fill(world, kEverywhere, "wall");
  // A comb, a diamond and a stair.
  fill(world, {2, 10, 9, 1}, "empty");
  for (int x = 2; x < 11; x += 2) fill(world, {x, 9, 1, 3}, "empty");
  for (int y = -2; y <= 2; ++y)
    fill(world, {18 + std::abs(y), 10 + y, 5 - 2 * std::abs(y), 1}, "empty");
  for (int i = 0; i < 10; ++i) fill(world, {30 + i, 10 + i, 2, 1}, "empty");
  world.step(20);
  EXPECT_EQ(world.grid().space_at({4, 10}), nullptr);
  EXPECT_NE(world.grid().space_at({20, 10}), nullptr);
  EXPECT_NE(world.grid().space_at({30, 10}), nullptr);
}

TEST(Pockets, ThatLiquidShutsAreNotAllSpacesInASponge) {
  World world = yard_of({400, 240});
  fill(world, kEverywhere, "honey", {.chance = 0.75});
  fill(world, kEverywhere, "wall", {.chance = 0.35});
  expect_sleep_to_change_nothing(world, 200);
  const std::size_t spaces = world.grid().records().get<detail::Space>().size();
  EXPECT_GT(spaces, 200U);
  EXPECT_LT(spaces, 350U);
  World loaded = value_of(open_scene(save(world))).world;
  world.step(100);
  loaded.step(100);
  EXPECT_EQ(loaded.hash(), world.hash());
}

TEST(Grains, LeaveTheFlowOnceTheirLiquidHasGone) {
  World world = yard_of({128, 160});
  fill(world, kEverywhere, "sodium", {.chance = 0.75});
  fill(world, kEverywhere, "water", {.chance = 0.35});
  ASSERT_TRUE(step_until(world, 300, [&] { return count(world, "water") == 0; }));
  world.step(2);
  int flowing = 0;
  for (int y = 0; y < 160; ++y) {
    const auto* const row = world.grid().plane<detail::Packed>(detail::Plane::kVelocity, y);
    for (int x = 0; x < 128; ++x) flowing += row[x] != 0 ? 1 : 0;
  }
  EXPECT_GT(count(world, "sodium"), 5000);
  EXPECT_EQ(flowing, 0);
}

TEST(RareReactions, KeepTheirChanceAndTheirSegmentsAwake) {
  const Pack pack = value_of(Pack::parse(R"(
    elements = { a = {}, b = {}, c = {} }
    [[reactions]]
    between = ["a", "b"]
    into = ["c", "same"]
    chance = 0.005)"));
  World world = empty_world({4000, 3}, {pack});
  fill(world, kEverywhere, "b");
  fill(world, {0, 1, 4000, 1}, "a");
  expect_sleep_to_change_nothing(world, 100);
  // Two faces each, for 100 steps.
  EXPECT_NEAR(count(world, "a"), 4000 * std::pow(0.995, 200), 100);
  world.step(3000);
  EXPECT_EQ(count(world, "a"), 0);
  EXPECT_TRUE(world.at_rest());
}

}  // namespace
}  // namespace scree::test
