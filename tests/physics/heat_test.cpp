// Conduction, convection, cooling and changes of phase.
#include <cmath>

#include "grid/grid.h"
#include "physics/apparatus.h"

namespace scree::test {
namespace {

constexpr int kBar = 400;

/// A bar in wall whose left half starts at 220 °C, and its right half at 20 °C.
World half_hot_bar(const std::string& id, int steps) {
  World world = flask({kBar + 2, 5});
  fill(world, {1, 1, kBar, 3}, id);
  fill(world, {1, 1, kBar / 2, 3}, id, at(220));
  world.step(steps);
  return world;
}

/// By the heat equation, the heat that has crossed the middle is the difference in temperature
/// times the root of (diffusivity x time / pi). Returns diffusivity x time.
double spread_in(const World& bar) {
  double crossed = 0;
  for (int x = kBar / 2 + 1; x <= kBar; ++x) crossed += (bar.temperature_at({x, 2}) - 20) / 200;
  return crossed * crossed * std::acos(-1.0);
}

TEST(Conduction, ACopperBarFollowsTheErrorFunction) {
  // The diffusivity is measured once, early, and must then predict the later profiles.
  const double diffusivity = spread_in(half_hot_bar("copper", 200)) / 200;
  for (const int steps : {100, 1000, 4000}) {
    const World bar = half_hot_bar("copper", steps);
    for (int x = 1; x <= kBar; ++x) {
      const double distance = x - 0.5 - kBar / 2.0;
      const double expected = 20 + 100 * std::erfc(distance / (2 * std::sqrt(diffusivity * steps)));
      ASSERT_NEAR(bar.temperature_at({x, 2}), expected, 0.03 * 200) << x << " at step " << steps;
    }
  }
}

TEST(Conduction, KeepsTheOrderOfRealMaterials) {
  const auto spread = [](const char* id) { return spread_in(half_hot_bar(id, 1500)); };
  EXPECT_GT(spread("copper"), 10 * spread("glass"));
  double quicker = spread("diamond");
  for (const char* id : {"copper", "iron", "steel", "stone", "glass", "wood"}) {
    EXPECT_LT(spread(id), quicker) << id;
    quicker = spread(id);
  }
}

TEST(Conduction, TwoBodiesMeetAtTheTemperatureThatTheirCapacitiesGive) {
  World world = flask({12, 12});
  fill(world, {1, 1, 10, 5}, "water", at(10));
  fill(world, {1, 6, 10, 5}, "lead", at(90));
  ASSERT_TRUE(comes_to_rest(world, 30000));
  const double expected = (4.18 * 10 + 1.46 * 90) / (4.18 + 1.46);
  EXPECT_NEAR(mean_temperature(world, "water"), expected, 0.3);
  EXPECT_NEAR(mean_temperature(world, "lead"), expected, 0.3);
}

TEST(Wall, LetsNoHeatThroughAndOutlastsEverything) {
  for (const char* id : {"plasma", "lava", "acid", "liquid_nitrogen"}) {
    World world = flask({21, 10});
    fill(world, {10, 0, 1, 10}, "wall");
    fill(world, {11, 1, 9, 8}, "copper");
    fill(world, {1, 1, 9, 8}, id);
    const int walls = count(world, "wall");
    world.step(300);
    EXPECT_EQ(count(world, "wall"), walls) << id;
    EXPECT_EQ(mean_temperature(world, "copper"), 20) << id;
  }
}

/// In joules, counting what has gone into melting and boiling water.
double energy_of(const World& world) {
  double joules = 0;
  for (int y = 0; y < world.size().height; ++y) {
    for (int x = 0; x < world.size().width; ++x) {
      joules += static_cast<double>(world.grid().heat(y)[x]) / detail::kJoule;
    }
  }
  // Each form counts from 20 °C by its own capacity, so the change at each step is made up here.
  const auto capacity = [](const char* id) {
    return static_cast<double>(properties(id).heat_capacity) / detail::kUnitCapacity;
  };
  return joules + count(world, "steam") * (2257 + 80 * (capacity("water") - capacity("steam"))) -
         (count(world, "ice") + count(world, "snow")) *
             (334 + 20 * (capacity("water") - capacity("ice")));
}

TEST(Wall, ConservesEnergyThroughFallingMeltingAndBoiling) {
  World world = flask({80, 50});
  fill(world, {1, 40, 40, 9}, "copper", at(1000));
  fill(world, {10, 20, 30, 8}, "water", at(60));
  fill(world, {50, 2, 20, 10}, "sand", at(500));
  fill(world, {50, 40, 20, 5}, "ice");
  const double before = energy_of(world);
  EXPECT_TRUE(appears(world, "steam", 1000));
  world.step(1000);
  EXPECT_LT(count(world, "ice"), 100);
  EXPECT_NEAR(energy_of(world), before, 0.01);
}

TEST(Cooling, ExposedMatterReachesTheAirAndSleeps) {
  for (const double celsius : {600.0, -150.0}) {
    World world = room({20, 20});
    fill(world, {8, 8, 4, 4}, "copper", at(celsius));
    world.step(20);
    EXPECT_GT(std::abs(mean_temperature(world, "copper") - 20), 100);
    EXPECT_TRUE(comes_to_rest(world, 20000));
    EXPECT_NEAR(mean_temperature(world, "copper"), 20, 0.5);
  }
}

TEST(Cooling, AFlaskKeepsItsHeatUntilItIsOpened) {
  World world = flask({8, 8});
  fill(world, {1, 4, 6, 3}, "copper", at(500));
  ASSERT_TRUE(comes_to_rest(world, 20000));
  EXPECT_GT(mean_temperature(world, "copper"), 450);
  fill(world, {3, 0, 1, 1}, "empty");
  ASSERT_TRUE(comes_to_rest(world, 50000));
  EXPECT_NEAR(mean_temperature(world, "copper"), 20, 0.5);
}

TEST(Convection, HotWaterRisesAndColdWaterStaysDown) {
  const auto top_after = [](double bottom, Liquids liquids, int steps) {
    World world = flask({20, 62});
    world.set_liquids(liquids);
    fill(world, {1, 1, 18, 60}, "water", at(50));
    fill(world, {1, 51, 18, 10}, "water", at(bottom));
    world.step(steps);
    return mean_temperature(world, "water", {1, 1, 18, 10});
  };
  for (const auto& [liquids, steps] : {std::pair{Liquids::kQuick, 400}, {Liquids::kFlowing, 700}}) {
    EXPECT_GT(top_after(90, liquids, steps), 55);
    EXPECT_NEAR(top_after(10, liquids, steps), 50, 0.1);
  }
}

TEST(Convection, ATankHeatedInOneCornerWarmsAllOver) {
  World world = flask({42, 32});
  fill(world, {1, 1, 40, 30}, "water");
  fill(world, {1, 30, 10, 1}, "hot_plate");
  world.step(800);
  const double near = mean_temperature(world, "water", {1, 1, 10, 10});
  EXPECT_GT(mean_temperature(world, "water", {31, 1, 10, 10}) - 20, (near - 20) / 3);
}

TEST(Convection, AHeavyGasRisesWhenItIsHot) {
  World world = room({40, 100});
  fill(world, {10, 40, 20, 20}, "carbon_dioxide", at(1500));
  world.step(20);
  EXPECT_LT(centre(world, "carbon_dioxide").y, 49);
}

TEST(LatentHeat, IceWaterStaysAtZeroUntilTheIceIsGone) {
  World world = room({10, 10});
  fill(world, {0, 4, 10, 6}, "water", at(0));
  for (int x = 0; x < 10; x += 2) fill(world, {x, 4, 1, 6}, "ice", at(0));
  world.step(500);
  EXPECT_EQ(count(world, "ice"), 30);
  EXPECT_EQ(mean_temperature(world, "ice"), 0);
  EXPECT_LT(mean_temperature(world, "water"), 1);
  ASSERT_TRUE(runs_out(world, "ice", 60000));
  ASSERT_TRUE(comes_to_rest(world, 100000));
  EXPECT_NEAR(mean_temperature(world, "water"), 20, 0.5);
}

TEST(LatentHeat, WaterAt80DegreesJustMeltsItsOwnMassOfIce) {
  for (const double celsius : {70.0, 90.0}) {
    World world = flask({22, 3});
    for (int x = 1; x <= 20; x += 2) {
      fill(world, {x, 1, 1, 1}, "ice", at(0));
      fill(world, {x + 1, 1, 1, 1}, "water", at(celsius));
    }
    ASSERT_TRUE(comes_to_rest(world, 100000));
    EXPECT_EQ(count(world, "ice") == 0, celsius > 80);
    EXPECT_NEAR(mean_temperature(world, "water"), std::max((celsius - 334 / 4.18) / 2, 0.0), 0.3);
  }
}

TEST(LatentHeat, APotStaysAt100DegreesWhileItBoilsAway) {
  World world = room({12, 200});
  fill(world, {0, 199, 12, 1}, "hot_plate");
  fill(world, {0, 189, 12, 10}, "water");
  ASSERT_TRUE(appears(world, "steam", 2000));
  EXPECT_GT(count(world, "water"), 100);
  for (int look = 0; look < 10; ++look) {
    world.step(100);
    for_each_cell_of(world, "water", kEverywhere,
                     [&](Point cell) { EXPECT_LE(world.temperature_at(cell), 100); });
  }
  EXPECT_LT(count(world, "water"), 100);
}

TEST(Freezing, LeavesNothingHangingInTheAir) {
  for (const auto& [liquid, solid] : {std::pair{"lava", "stone"}, {"molten_wax", "wax"}}) {
    World world = room({60, 600});
    fill(world, {0, 0, 60, 4}, liquid, {.chance = 0.1});
    ASSERT_TRUE(runs_out(world, liquid, 5000));
    EXPECT_EQ(count(world, solid, {0, 0, 60, 595}), 0) << solid;
  }
}

TEST(Ignition, WoodNeedsNoFlameOnceItIsHotEnough) {
  for (const double celsius : {280.0, 320.0}) {
    World world = flask({3, 3});
    fill(world, {1, 1, 1, 1}, "wood", at(celsius));
    EXPECT_EQ(appears(world, "ember", 5), celsius > 300);
  }
}

/// Without those of solutes and sealed spaces, which only a world that has them pays.
double bytes_a_cell(Solids solids, bool with_apparatus = false) {
  World world = room({1920, 1080});
  world.set_solids(solids);
  for (int element = 1; element < standard().size(); ++element) {
    const auto id = static_cast<ElementId>(element);
    // Molten fuel sets into something that gives off rays.
    const auto& sets = standard().tables().elements[id].when_cold;
    const detail::Traits traits = world.grid().materials().traits(id) |
                                  world.grid().materials().traits(sets ? sets->into : id);
    if ((traits & (detail::kApparatus | detail::kKeepsSetting)) == 0 || with_apparatus)
      world.fill({element * 4, 1060, 4, 20}, {id});
  }
  world.set_tint({12, 1079}, Color{1, 2, 3});
  world.step(30);
  const int solutes = std::popcount(world.grid().solutions_in_use());
  const bool has_spaces = world.grid().row(detail::Plane::kSpace, 0) != nullptr;
  return static_cast<double>(world.memory()) / (1920 * 1080) - 4.1 * solutes -
         (has_spaces ? 2.5 : 0);
}

TEST(Memory, IsAtMostSixteenBytesACellWithEverythingInUseAndThreeMoreIfSolidsFall) {
  const double staying = bytes_a_cell(Solids::kStay);
  EXPECT_LE(staying, 16);
  EXPECT_LE(bytes_a_cell(Solids::kFall) - staying, 3);
  EXPECT_LE(bytes_a_cell(Solids::kStay, true) - staying, 21);
}

}  // namespace
}  // namespace scree::test
