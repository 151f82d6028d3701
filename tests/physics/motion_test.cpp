// Falling, piling, floating, and the wandering of gases.
#include <cmath>
#include <numbers>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

/// The cells that a lone particle falls in each step.
std::vector<int> strides(const std::string& id, int steps, std::uint64_t seed = 1,
                         Liquids liquids = Liquids::kQuick) {
  World world = room({1, 16 * steps}, seed);
  world.set_liquids(liquids);
  fill(world, {0, 0, 1, 1}, id);
  std::vector<int> cells;
  for (int y = 0; static_cast<int>(cells.size()) < steps; y += cells.back()) {
    world.step();
    cells.push_back(extent(world, id, {0, y, 1, 20}).y - y);
  }
  return cells;
}

TEST(Falling, SandTakesThirtyStepsOrMoreToReachFourCellsAStepOrMore) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const std::vector<int> cells = strides("sand", 100, seed);
    EXPECT_TRUE(std::is_sorted(cells.begin(), cells.end()));
    EXPECT_EQ(cells.front(), 1);
    EXPECT_GE(cells.back(), 4);
    EXPECT_LT(cells[29], cells.back());
  }
}

TEST(Falling, EachElementHasItsOwnLimit) {
  for (const char* id : {"ash", "sawdust", "sand", "water", "gravel", "mercury"}) {
    EXPECT_EQ(strides(id, 150).back(), properties(id).max_speed) << id;
  }
  for (const char* id : {"honey", "oil", "water"}) {
    EXPECT_EQ(strides(id, 150, 1, Liquids::kFlowing).back(), properties(id).max_speed) << id;
  }
}

TEST(Falling, NothingPassesAWallOneCellThick) {
  for (const char* id : {"sand", "gravel", "water", "mercury"}) {
    World world = room({130, 500});
    // A flat floor that runs into a diagonal one.
    for (int x = 0; x < 130; ++x) fill(world, {x, 400 + std::max(x - 65, 0), 1, 1}, "glass");
    fill(world, {0, 0, 130, 20}, id, {.chance = 0.5});
    world.step(250);
    for_each_cell_of(world, id, {0, 400, 130, 100},
                     [&](Point cell) { EXPECT_LT(cell.y, 400 + std::max(cell.x - 65, 0)) << id; });
  }
}

TEST(Falling, SandSinksThroughWaterMoreSlowlyThanThroughAir) {
  World world = room({3, 200});
  fill(world, {1, 0, 1, 200}, "glass");
  fill(world, {2, 0, 1, 200}, "water");
  for (const int x : {0, 2}) fill(world, {x, 0, 1, 1}, "sand");
  world.step(50);
  EXPECT_GT(extent(world, "sand", {0, 0, 1, 200}).y, 2 * extent(world, "sand", {2, 0, 1, 200}).y);
}

World poured_pile(const std::string& id, std::uint64_t seed = 1) {
  World world = room({161, 90}, seed);
  for (int grain = 0; grain < 1200; ++grain) {
    fill(world, {80, 0, 1, 1}, id);
    world.step(2);
  }
  EXPECT_TRUE(comes_to_rest(world, 1000)) << id;
  return world;
}

TEST(Repose, EachPowderPilesAtItsOwnAngle) {
  for (const char* id : {"salt", "sand", "gravel", "sawdust", "mud", "clay"}) {
    const World world = poured_pile(id);
    const Rect pile = extent(world, id);
    const double degrees = std::atan2(pile.height, pile.width / 2.0) * 180 / std::numbers::pi;
    EXPECT_NEAR(degrees, properties(id).repose, 4) << id;
    EXPECT_NEAR(centre(world, id).x, 80, 1.5) << id;
  }
}

TEST(Floating, LightPowdersRiseAndHeavyOnesSink) {
  World world = room({40, 50});
  fill(world, {0, 15, 40, 35}, "water");
  fill(world, {0, 46, 10, 4}, "sawdust");
  fill(world, {32, 0, 8, 4}, "gravel");
  ASSERT_TRUE(comes_to_rest(world, 2000));
  EXPECT_LT(centre(world, "sawdust").y, 20);
  EXPECT_GT(centre(world, "gravel").y, 44);
}

TEST(Floating, GravelRidesOnMercury) {
  // Afloat, its three rows displace two fifths of one.
  for (const auto& [liquids, draught] : {std::pair{Liquids::kQuick, 0}, {Liquids::kFlowing, 1}}) {
    World world = room({20, 30});
    world.set_liquids(liquids);
    fill(world, {0, 20, 20, 10}, "mercury");
    fill(world, {0, 0, 20, 3}, "gravel");
    ASSERT_TRUE(comes_to_rest(world, 500));
    EXPECT_NEAR(extent(world, "gravel").bottom(), 20, draught);
  }
}

TEST(Gases, FillASealedRoomAndStayInIt) {
  for (const char* id : {"oxygen", "methane", "carbon_dioxide"}) {
    World world = room({80, 60});
    fill(world, {9, 9, 62, 42}, "glass");
    fill(world, {10, 10, 60, 40}, "empty");
    fill(world, {10, 20, 20, 20}, id);
    world.step(2500);
    EXPECT_EQ(count(world, id, {10, 10, 60, 40}), 400) << id;
    for (const Point corner : {Point{10, 10}, {40, 10}, {10, 30}, {40, 30}}) {
      EXPECT_GE(count(world, id, {corner.x, corner.y, 30, 20}), 10) << id;
    }
  }
}

TEST(Gases, RiseOrSinkByDensity) {
  double above = 0;
  for (const char* id : {"hydrogen", "methane", "oxygen", "carbon_dioxide", "chlorine"}) {
    World world = room({60, 120});
    fill(world, {20, 50, 20, 20}, id);
    world.step(200);
    const double y = centre(world, id).y;
    EXPECT_GT(y, above) << id;
    EXPECT_EQ(y < 59.5, properties(id).density < detail::kAirDensity) << id;
    above = y;
  }
}

TEST(Gases, Mix) {
  World world = room({30, 20});
  fill(world, {0, 0, 15, 20}, "oxygen");
  fill(world, {15, 0, 15, 20}, "methane");
  world.step(2000);
  EXPECT_NEAR(centre(world, "oxygen").x, centre(world, "methane").x, 3);
}

TEST(Gases, DoNotDrift) {
  double lean = 0;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    World world = room({128, 40}, seed);
    fill(world, {44, 10, 40, 20}, "oxygen");
    world.step(200);
    lean += (centre(world, "oxygen").x - 63.5) / 10;
  }
  EXPECT_NEAR(lean, 0, 0.8);
}

TEST(Bubbles, RiseThroughLiquidEvenWhenHeavierThanAir) {
  for (const char* id : {"hydrogen", "carbon_dioxide", "smoke"}) {
    World world = room({30, 60});
    fill(world, {0, 30, 30, 30}, "water");
    fill(world, {13, 55, 4, 4}, id);
    world.step(8);
    EXPECT_EQ(count(world, id, {0, 35, 30, 25}), 16) << id << " did not take its time";
    world.step(100);
    EXPECT_EQ(count(world, id, {0, 32, 30, 28}), 0) << id;
  }
}

}  // namespace
}  // namespace scree::test
