// What has nothing left to do falls asleep, and what is too busy is done more cheaply.
#include "rules/step.h"
#include "scree/save.h"
#include "scree/scene.h"
#include "support/survey.h"

namespace scree::test {
namespace {

World yard_of(Size size) { return empty_world(size, {standard()}); }

/// Steps a world beside a copy that never sleeps.
void expect_sleep_to_change_nothing(World& world, int steps) {
  World awake = yard_of({1, 1});
  value_of(awake.restore(world.snapshot()));
  detail::Stepper stepper;
  const detail::StepOptions options{.kernels = &detail::widest_kernels(), .sleep = false};
  for (int step = 0; step < steps; ++step) {
    world.step();
    stepper.step(awake.grid(), options);
  }
  EXPECT_EQ(world.hash(), awake.hash());
}

TEST(Rest, ALoneColdPlateSleepsAndStillFreezesWhatLandsOnIt) {
  World world = yard_of({160, 48});
  fill(world, {50, 20, 30, 20}, "cold_plate");
  expect_sleep_to_change_nothing(world, 10);
  EXPECT_TRUE(world.at_rest());
  fill(world, {60, 19, 6, 1}, "water");
  expect_sleep_to_change_nothing(world, 1200);
  EXPECT_EQ(count(world, "ice"), 6);
}

TEST(Rest, MeltedIceSleepsWithinAMinuteAndAHalf) {
  World world = yard_of({64, 48});
  fill(world, {20, 40, 3, 8}, "wall");
  fill(world, {10, 10, 30, 20}, "ice");
  while (count(world, "ice") > 0 && world.steps() < 30'000) world.step(60);
  expect_sleep_to_change_nothing(world, 90 * kStepsPerSecond);
  EXPECT_TRUE(world.at_rest());
  EXPECT_NEAR(mean_temperature(world, "water"), 20, 0.01);
}

TEST(Rest, LukewarmWaterKeepsItsHeatInsideAWall) {
  World world = yard_of({40, 30});
  fill(world, {10, 10, 20, 20}, "wall");
  fill(world, {11, 11, 18, 18}, "empty");
  fill(world, {11, 15, 18, 14}, "water", {.temperature = 22});
  world.step(60 * kStepsPerSecond);
  EXPECT_GT(mean_temperature(world, "water"), 21.9);
}

TEST(Rest, TheFarEndOfAHeatedBarIsNotFaded) {
  World world = yard_of({120, 8});
  fill(world, {0, 4, 120, 4}, "iron");
  fill(world, {0, 4, 4, 4}, "iron", {.temperature = 300});
  World covered = yard_of({1, 1});
  value_of(covered.restore(world.snapshot()));
  // Out of step with the other, so that a fade would come to only one of them.
  covered.grid().clock.steps = 1;
  world.grid().clock.steps = 32;
  world.step(60);
  covered.step(60);
  const Rect tail{12, 4, 8, 4};
  EXPECT_GT(mean_temperature(world, "iron", tail), 20.2);
  EXPECT_NEAR(mean_temperature(world, "iron", tail), mean_temperature(covered, "iron", tail), 0.01);
}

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

}  // namespace
}  // namespace scree::test
