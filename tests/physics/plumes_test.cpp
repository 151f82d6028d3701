// How fire and smoke move through the air, and what they leave.
#include "physics/apparatus.h"

namespace scree::test {
namespace {

/// How much the air turns clockwise in an area: its circulation, in cells² a step.
double circulation(const World& world, Rect area) {
  const auto wind = [&](int x, int y) { return world.grid().air().wind_at({x, y}); };
  double sum = 0;
  for (int x = area.x; x < area.right(); ++x) sum += wind(x, area.y).x - wind(x, area.bottom()).x;
  for (int y = area.y; y < area.bottom(); ++y) sum += wind(area.right(), y).y - wind(area.x, y).y;
  return sum / detail::kWindUnit;
}

int width_of(const World& world, Rect area) {
  int columns = 0;
  for (int x = area.x; x < area.right(); ++x) {
    const Rect column{x, area.y, 1, area.height};
    columns += count(world, "soot", column) + count(world, "fume", column) >= 2 ? 1 : 0;
  }
  return columns;
}

TEST(Fireball, RollsUpIntoAMushroomAndTheAirThenComesToRest) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    World world = room({256, 256}, seed);
    fill(world, {0, 248, 256, 8}, "wall");
    fill(world, {124, 242, 8, 6}, "explosion");
    world.step(170);
    EXPECT_GT(circulation(world, {128, 20, 90, 180}), 40) << seed;
    EXPECT_LT(circulation(world, {38, 20, 90, 180}), -40) << seed;
    const int stem = width_of(world, {0, 200, 256, 30});
    EXPECT_GT(stem, 4) << seed;
    EXPECT_GT(width_of(world, {0, 0, 256, 170}), 2 * stem) << seed;
    EXPECT_TRUE(step_until(world, 3000, [&] { return world.at_rest(); })) << seed;
  }
}

TEST(Wood, ShedsSparksAsItBurnsAndLeavesALittleAsh) {
  World world = room({96, 128});
  fill(world, {28, 108, 40, 20}, "wood");
  fill(world, {28, 107, 40, 1}, "ember");
  EXPECT_TRUE(appears(world, "flying_spark", 200));
  ASSERT_TRUE(runs_out(world, "ember", 1500));
  EXPECT_EQ(count(world, "wood"), 0);
  EXPECT_THAT(count(world, "ash"), testing::AllOf(testing::Gt(25), testing::Lt(160)));
}

TEST(Lingering, SlowsAGasByItsChanceAndStillLetsItRest) {
  const Pack pack = value_of(Pack::parse(R"(
    [elements.haze]
    movement = "gas"
    lingers = 0.75)"));
  World world = empty_world({64, 128}, {pack, 1});
  fill(world, {0, 127, 64, 1}, "haze");
  world.step(200);
  EXPECT_GT(count(world, "haze", {0, 62, 64, 30}), 56);
  EXPECT_TRUE(step_until(world, 200'000, [&] { return world.at_rest(); }));
  EXPECT_EQ(count(world, "haze", {0, 0, 64, 1}), 64);
}

TEST(Plume, LeavesByAnOpenTopAndDoesNotSpreadAlongIt) {
  World world = empty_world({240, 120}, {standard()});
  world.set_open(Side::kUp, true);
  fill(world, {105, 100, 30, 20}, "wood");
  fill(world, {105, 97, 30, 3}, "fire");
  world.step(220);
  EXPECT_GT(count(world, "smoke", {90, 0, 60, 20}), 20);
  EXPECT_LT(count(world, "smoke", {0, 0, 70, 20}) + count(world, "smoke", {170, 0, 70, 20}), 20);
}

}  // namespace
}  // namespace scree::test
