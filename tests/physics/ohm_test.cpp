// Real circuits, against Ohm's and Kirchhoff's laws.
#include <random>

#include "physics/apparatus.h"
#include "rules/step.h"
#include "world/operations.h"

namespace scree::test {
namespace {

World breadboard(Size size = {160, 100}) {
  World world = room(size);
  world.set_solids(Solids::kStay);
  return world;
}

/// Terminals at x = 9 and x = 10 + length, from y = 10 down.
World between_terminals(int length, int height = 80) {
  World world = breadboard();
  fill(world, {9, 10, 1, height}, "terminal_plus");
  fill(world, {10 + length, 10, 1, height}, "terminal_minus");
  return world;
}

void flip(World& world, Point at, const std::string& into) {
  value_of(world.apply(op::Flood{at, id_of(standard(), into)}));
}

TEST(Ohm, ResistanceGoesByMaterialLengthAndWidth) {
  for (const std::string id : {"resistor", "graphite", "iron"}) {
    for (const Size bar : {Size{20, 1}, {100, 1}, {50, 7}, {30, 60}}) {
      World world = between_terminals(bar.width);
      fill(world, {10, 10, bar.width, bar.height}, id);
      world.step();
      const double ohms = 1e-6 * properties(id).resistance * bar.width / bar.height;
      EXPECT_NEAR(world.current_at({10 + bar.width / 2, 10}) * ohms, 12, 0.12) << id << bar.width;
      EXPECT_NEAR(*world.voltage_at({10 + bar.width / 5, 10}), 12 * (0.8 - 0.5 / bar.width), 0.06);
    }
  }
}

TEST(Ohm, CurrentsAddUpAtABranchAndVoltagesRoundALoop) {
  World world = between_terminals(100);
  fill(world, {10, 20, 10, 1}, "resistor");
  fill(world, {20, 20, 30, 1}, "wire");
  fill(world, {50, 20, 1, 31}, "wire");
  for (const auto& [y, length] : {std::pair{20, 20}, {50, 60}}) {
    fill(world, {50, y, 60, 1}, "wire");
    fill(world, {110 - length, y, length, 1}, "resistor");
  }
  world.step();
  // 100 ohms, and then 200 beside 600.
  EXPECT_NEAR(*world.voltage_at({30, 20}), 7.2, 0.05);
  EXPECT_NEAR(world.current_at({30, 20}), 0.048, 0.0005);
  EXPECT_NEAR(world.current_at({100, 20}), 0.036, 0.0005);
  EXPECT_NEAR(world.current_at({100, 50}), 0.012, 0.0005);
}

TEST(Ohm, AnyJumbleOfConductorsKeepsKirchhoffsLaw) {
  for (unsigned seed = 1; seed <= 6; ++seed) {
    std::mt19937 random(seed);
    World world = between_terminals(70);
    constexpr std::array kStock{"resistor", "graphite", "graphite", "empty", "crossing"};
    for (int i = 0; i < 70 * 80; ++i)
      fill(world, {10 + i % 70, 10 + i / 70, 1, 1}, kStock[random() % (seed % 2 == 0 ? 5 : 4)]);
    fill(world, {9, 10, 1, 80}, "wire");
    fill(world, {80, 10, 1, 80}, "wire");
    fill(world, {2, 50, 7, 1}, "wire");
    fill(world, {81, 50, 7, 1}, "wire");
    fill(world, {1, 50, 1, 1}, "terminal_plus");
    fill(world, {88, 50, 1, 1}, "terminal_minus");
    world.step();
    EXPECT_GT(world.current_at({5, 50}), 0.3);
    EXPECT_NEAR(world.current_at({5, 50}) / world.current_at({84, 50}), 1, 0.002) << seed;
  }
}

TEST(Ohm, NothingFlowsWithoutAClosedLoopAndThenAllRests) {
  World world = between_terminals(60);
  fill(world, {10, 20, 60, 3}, "wire");
  fill(world, {20, 20, 3, 3}, "lamp");
  fill(world, {40, 20, 3, 3}, "switch");
  EXPECT_TRUE(comes_to_rest(world, 10));
  EXPECT_EQ(count(world, "lamp_on"), 0);
  EXPECT_EQ(world.voltage_at({30, 21}), 12);
  EXPECT_EQ(world.voltage_at({50, 21}), 0);
  flip(world, {40, 20}, "switch_on");
  world.step(3);
  EXPECT_EQ(count(world, "lamp_on"), 9);
  fill(world, {9, 0, 1, 100}, "empty");
  fill(world, {70, 0, 1, 100}, "empty");
  world.step(3);
  EXPECT_EQ(count(world, "lamp_on"), 0);
  EXPECT_EQ(world.voltage_at({30, 21}), std::nullopt);
}

TEST(Ohm, AnUnchangedCircuitIsNotSolvedAgain) {
  World world = scene("bulbs");
  detail::Stepper stepper;
  const auto solves_in = [&](int steps) {
    const std::int64_t before = stepper.circuits_solved();
    while (steps-- > 0) stepper.step(world.grid(), {});
    return stepper.circuits_solved() - before;
  };
  EXPECT_EQ(solves_in(10), 4);
  EXPECT_EQ(solves_in(100), 0);
  fill(world, {56, 46, 2, 2}, "empty");
  EXPECT_EQ(solves_in(100), 1);
}

TEST(Ohm, AThinWireHeatsMoreThanAThickOneInTheSameLoop) {
  World world = between_terminals(100);
  fill(world, {10, 20, 50, 9}, "iron");
  fill(world, {60, 24, 50, 1}, "iron");
  world.step(200);
  EXPECT_GT(world.temperature_at({85, 24}), 100);
  EXPECT_LT(world.temperature_at({20, 24}), 45);
}

TEST(Bulbs, AreDimmerInSeriesAndAsBrightInParallel) {
  World world = scene("bulbs");
  world.step(10);
  const auto load = [&](Point at) {
    return 1.0 * world.grid().value<detail::Measure>(detail::Plane::kPower, at);
  };
  EXPECT_EQ(count(world, "lamp"), 0);
  EXPECT_NEAR(load({128, 37}) / load({60, 50}), 0.25, 0.01);
  for (const int x : {194, 222}) EXPECT_NEAR(load({x, 50}) / load({60, 50}), 1, 0.03);
}

TEST(Bulbs, TheFuseHoldsUntilTheShortCircuitBlowsIt) {
  World world = scene("bulbs");
  world.step(600);
  EXPECT_EQ(count(world, "fuse_wire"), 16);
  flip(world, {140, 110}, "switch_on");
  world.step(120);
  EXPECT_LT(count(world, "fuse_wire"), 16);
  EXPECT_EQ(world.current_at({95, 92}), 0);
}

TEST(SolarCell, GivesMoreCurrentTheMoreOfItIsLit) {
  const auto current_from = [](int beams) {
    World world = breadboard();
    fill(world, {2, 20, 1, beams}, "white_lamp");
    fill(world, {30, 20, 1, 30}, "solar_cell");
    fill(world, {31, 20, 1, 60}, "wire");
    fill(world, {31, 80, 1, 1}, "terminal_minus");
    world.step(20);
    return world.current_at({31, 70});
  };
  EXPECT_EQ(current_from(0), 0);
  EXPECT_NEAR(current_from(20) / current_from(10), 2, 0.2);
}

}  // namespace
}  // namespace scree::test
