// A stream of grains holds together, and narrows as it speeds up.
#include <cmath>
#include <numbers>

#include "grid/grid.h"
#include "physics/apparatus.h"
#include "rules/step.h"

namespace scree::test {
namespace {

struct Brush {
  Point at;
  int radius;
  bool spares_matter = false;

  void dab(World& world) const {
    for (int y = -radius; y <= radius; ++y) {
      for (int x = -radius; x <= radius; ++x) {
        const Point cell{at.x + x, at.y + y};
        if (x * x + y * y > radius * (radius + 1)) continue;
        if (spares_matter && world.element_at(cell) != kEmpty) continue;
        world.paint(cell, {id_of(world.pack(), "sand")});
      }
    }
  }
  void hold(World& world, int steps) const {
    for (int step = 0; step < steps; ++step) {
      dab(world);
      world.step();
    }
  }
};

/// Added up over some moments.
struct Look {
  int rows = 0;
  int empty_rows = 0;
  int grains = 0;
  int holes = 0;  ///< Empty cells with grains to both sides.

  void add(const World& world, Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) {
      const Rect row{area.x, y, area.width, 1};
      const int cells = count(world, "sand", row);
      ++rows;
      empty_rows += cells == 0 ? 1 : 0;
      grains += cells;
      holes += extent(world, "sand", row).width - cells;
    }
  }
  [[nodiscard]] double width() const { return static_cast<double>(grains) / rows; }
};

TEST(Stream, FromAHeldBrushHasNoGapsAndNarrows) {
  for (const int radius : {1, 3, 6, 10}) {
    for (const bool spares_matter : {false, true}) {
      SCOPED_TRACE(testing::Message() << "radius " << radius << ", sparing " << spares_matter);
      World world = room({200, 220});
      const Brush brush{{128, 12}, radius, spares_matter};
      brush.hold(world, 80);
      Look all;
      Look low;
      for (int step = 0; step < 40; ++step) {
        brush.hold(world, 1);
        all.add(world, {100, 14, 56, 136});
        low.add(world, {100, 130, 56, 20});
      }
      EXPECT_EQ(all.empty_rows, 0);
      EXPECT_LT(all.holes, all.grains / 100);
      EXPECT_LT(low.width(), 0.45 * (2 * radius + 1));
    }
  }
}

TEST(Stream, FallsAboutAsFastAsALoneGrain) {
  World world = room({60, 200});
  const Brush brush{{40, 5}, 3};
  fill(world, {5, 8, 1, 1}, "sand");
  brush.hold(world, 45);
  const int lone = extent(world, "sand", {0, 0, 10, 200}).y;
  const Rect stream{36, 0, 9, 200};
  int head = 5;
  while (count(world, "sand", {stream.x, head, stream.width, 1}) > 0) ++head;
  EXPECT_GT(head, 0.75 * lone);
  EXPECT_LT(head, 1.15 * lone);
}

TEST(Stream, ThroughTheHourglassHasNoGaps) {
  World world = scene("hourglass");
  const int grains = count(world, "sand");
  world.step(50);
  Look look;
  for (int step = 0; step < 600; ++step) {
    world.step();
    look.add(world, {156, 92, 8, 35});
  }
  EXPECT_EQ(look.empty_rows, 0);
  ASSERT_TRUE(comes_to_rest(world, 3000));
  EXPECT_EQ(count(world, "sand", {0, 92, 320, 88}), grains);
}

TEST(Stream, FromAClonerHasNoGaps) {
  for (const int width : {1, 2, 5, 16}) {
    World world = room({120, 220});
    fill(world, {50, 5, width, 2}, "cloner");
    fill(world, {50, 4, width, 1}, "sand");
    world.step(150);
    Look look;
    for (int step = 0; step < 60; ++step) {
      world.step();
      look.add(world, {48, 8, width + 4, 120});
    }
    EXPECT_EQ(look.empty_rows, 0) << width;
  }
}

TEST(Stream, AClonerOnTheFloorStillMakesAPile) {
  World world = room({60, 30});
  fill(world, {28, 24, 4, 6}, "cloner");
  fill(world, {28, 23, 4, 1}, "sand");
  ASSERT_TRUE(comes_to_rest(world, 1000));
  EXPECT_GT(count(world, "sand"), 50);
}

TEST(Stream, BuildsAPileAtItsAngleOfReposeRightUnderIt) {
  double lean = 0;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    World world = room({161, 130}, seed);
    Brush{{80, 5}, 3}.hold(world, 250);
    // No tower stands on the pile while it is poured.
    EXPECT_LT(count(world, "sand", {0, 70, 161, 20}), 60);
    ASSERT_TRUE(comes_to_rest(world, 500));
    const Rect pile = extent(world, "sand");
    EXPECT_NEAR(std::atan2(pile.height, pile.width / 2.0) * 180 / std::numbers::pi,
                properties("sand").repose, 3);
    lean += (centre(world, "sand").x - 80) / 10;
  }
  EXPECT_NEAR(lean, 0, 0.4);
}

TEST(Stream, DoesNotCrossAWallOneCellThick) {
  World world = room({100, 200});
  // A level floor that runs into a diagonal one.
  const auto floor = [](int x) { return 140 + std::max(x - 50, 0); };
  for (int x = 0; x < 100; ++x) fill(world, {x, floor(x), 1, 1}, "glass");
  for (const int x : {20, 50, 75}) Brush{{x, 6}, 4}.hold(world, 80);
  ASSERT_TRUE(comes_to_rest(world, 1000));
  EXPECT_GT(count(world, "sand"), 2000);
  for_each_cell_of(world, "sand", kEverywhere, [&](Point at) { EXPECT_LT(at.y, floor(at.x)); });
}

TEST(Stream, OverRampsHasOneHashAsleepAwakeOnThreadsAndRestored) {
  const auto chutes = [] {
    World world = room({900, 150});
    for (int x = 0; x < 900; ++x) {
      if (x % 100 < 70) fill(world, {x, 50 + std::abs(x % 200 - 100) * 2 / 3, 1, 1}, "glass");
    }
    return world;
  };
  std::array worlds{chutes(), chutes(), chutes(), chutes()};
  detail::Stepper awake;
  detail::Stepper backward;
  // Threads may finish in any order.
  const auto last_first = [](int tasks, const std::function<void(int)>& task) {
    while (tasks-- > 0) task(tasks);
  };
  for (int step = 0; step < 250; ++step) {
    for (World& world : worlds) {
      for (int x = 20; x < 900 && step < 120; x += 59)
        Brush{{x + step / 9, 8}, 1 + x % 4}.dab(world);
    }
    worlds[0].step();
    awake.step(worlds[1].grid(), {.sleep = false});
    backward.step(worlds[2].grid(), {.executor = last_first, .least_shared_work = 0});
    if (step % 13 == 0) {
      World fresh = empty_world({3, 3});
      value_of(fresh.restore(worlds[3].snapshot()));
      worlds[3] = std::move(fresh);
    }
    worlds[3].step();
    for (const World& world : worlds) ASSERT_EQ(world.hash(), worlds[0].hash()) << "step " << step;
  }
}

}  // namespace
}  // namespace scree::test
