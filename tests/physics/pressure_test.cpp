// The gas laws, and what sealed gas does to liquids and solids.
#include "physics/hydraulics.h"
#include "physics/masonry.h"

namespace scree::test {
namespace {

constexpr double kAtmosphere = 101.3;
/// In kPa.
constexpr double kCellOfWater = 0.0981;

double kelvins(double celsius) { return celsius + 273.15; }

TEST(GasLaw, PressureGoesWithAbsoluteTemperature) {
  for (const double celsius : {-100.0, 100.0, 1000.0}) {
    World world = flask({40, 40});
    fill(world, {1, 1, 38, 38}, "helium", {.chance = 0.3});
    world.step();
    warm(world, {1, 1, 38, 38}, celsius);
    world.step(50);
    const double ratio =
        noted("ratio_" + std::to_string(celsius), world.pressure_at({20, 20}) / kAtmosphere);
    EXPECT_NEAR(ratio * kelvins(20) / kelvins(celsius), 1, 0.01) << celsius;
  }
}

/// The column of air under a piston, from its foot.
int column_under(const World& world, const std::string& piston) {
  return world.size().height - 4 - extent(world, piston).bottom();
}

TEST(GasLaw, ALoadedPistonHalvesTheVolumeAtTwiceThePressure) {
  for (const int height : {10, 30, 54}) {
    World world = room({40, 200});
    fill(world, {0, 0, 40, 200}, "wall");
    fill(world, {4, 0, 32, 196}, "empty");
    block(world, {4, 100 - height, 32, height}, "gold");
    ASSERT_TRUE(comes_to_rest(world, 1500)) << height;
    const double pressure =
        noted("pressure_" + std::to_string(height), world.pressure_at({20, 195}));
    EXPECT_NEAR(pressure / (kAtmosphere + height * 19.3 * kCellOfWater), 1, 0.03) << height;
    EXPECT_NEAR(pressure * noted("column_" + std::to_string(height), column_under(world, "gold")) /
                    (kAtmosphere * 96),
                1, 0.01)
        << height;
  }
}

TEST(GasLaw, AGasThatFillsItsCylinderIsSqueezedToo) {
  World world = room({40, 200});
  fill(world, {0, 0, 40, 200}, "wall");
  fill(world, {4, 0, 32, 196}, "empty");
  fill(world, {4, 100, 32, 96}, "helium");
  block(world, {4, 46, 32, 54}, "gold");
  world.step(600);
  EXPECT_NEAR(column_under(world, "gold"), 48, 2);
  EXPECT_EQ(world.counts()[id_of(standard(), "helium")], 32 * 96);
  // With the load off, it all comes back.
  fill(world, {4, extent(world, "gold").y, 32, 50}, "empty");
  world.step(900);
  EXPECT_GT(count(world, "helium"), 32 * 86);
  EXPECT_EQ(world.counts()[id_of(standard(), "helium")], 32 * 96);
}

TEST(Gases, FillASealedBoxAtAnyTemperatureAndStayMixed) {
  for (const double celsius : {20.0, 1000.0}) {
    World world = flask({40, 80});
    fill(world, {1, 1, 38, 20}, "helium", at(celsius));
    fill(world, {1, 59, 38, 20}, "carbon_dioxide", at(celsius));
    world.step(5000);
    for (const char* id : {"helium", "carbon_dioxide"}) {
      EXPECT_NEAR(count(world, id, {0, 0, 40, 40}) / 760.0, 0.5, 0.1) << id << celsius;
    }
  }
}

TEST(Gases, NitrogenLastsWhereItIsSealedAndIsLostInTheOpen) {
  World world = room({80, 40});
  vessel(world, {0, 0, 40, 40}, "wall");
  for (const int x : {10, 50}) fill(world, {x, 20, 10, 10}, "nitrogen");
  world.step(1500);
  EXPECT_EQ(count(world, "nitrogen", {0, 0, 40, 40}), 100);
  EXPECT_EQ(count(world, "nitrogen"), 100);
}

/// The pressure at which a box of air gives way, as it is warmed.
double bursting_pressure(const std::string& id, int thickness) {
  World world = room({60, 60});
  vessel(world, {10, 20, 40, 40}, id, thickness);
  world.step();
  const int whole = count(world, id);
  double most = 0;
  for (double celsius = 20; celsius < 3000 && count(world, id) == whole; celsius += 40) {
    warm(world, detail::grown({10, 20, 40, 40}, -thickness), celsius);
    world.step();
    most = std::max(most, world.pressure_at({30, 40}));
  }
  return most - kAtmosphere;
}

TEST(Vessel, BurstsByItsStrengthAndThickness) {
  EXPECT_NEAR(bursting_pressure("glass", 1), 150, 20);
  EXPECT_NEAR(bursting_pressure("glass", 3), 450, 30);
  EXPECT_NEAR(bursting_pressure("stone", 1), 600, 40);
}

World boiler(const std::string& id, bool vented) {
  World world = room({60, 60});
  vessel(world, {15, 34, 30, 26}, id, 1);
  fill(world, {16, 58, 28, 2}, "hot_plate");
  fill(world, {16, 46, 28, 12}, "water", at(95));
  if (vented) fill(world, {28, 34, 4, 1}, "empty");
  return world;
}

TEST(Boiler, OfGlassExplodesUnlessItHasAVent) {
  for (const bool vented : {false, true}) {
    World world = boiler("glass", vented);
    EXPECT_EQ(appears(world, "broken_glass", 1200), !vented);
  }
}

TEST(Boiler, BurstsThoughSomethingLooseLiesInIt) {
  World world = boiler("glass", false);
  block(world, {20, 40, 6, 6}, "wood");
  EXPECT_TRUE(appears(world, "broken_glass", 1200));
}

TEST(BoilingPoint, RisesInABoilerAndFallsInAVacuum) {
  World cooker = boiler("wall", false);
  ASSERT_TRUE(step_until(cooker, 3000, [&] { return cooker.pressure_at({30, 38}) > 200; }));
  cooker.step(200);
  // Antoine's equation, for water above 100 °C.
  const double pressure = noted("pressure", cooker.pressure_at({30, 38}));
  const double theory = noted("theory", 1810.94 / (7.2656 - std::log10(pressure)) - 244.485);
  double hottest = 0;
  for_each_cell_of(cooker, "water", kEverywhere,
                   [&](Point at) { hottest = std::max(hottest, cooker.temperature_at(at)); });
  EXPECT_NEAR(noted("boils_at", hottest), theory, 2);

  for (const bool pumped : {false, true}) {
    World world = flask({30, 30});
    fill(world, {1, 19, 28, 10}, "water", at(60));
    if (pumped) fill(world, {10, 0, 10, 1}, "vacuum_pump");
    // Water at 60 °C boils under 20 kPa.
    step_until(world, 1000, [&] { return world.pressure_at({15, 3}) < 22; });
    EXPECT_EQ(count(world, "steam"), 0);
    EXPECT_EQ(appears(world, "steam", 1000), pumped);
  }
}

TEST(Piston, IsLiftedBySteam) {
  World world = room({40, 120});
  fill(world, {0, 0, 40, 120}, "steel");
  fill(world, {4, 0, 32, 116}, "empty");
  fill(world, {4, 114, 32, 2}, "hot_plate");
  fill(world, {4, 104, 32, 10}, "water", at(95));
  block(world, {4, 88, 32, 10}, "aluminium");
  world.step(500);
  EXPECT_LT(extent(world, "aluminium").y, 60);
}

TEST(Cork, PopsOutOfAFizzingBottleThatStaysWhole) {
  for (const bool loose : {true, false}) {
    for (const char* powder : {"baking_soda", "sand"}) {
      World world = room({60, 200});
      vessel(world, {14, 160, 32, 40}, "glass", 3);
      fill(world, {23, 140, 14, 22}, "glass");
      fill(world, {26, 140, 8, 24}, "empty");
      fill(world, {17, 195, 26, 2}, powder);
      fill(world, {17, 185, 26, 10}, "acid");
      fill(world, {26, 142, 8, 10}, "cork", {.loose = loose});
      const bool pops = step_until(world, 150, [&] { return extent(world, "cork").y < 100; });
      EXPECT_EQ(pops, powder == std::string("baking_soda")) << loose;
      EXPECT_EQ(count(world, "broken_glass"), 0);
      EXPECT_LE(extent(world, "cork").y, 143);
    }
  }
}

TEST(Mortar, FiresABallThatWasPaintedIntoIt) {
  World world = room({40, 200});
  fill(world, {12, 160, 16, 40}, "wall");
  fill(world, {16, 160, 8, 36}, "empty");
  fill(world, {16, 184, 8, 12}, "gunpowder");
  fill(world, {16, 176, 8, 8}, "steel");
  fill(world, {16, 195, 1, 1}, "fire");
  EXPECT_TRUE(step_until(world, 60, [&] { return extent(world, "steel").y < 60; }));
}

class Sealed : public testing::TestWithParam<Liquids> {
 protected:
  static World pool(Size size) {
    World world = room(size);
    world.set_liquids(GetParam());
    return world;
  }
};
INSTANTIATE_TEST_SUITE_P(, Sealed, testing::Values(Liquids::kFlowing, Liquids::kQuick),
                         [](const auto& way) {
                           return way.param == Liquids::kQuick ? "quick" : "flowing";
                         });

TEST_P(Sealed, ABellKeepsItsAirAtThePressureOfItsDepth) {
  World world = pool({60, 200});
  fill(world, {0, 10, 60, 190}, "water");
  fill(world, {18, 150, 24, 32}, "wall");
  fill(world, {20, 152, 20, 30}, "empty");
  ASSERT_TRUE(comes_to_rest(world, 3000));
  const int air = count(world, "empty", {20, 152, 20, 30});
  const double pressure = world.pressure_at({30, 153});
  EXPECT_NEAR(pressure, kAtmosphere + (152 + air / 20.0 - 11) * kCellOfWater, 1);
  EXPECT_NEAR(pressure * air / (kAtmosphere * 600), 1, 0.03);
}

TEST_P(Sealed, ABellThatIsDroppedTakesItsAirDown) {
  World world = pool({100, 160});
  fill(world, {0, 60, 100, 100}, "water");
  fill(world, {30, 34, 40, 22}, "lead", kLoose);
  block(world, {33, 37, 34, 19}, "empty");
  ASSERT_TRUE(comes_to_rest(world, 4000));
  EXPECT_EQ(extent(world, "lead").bottom(), 160);
  EXPECT_GT(count(world, "empty", extent(world, "lead")), 34 * 19 * 2 / 3);
}

TEST_P(Sealed, AStrawDrawsWaterUpAndAFingerHoldsItThere) {
  World world = pool({60, 120});
  fill(world, {0, 100, 60, 20}, "water");
  fill(world, {27, 20, 6, 92}, "glass");
  fill(world, {28, 22, 4, 78}, "empty");
  fill(world, {28, 100, 4, 12}, "water");
  fill(world, {28, 21, 4, 1}, "vacuum_pump");
  ASSERT_TRUE(step_until(world, 1500, [&] { return extent(world, "water").y < 60; }));
  fill(world, {28, 21, 4, 1}, "glass");
  ASSERT_TRUE(comes_to_rest(world, 3000));
  const int held = count(world, "water", {28, 22, 4, 78});
  EXPECT_GT(held, 150);
  fill(world, {28, 20, 4, 2}, "empty");
  world.step(600);
  EXPECT_LT(count(world, "water", {28, 22, 4, 78}), 20);
}

TEST(SealedVessel, SleepsAtASteadyPressure) {
  World world = room({60, 60});
  vessel(world, {10, 20, 40, 40}, "steel", 3);
  fill(world, {13, 50, 34, 7}, "water");
  fill(world, {20, 22, 10, 1}, "air_pump");
  ASSERT_TRUE(comes_to_rest(world, 3000));
  EXPECT_NEAR(world.pressure_at({30, 30}), 400, 4);
  EXPECT_NEAR(world.pressure_at({30, 56}) - world.pressure_at({30, 30}), 6.5 * kCellOfWater, 0.1);
  EXPECT_EQ(world.pressure_at({2, 2}), kAtmosphere);
}

TEST(GeyserScene, SpoutsAgainAndAgain) {
  World world = scene("geyser");
  const auto spouts = [&] { return count(world, "water", {120, 0, 80, 70}) > 20; };
  for (int time = 0; time < 3; ++time) {
    ASSERT_TRUE(step_until(world, 1500, spouts)) << time;
    ASSERT_TRUE(step_until(world, 500, [&] { return !spouts(); }));
  }
}

TEST(DivingBellScene, KeepsItsCandleAlightOnTheBottomForAWhile) {
  World world = scene("diving-bell");
  world.step(200);
  EXPECT_GT(extent(world, "lead").y, 150);
  EXPECT_GT(count(world, "lit_wick"), 0);
  ASSERT_TRUE(runs_out(world, "lit_wick", 1000));
  const Rect bell = extent(world, "copper");
  EXPECT_GT(count(world, "empty", bell), 1000);
  fill(world, {bell.x + bell.width / 2 - 4, bell.y, 8, 6}, "empty");
  world.step(900);
  EXPECT_LT(count(world, "empty", bell), 200);
}

}  // namespace
}  // namespace scree::test
