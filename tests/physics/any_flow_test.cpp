// What holds of any flow: nothing is lost or leaks, no side is favoured, and it ends.
#include "physics/hydraulics.h"
#include "rules/step.h"
#include "scree/save.h"
#include "support/soup.h"

namespace scree::test {
namespace {

const Pack& inert() {
  static const Pack pack = value_of(Pack::parse(R"(
    [elements]
    rock = {}
    thin = { movement = "liquid", flows = true, max_speed = 6 }
    light = { movement = "liquid", flows = true, density = 80, viscosity = 0.15, max_speed = 5 }
    goo = { movement = "liquid", flows = true, density = 140, viscosity = 0.7, max_speed = 2 }
    heavy = { movement = "liquid", flows = true, density = 1300, max_speed = 8 }
    plain = { movement = "liquid", levels = true, density = 110 }
    grit = { movement = "powder", density = 150, max_speed = 5, repose = 34 }
    cork = { movement = "powder", density = 30, floats = true })"));
  return pack;
}

TEST(AnyFlow, KeepsEveryCellAndComesToRest) {
  for (std::uint64_t seed = 1; seed <= seeds(); ++seed) {
    World world = Cook(inert(), seed, 4).soup({70, 50});
    const std::vector<std::int64_t> before = world.counts();
    EXPECT_TRUE(comes_to_rest(world, 8000)) << "seed " << seed;
    EXPECT_EQ(world.counts(), before) << "seed " << seed;
  }
}

TEST(AnyFlow, DiesAwayInATankOfAnyShape) {
  for (const Size tank : {Size{20, 10}, {40, 30}, {70, 8}, {70, 14}, {120, 14}}) {
    World world = room({tank.width, 3 * tank.height});
    fill(world, {0, 0, tank.width / 3, 3 * tank.height}, "water");
    EXPECT_TRUE(comes_to_rest(world, 1500)) << tank.width << " by " << tank.height;
    EXPECT_LE(range_of(depths(world, "water")), 1);
  }
}

// Oil cannot stand at exactly its level, so it goes on pressing the water up the funnel's shore.
TEST(AnyFlow, DiesAwayOnASlopingShoreWhateverTheSeed) {
  for (const std::uint64_t seed : {4, 10, 12}) {
    World world = value_of(built_in_scene("u-tube", {.seed = seed})).world;
    EXPECT_TRUE(comes_to_rest(world, 2500)) << "seed " << seed;
  }
}

TEST(AnyFlow, CrossesNoWallOneCellThick) {
  for (const char* id : {"water", "mercury", "honey"}) {
    World world = room({121, 140});
    // A bowl whose cells touch only at their corners, with upright sides.
    for (int i = 0; i <= 40; ++i) {
      for (const int side : {-1, 1}) fill(world, {60 + side * i, 120 - i, 1, 1}, "wall");
    }
    for (const int x : {20, 100}) fill(world, {x, 0, 1, 80}, "wall");
    fill(world, {21, 0, 50, 50}, id, {.velocity = {7, 7}});
    fill(world, {75, 10, 20, 20}, "sand", {.velocity = {-7, 7}});
    world.step(300);
    for_each_cell_of(world, id, kEverywhere, [&](Point at) {
      ASSERT_LT(std::abs(at.x - 60), std::min(40, 120 - at.y)) << id;
    });
    EXPECT_EQ(count(world, id), 2500) << id;
  }
}

TEST(AnyFlow, FavoursNeitherSide) {
  constexpr int kSeeds = 12;
  double lean = 0;
  double lead = 0;
  for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
    World parted = room({130, 90}, seed);
    fill(parted, {64, 50, 2, 40}, "wall");
    ball(parted, {65, 20}, 15, "water");
    parted.step(150);
    const double left = count(parted, "water", {0, 0, 65, 90});
    lean += (left / count(parted, "water") - 0.5) / kSeeds;
    for (const int side : {-1, 1}) {
      World dam = room({150, 60}, seed);
      fill(dam, {side > 0 ? 0 : 120, 10, 30, 50}, "water");
      dam.step(45);
      lead += (centre(dam, "water").x - 74.5) / kSeeds;
    }
  }
  EXPECT_NEAR(noted("lean", lean), 0, 0.015);
  EXPECT_NEAR(noted("lead", lead), 0, 0.5);
}

World splash() {
  World world = room({150, 100});
  fill(world, {0, 70, 150, 30}, "water");
  fill(world, {100, 64, 50, 6}, "oil");
  fill(world, {0, 96, 150, 4}, "sand");
  fill(world, {130, 90, 4, 4}, "oxygen");
  ball(world, {40, 25}, 12, "water");
  ball(world, {75, 30}, 8, "sand");
  ball(world, {115, 40}, 8, "honey");
  return world;
}

TEST(AnyFlow, HasOneHashAsleepOrAwakeUntilItEnds) {
  World asleep = splash();
  World awake = splash();
  detail::Stepper stepper;
  for (int step = 0; step < 1200; ++step) {
    asleep.step();
    stepper.step(awake.grid(), {.sleep = false});
    if (step % 20 != 0) continue;
    ASSERT_EQ(asleep.hash(), awake.hash()) << "step " << step;
  }
}

TEST(AnyFlow, EndsLevelAndAlikeAsleepOrAwakeInAWorldThatIsLevelledLessOften) {
  const auto pond = [] {
    World world = room({128, 4000});
    fill(world, {0, 3996, 128, 4}, "water");
    ball(world, {40, 3990}, 5, "water");
    ball(world, {90, 3990}, 5, "oil");
    return world;
  };
  World asleep = pond();
  World awake = pond();
  detail::Stepper stepper;
  const auto vectors = detail::vector_kernels();
  const detail::StepOptions options{
      .kernels = vectors.empty() ? &detail::scalar_kernels() : vectors.front(), .sleep = false};
  while (!asleep.at_rest() && asleep.steps() < 1500) {
    asleep.step();
    stepper.step(awake.grid(), options);
  }
  EXPECT_TRUE(asleep.at_rest());
  EXPECT_EQ(asleep.hash(), awake.hash());
  EXPECT_LE(range_of(depths(asleep, "water")), 1);
}

TEST(AnyFlow, GoesOnAlikeFromASaveInMidSplash) {
  World world = splash();
  for (const int wait : {35, 30, 200}) {
    world.step(wait);
    World loaded = value_of(open_scene(save(world))).world;
    world.step(40);
    loaded.step(40);
    EXPECT_EQ(loaded.hash(), world.hash()) << "step " << world.steps();
  }
}

// In some of these a hole is dragged to and fro, which once doubled the work in every round.
TEST(AnyFlow, KeepsItsListsShortInAWorldOfEverything) {
  for (const std::uint64_t seed : {1, 2, 3, 8}) {
    Cook cook(standard(), seed, 24);
    World world = cook.soup({1400, 40});
    for (int round = 0; round < 4; ++round) {
      world.step(10);
      ASSERT_LT(noted("bytes", static_cast<double>(world.memory()) / (1400 * 40)), 120) << seed;
      cook.meddle(world);
    }
  }
}

TEST(AnyFlow, TakesAtMost64BytesACellAndNoneWhereNothingFlows) {
  const auto bytes = [](Liquids liquids, const std::string& id) {
    World world = room({640, 360});
    world.set_liquids(liquids);
    fill(world, {0, 0, 100, 360}, id);
    world.step(5);
    return static_cast<double>(world.memory()) / (640 * 360);
  };
  EXPECT_LE(noted("more", bytes(Liquids::kFlowing, "water") - bytes(Liquids::kQuick, "water")), 64);
  EXPECT_EQ(bytes(Liquids::kFlowing, "sand"), bytes(Liquids::kQuick, "sand"));
}

}  // namespace
}  // namespace scree::test
