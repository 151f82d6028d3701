// What has nothing left to do falls asleep.
#include "physics/sleep.h"

namespace scree::test {
namespace {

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
  World unfaded = yard_of({1, 1});
  value_of(unfaded.restore(world.snapshot()));
  // A fade is due in every 64th step, so one comes to `world` alone, in its last.
  unfaded.grid().clock.steps = 1;
  world.grid().clock.steps = 5;
  world.step(60);
  unfaded.step(60);
  const Rect tail{12, 4, 8, 4};
  EXPECT_GT(mean_temperature(world, "iron", tail), 20.2);
  EXPECT_EQ(mean_temperature(world, "iron", tail), mean_temperature(unfaded, "iron", tail));
}

}  // namespace
}  // namespace scree::test
