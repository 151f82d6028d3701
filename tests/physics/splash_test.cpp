// Everyday sights of running water, and of thick liquids.
#include <utility>

#include "physics/hydraulics.h"

namespace scree::test {
namespace {

TEST(Flood, IsThrownOverALowWallThenLiesLevelAndSleeps) {
  for (std::uint64_t seed = 1; seed <= 2; ++seed) {
    World world = room({320, 180}, seed);
    fill(world, {0, 60, 90, 120}, "water");
    fill(world, {200, 160, 16, 20}, "stone");
    world.step(80);
    EXPECT_GT(count(world, "water", {216, 0, 104, 150}), 500);
    EXPECT_GT(count(world, "empty", {222, 150, 30, 30}), 800) << "the sheet is off the ground";
    EXPECT_TRUE(comes_to_rest(world, 2500 - 80));
    noted("asleep at", static_cast<double>(world.steps()));
    EXPECT_EQ(count(world, "water"), 90 * 120);
    std::vector<int> levels = depths(world, "empty");
    EXPECT_LE(range_of(levels), 1);
  }
}

TEST(Flood, RunsDownASlopeAsAThinSheetThatQuickens) {
  World world = room({320, 180});
  slope(world, {0, 100}, {200, 179});
  ball(world, {27, 72}, 22, "water");
  world.step(90);
  EXPECT_GT(extent(world, "water").right(), 200);
  const std::vector<int> sheet = depths(world, "water", {30, 0, 170, 180});
  EXPECT_LT(noted("deepest", *std::max_element(sheet.begin(), sheet.end())), 14);
  EXPECT_GT(mean_velocity(world, "water", {130, 0, 40, 180}).x,
            1.3 * mean_velocity(world, "water", {30, 0, 40, 180}).x);
}

TEST(Stream, ArcsAwayFromItsLedge) {
  World world = room({160, 120});
  fill(world, {0, 40, 60, 80}, "stone");
  for (int step = 0; step < 200; ++step) {
    top_up(world, {0, 20, 10, 20});
    world.step();
    bail(world, {60, 112, 100, 8});
  }
  EXPECT_GT(centre(world, "water", {60, 55, 100, 10}).x, 70);
  EXPECT_GT(centre(world, "water", {60, 95, 100, 10}).x, 90);
  EXPECT_LT(count(world, "water", {60, 60, 6, 50}), 20);
}

TEST(Fountain, JetsAndSinksAsItsTankEmpties) {
  World world = room({180, 100});
  fill(world, {5, 5, 50, 95}, "stone");
  fill(world, {53, 88, 60, 12}, "stone");
  fill(world, {95, 80, 14, 12}, "stone");
  fill(world, {7, 5, 46, 93}, "empty");
  fill(world, {7, 8, 46, 90}, "water");
  fill(world, {53, 92, 50, 6}, "water");
  fill(world, {100, 80, 3, 14}, "empty");
  const auto height = [&] {
    double mean = 0;
    for (int step = 0; step < 150; ++step) {
      world.step();
      mean += (80 - extent(world, "water", {90, 0, 24, 81}).y) / 150.0;
      bail(world, {114, 90, 66, 10});
      bail(world, {55, 80, 35, 8});
    }
    return mean;
  };
  height();
  const double early = noted("early", height());
  height();
  height();
  EXPECT_GT(early, 10);
  EXPECT_LT(noted("late", height()), 0.7 * early);
}

TEST(Stream, FromANarrowBrushHasNoGaps) {
  World world = room({40, 160});
  const Paint poured{.element = id_of(standard(), "water"), .velocity = {0, 1.5}};
  for (int step = 0; step < 150; ++step) {
    for_each_cell_of(world, "empty", {17, 5, 6, 6}, [&](Point at) { world.paint(at, poured); });
    world.step();
    bail(world, {0, 150, 40, 10});
  }
  int gaps = 0;
  for (int y = 5; y < 140; ++y) gaps += count(world, "water", {0, y, 40, 1}) == 0 ? 1 : 0;
  EXPECT_LE(noted("gaps", gaps), 2);
}

TEST(Stream, OfOneCellSpreadsWhereItMeetsTheFloor) {
  World world = room({41, 60});
  fill(world, {0, 0, 41, 56}, "glass");
  fill(world, {0, 0, 41, 10}, "water");
  fill(world, {20, 10, 1, 50}, "water");
  world.step(150);
  EXPECT_GT(count(world, "water", {0, 56, 41, 4}), 40);
}

TEST(Stream, FromASpringIsAsStrongAsWhereLiquidsAreQuick) {
  const auto yield = [](Liquids liquids) {
    World world = room({80, 60});
    world.set_liquids(liquids);
    fill(world, {20, 30, 8, 1}, "spring");
    int cells = 0;
    for (int step = 0; step < 400; ++step) {
      world.step();
      cells += bail(world, {0, 50, 80, 10});
    }
    return cells;
  };
  const int quick = yield(Liquids::kQuick);
  EXPECT_NEAR(yield(Liquids::kFlowing), quick, quick * 0.3);
}

TEST(Thick, HoneySpreadsAsADome) {
  World world = room({200, 80});
  ball(world, {100, 50}, 20, "honey");
  world.step(300);
  const Rect pool = extent(world, "honey");
  const std::vector<int> depth = depths(world, "honey");
  EXPECT_GT(noted("width", pool.width), 50);
  EXPECT_LT(pool.width, 150);
  const int flank = pool.width * 2 / 5;
  for (const int side : {-1, 1}) {
    EXPECT_LT(depth[100 + side * flank], depth[100] - 1);
    EXPECT_GT(depth[100 + side * flank], depth[100] / 3);
  }
}

TEST(Thick, AThreadFallsStraightAtEveryColumn) {
  for (const int left : {28, 30, 32, 62}) {
    World world = room({100, 100});
    for (int step = 0; step < 50; ++step) {
      top_up(world, {left, 2, 4, 2}, "honey");
      world.step();
    }
    EXPECT_NEAR(centre(world, "honey").x, left + 1.5, 1) << left;
    EXPECT_LE(extent(world, "honey").width, 8) << left;
  }
}

TEST(Thick, HoneyLeavesAPotAsOneThread) {
  int whole = 0;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    World world = room({70, 110}, seed);
    fill(world, {10, 0, 50, 50}, "wall");
    fill(world, {12, 0, 46, 48}, "honey");
    fill(world, {32, 48, 6, 2}, "honey");
    world.step(300);
    for (int look = 0; look < 20; ++look) {
      world.step(20);
      int rows = 0;
      for (int y = 50; y < 100; ++y) rows += count(world, "honey", {0, y, 70, 1}) > 0 ? 1 : 0;
      whole += rows == 50 ? 1 : 0;
    }
  }
  EXPECT_GE(noted("whole", whole), 45);
}

TEST(Thick, AThreadOfHoneyCoils) {
  World world = room({100, 90});
  int swings = 0;
  int side = 0;
  for (int step = 0; step < 600; ++step) {
    top_up(world, {49, 2, 3, 3}, "honey");
    world.step();
    const int heap = extent(world, "honey", {38, 40, 4, 50}).y;
    if (heap == 0) continue;
    const double lean = centre(world, "honey", {0, heap - 12, 100, 4}).x - 50;
    const int now = lean > 1 ? 1 : lean < -1 ? -1 : side;
    swings += now != std::exchange(side, now) ? 1 : 0;
  }
  EXPECT_GE(noted("swings", swings), 4);
}

TEST(Thick, LavaRunsDownASlopeBehindABluntNose) {
  const auto nose = [](const std::string& id) {
    World world = room({240, 100});
    slope(world, {0, 50}, {240, 99}, "wall");
    ball(world, {20, 36}, 16, id);
    const auto front = [&] { return extent(world, id).right(); };
    EXPECT_TRUE(step_until(world, 1500, [&] { return front() > 90; })) << id;
    return noted(id, count(world, id, {front() - 8, 0, 8, 100}));
  };
  EXPECT_GT(nose("lava"), 2 * nose("water"));
}

}  // namespace
}  // namespace scree::test
