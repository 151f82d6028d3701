// Each built-in scene does what its caption says.
#include <utility>

#include "physics/masonry.h"

namespace scree::test {
namespace {

TEST(Welcome, PoursFlowsAndBurnsButSparesItsTrees) {
  World world = scene("welcome");
  const Rect ground{0, 80, 162, 100};
  const Rect hollow{150, 130, 170, 50};
  const int trees = count(world, "wood", ground);
  const int sand = count(world, "sand", ground);
  const int pond = count(world, "water", hollow);
  EXPECT_TRUE(appears(world, "smoke", 300));
  world.step(900);
  EXPECT_EQ(count(world, "wood"), trees);
  EXPECT_GT(count(world, "sand", ground), sand + 500);
  EXPECT_GT(count(world, "water", hollow), pond + 300);
}

TEST(Welcome, ItsTowerFallsIntoThePondWhileTheFireBurnsAndTheWaterPours) {
  for (const std::uint64_t seed : {7, 1, 2}) {
    World world = value_of(built_in_scene("welcome", {.seed = seed})).world;
    world.step(400);
    EXPECT_GT(count(world, "brick", {150, 130, 170, 50}), 300) << seed;
    EXPECT_GT(count(world, "fire"), 30) << seed;
    EXPECT_GT(count(world, "water", {260, 95, 40, 30}), 10) << seed;
  }
}

TEST(Welcome, ItsSandFallsWithoutAGap) {
  World world = scene("welcome");
  for (int look = 0; look < 10; ++look) {
    world.step(look == 0 ? 100 : 17);
    EXPECT_EQ(count(world, "sand", {72, 56, 1, 50}), 50);
  }
}

TEST(Welcome, ItsTreeFallsWhenTheTrunkBurns) {
  World world = scene("welcome");
  const Rect crown{110, 80, 50, 35};
  const int leaves = count(world, "wood", crown);
  ASSERT_GT(leaves, 500);
  fill(world, {128, 138, 11, 3}, "ember");
  const auto is_falling = [&](const detail::Piece& piece) {
    return piece.area.width > 25 && std::abs(angle_of(piece)) > 0.3;
  };
  EXPECT_TRUE(
      step_until(world, 600, [&] { return std::ranges::any_of(pieces(world), is_falling); }));
}

TEST(Demolition, BringsDownTheHouseAndThenTheChimney) {
  World world = scene("demolition");
  const Rect house{100, 0, 100, 135};
  const Rect chimney{200, 0, 120, 135};
  world.step(115);
  EXPECT_GT(count(world, "brick", chimney), 900);
  world.step(200);
  EXPECT_EQ(count(world, "brick", house) + count(world, "brick", chimney), 0);
}

TEST(Harbour, ItsBargeFloatsUntilItIsLoadedWithSand) {
  World world = scene("harbour");
  world.step(400);
  const auto keel = [&] { return extent(world, "iron").bottom(); };
  EXPECT_LT(keel(), 135);
  EXPECT_EQ(count(world, "water", {extent(world, "iron").x + 20, 0, 60, keel() - 6}), 0);
  EXPECT_LT(extent(world, "cloth").bottom(), 105);
  top_up(world, {extent(world, "iron").x + 30, 50, 44, 45}, "sand");
  EXPECT_TRUE(step_until(world, 600, [&] { return keel() > 160; }));
}

TEST(Cannon, KnocksTheBlocksDown) {
  World world = scene("cannon");
  const Rect top{200, 0, 120, 130};
  world.step(60);
  EXPECT_GT(count(world, "wood", top), 150);
  world.step(240);
  EXPECT_GT(extent(world, "iron").x, 150);
  EXPECT_EQ(count(world, "wood", top), 0);
}

TEST(Cannon, ItsBallCanBeFlungThroughGlass) {
  World world = scene("cannon");
  world.step(600);
  const Rect tower{110, 90, 6, 80};
  fill(world, tower, "glass");
  const Rect ball = extent(world, "iron");
  Point hand{ball.x + ball.width / 2, ball.y + ball.height / 2};
  world.grab(hand);
  const auto drag = [&](Point by, int steps) {
    for (int step = 0; step < steps; ++step) {
      hand = {hand.x + by.x, hand.y + by.y};
      world.pull(hand);
      world.step();
    }
  };
  drag({0, -1}, hand.y - 110);
  drag({-4, 0}, (hand.x - 140) / 4);
  ASSERT_EQ(count(world, "glass", tower), tower.width * tower.height);
  world.let_go();
  world.step(200);
  EXPECT_EQ(count(world, "glass", {0, tower.y, 320, 25}), 0);
}

TEST(WaterWheel, TurnsWhileTheWaterRunsAndThenRunsDown) {
  World world = scene("water-wheel");
  world.step(500);
  const double running = spin_of(pieces(world)[0]);
  EXPECT_GT(running, 0.01);
  for_each_cell_of(world, "cloner", kEverywhere, [&](Point at) { world.paint(at, {}); });
  EXPECT_TRUE(step_until(world, 2500, [&] { return spin_of(pieces(world)[0]) < running / 3; }));
}

TEST(Hourglass, RunsAtOneRateAndLosesNoGrain) {
  World world = scene("hourglass");
  const int grains = count(world, "sand");
  const auto left = [&] { return count(world, "sand", {120, 0, 80, 90}); };
  std::vector<int> rates;
  for (int before = grains; before > grains / 4; before = left()) {
    world.step(200);
    rates.push_back(before - left());
    ASSERT_GT(rates.back(), 0);
  }
  EXPECT_GE(rates.size(), 4);
  EXPECT_LT(range_of(rates), rates[0] / 6);
  ASSERT_TRUE(comes_to_rest(world, 2000));
  EXPECT_LT(left(), grains / 100);
  EXPECT_EQ(count(world, "sand", {118, 14, 84, 152}), grains);
}

TEST(UTube, JoinedVesselsShareALevelAndOilStandsHigher) {
  World world = scene("u-tube");
  ASSERT_TRUE(comes_to_rest(world, 4000));
  const auto level = [&](const char* id, int x, int width) {
    return extent(world, id, {x, 0, width, 180}).y;
  };
  EXPECT_NEAR(level("water", 10, 16), level("water", 46, 16), 1);
  const int shared = level("water", 78, 30);
  EXPECT_NEAR(level("water", 114, 32), shared, 1);
  EXPECT_NEAR(level("water", 148, 24), shared, 1);
  // Forty cells of oil weigh as much as 35 of water.
  EXPECT_NEAR(level("oil", 188, 10), shared - 5, 1);
}

TEST(Hourglass, FilledWithWaterItSlowsAsItDrains) {
  World world = scene("hourglass");
  for_each_cell_of(world, "sand", kEverywhere,
                   [&](Point at) { world.paint(at, {id_of(standard(), "water")}); });
  // Sealed, it would glug at one rate.
  for (const int y : {18, 110}) fill(world, {180, y, 24, 2}, "empty");
  const int all = count(world, "water");
  const auto steps_to = [&](int tenths) {
    const auto start = world.steps();
    while (count(world, "water", {120, 0, 80, 90}) > all * tenths / 10 && world.steps() < 3000) {
      world.step(4);
    }
    return static_cast<double>(world.steps() - start);
  };
  steps_to(9);
  const double full = steps_to(7);
  steps_to(3);
  EXPECT_GT(steps_to(1), 1.3 * full);
}

TEST(BreakingWave, CurlsOverTheShallows) {
  World world = scene("breaking-wave");
  // Somewhere there is a thick lip of water, with air under it and water under that.
  const auto overhangs = [&] {
    for (int x = 130; x < 280; ++x) {
      const Rect water = extent(world, "water", {x, 0, 1, 180});
      const int cells = count(world, "water", {x, 0, 1, 142});
      if (cells >= 4 && count(world, "empty", water) >= 6) return true;
    }
    return false;
  };
  world.step(60);
  EXPECT_TRUE(step_until(world, 70, overhangs));
}

TEST(FountainScene, PlaysUntilItsTankIsNoLongerToppedUp) {
  World world = scene("fountain");
  const auto height = [&] { return 122 - extent(world, "water", {190, 0, 20, 123}).y; };
  world.step(500);
  const int playing = height();
  EXPECT_GT(playing, 35);
  fill(world, {30, 20, 28, 1}, "empty");
  world.step(450);
  EXPECT_LT(height(), playing / 2);
}

TEST(RiverDelta, BuildsOutIntoTheLake) {
  World world = scene("river-delta");
  const int sand = count(world, "sand");
  world.step(1500);
  EXPECT_GT(count(world, "sand", {145, 120, 60, 60}), 500);
  EXPECT_LT(count(world, "sand", {220, 0, 100, 180}), sand / 20);
  EXPECT_EQ(count(world, "sand"), sand);
}

TEST(ThreeRods, CopperDropsItsWaxFirstAndGlassLast) {
  World world = scene("three-rods");
  world.step(1500);
  const auto first_bead = [&](int rod) {
    return extent(world, "wax", {0, 11 + 15 * rod, 96, 1}).x;
  };
  EXPECT_GT(first_bead(0), first_bead(1) + 5);
  EXPECT_GT(first_bead(1), first_bead(2) + 5);
  EXPECT_GT(first_bead(2), 0);
}

TEST(Still, FillsTheJarWithFreshWaterAndLeavesSaltInTheFlask) {
  World world = scene("still");
  const Rect jar{86, 52, 28, 32};
  const double salt = dissolved(world, "salt");
  world.step(4500);
  EXPECT_GT(count(world, "water", jar), 60);
  EXPECT_EQ(count(world, "brine", jar) + count(world, "salt", jar), 0);
  EXPECT_GT(count(world, "salt", {24, 40, 52, 40}), 0.95 * salt);
  EXPECT_NEAR(count(world, "salt") + dissolved(world, "salt"), salt, 0.01);
}

TEST(Still, BurstsIfItsVentIsPlugged) {
  World world = scene("still");
  fill(world, {114, 56, 2, 2}, "glass");
  EXPECT_TRUE(appears(world, "broken_glass", 3000));
}

TEST(WaterCycle, GoesOnRainingOnTheHillsAndLosesNoWater) {
  World world = scene("water-cycle");
  const auto all = [&] {
    return count(world, "water") + count(world, "steam") + count(world, "cloud");
  };
  const int before = all();
  // By now the first clouds are gone.
  world.step(properties("cloud").max_lifetime + 100);
  EXPECT_GT(count(world, "steam"), 50);
  EXPECT_GT(count(world, "cloud", {0, 0, 320, 60}), 50);
  int rain = 0;
  for (int look = 0; look < 10; ++look) {
    world.step(30);
    rain += count(world, "water", {0, 0, 90, 135}) + count(world, "water", {230, 0, 90, 135});
  }
  EXPECT_GT(rain, 10);
  EXPECT_GT(count(world, "water", {70, 130, 180, 50}), before / 2);
  EXPECT_EQ(all(), before);
}

TEST(Volcano, BurnsTheForestBoilsTheSeaAndMakesNewLand) {
  World world = scene("volcano");
  const Rect sea{250, 130, 70, 50};
  const int trees = count(world, "wood");
  const int seabed = count(world, "stone", sea);
  EXPECT_TRUE(appears(world, "steam", 600));
  world.step(900);
  EXPECT_LT(count(world, "wood"), trees / 2);
  EXPECT_GT(count(world, "stone", sea), seabed + 100);
}

TEST(Chimney, DrawsAirInAtTheDoorAndKeepsTheRoomClear) {
  World world = scene("chimney");
  world.step(300);
  Wind mean;
  int indoors = 0;
  int above = 0;
  for (int look = 0; look < 20; ++look) {
    world.step(10);
    mean = {mean.x + world.wind_at({94, 150}).x / 20, mean.y + world.wind_at({204, 80}).y / 20};
    indoors += count(world, "smoke", {96, 108, 88, 56});
    above += count(world, "smoke", {0, 0, 320, 48});
  }
  EXPECT_GT(mean.x, 0.05);
  EXPECT_LT(mean.y, -0.2);
  EXPECT_GT(above, 200);
  EXPECT_LT(indoors * 20, above);
}

TEST(QuarryBlast, BringsTheFaceDownAndSparesTheShelter) {
  World world = scene("quarry-blast");
  const auto rock = [&] {
    return count(world, "limestone") + count(world, "stone") + count(world, "gravel");
  };
  const int before = rock();
  const int glass = count(world, "glass");
  ASSERT_TRUE(runs_out(world, "tnt", 1500));
  world.step(400);
  EXPECT_GT(count(world, "gravel"), 2000);
  EXPECT_GT(count(world, "gravel", {0, 0, 140, 180}), 100);
  EXPECT_EQ(rock(), before);
  EXPECT_EQ(count(world, "glass"), glass);
}

TEST(Fireworks, AllGoUpAndBurstHighInEveryColour) {
  World world = scene("fireworks");
  std::map<std::string, int> seen{
      {"gold_star", 0}, {"red_star", 0}, {"green_star", 0}, {"blue_star", 0}};
  for (int look = 0; look < 80; ++look) {
    world.step(20);
    for (auto& [star, cells] : seen) cells += count(world, star, {0, 0, 320, 80});
  }
  EXPECT_EQ(count(world, "firework"), 0);
  for (const auto& [star, cells] : seen) EXPECT_GT(cells, 30) << star;
}

TEST(Garden, TheWetBedFlowersAndTheDryOneWaitsForWater) {
  World world = scene("garden");
  const Rect dry{180, 95, 56, 15};
  const int seeds = count(world, "seed", dry);
  const int fish = count(world, "fish");
  ASSERT_GT(seeds, 2);
  world.step(1000);
  EXPECT_GT(count(world, "flower", {0, 0, 110, 110}), 20);
  EXPECT_GT(count(world, "vine_stem"), 100);
  EXPECT_GE(count(world, "fish", {106, 108, 72, 20}), fish);
  EXPECT_EQ(count(world, "seed", dry), seeds);
  fill(world, {184, 104, 50, 3}, "water");
  world.step(600);
  EXPECT_GT(count(world, "plant", dry), 20);
}

TEST(Thermostat, HoldsTheTankNearFiftyDegreesBySwitchingOnAndOff) {
  World world = scene("thermostat");
  world.step(1500);
  int switches = 0;
  bool was_on = false;
  for (int look = 0; look < 250; ++look) {
    world.step(20);
    const bool on = world.element_at({58, 70}) == id_of(standard(), "heater_on");
    switches += on != std::exchange(was_on, on) ? 1 : 0;
    ASSERT_NEAR(mean_temperature(world, "water", {32, 56, 36, 14}), 50, 5);
  }
  EXPECT_GE(switches, 4);
}

TEST(HalfAdder, FollowsItsTruthTableFromAnyState) {
  World world = scene("half-adder");
  const auto lit = [&](Point lamp) {
    return world.element_at(lamp) == id_of(standard(), "lamp_on");
  };
  for (const int inputs : {0, 1, 2, 3, 0, 3, 2, 1, 3, 1, 0, 2, 0}) {
    const bool a = (inputs & 1) != 0;
    const bool b = (inputs & 2) != 0;
    fill(world, {22, 13, 10, 10}, a ? "switch_on" : "switch");
    fill(world, {22, 85, 10, 10}, b ? "switch_on" : "switch");
    ASSERT_TRUE(comes_to_rest(world, 30));
    EXPECT_EQ(lit({169, 54}), a != b) << "the sum of " << a << " and " << b;
    EXPECT_EQ(lit({101, 54}), a && b) << "the carry of " << a << " and " << b;
  }
}

TEST(Everything, KeepsAirBlastsCircuitsAndLifeAtWork) {
  World world = value_of(built_in_scene("everything", {.size = Size{640, 360}})).world;
  EXPECT_TRUE(appears(world, "lamp_on", 20));
  world.step(250);
  EXPECT_GT(world.wind_at({28, 90}).x, 0.5);
  for (const char* product : {"smoke", "gravel", "hydrogen", "plant", "vine_stem"}) {
    EXPECT_GT(count(world, product), 10) << product;
  }
}

TEST(Cauldron, IsFullOfHeatAndReactions) {
  World world = value_of(built_in_scene("cauldron", {.size = Size{200, 120}})).world;
  world.step(100);
  for (const char* product : {"steam", "stone", "hydrogen", "brine", "burning_oil"}) {
    EXPECT_GT(count(world, product), 10) << product;
  }
}

}  // namespace
}  // namespace scree::test
