// Grains keep their speed along fixed surfaces.
#include <cmath>
#include <functional>
#include <numbers>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

double radians(double degrees) { return degrees * std::numbers::pi / 180; }

/// A world in which x runs from the left (1) or from the right (-1).
struct Hill {
  Hill(Size size, int way, std::uint64_t seed = 1) : world(room(size, seed)), side(way) {}

  [[nodiscard]] Rect place(Rect area) const {
    if (side < 0) area.x = world.size().width - area.right();
    return area;
  }
  void add(Rect area, const std::string& id) { fill(world, place(area), id); }
  /// A line one cell thick, whose cells may touch only at their corners.
  void track(int length, const std::function<double(int)>& y_at) {
    for (int x = 0; x < length; ++x) {
      const auto y = static_cast<int>(y_at(x));
      add({x, y, 1, std::max(static_cast<int>(y_at(x + 1)) - y, 1)}, "glass");
    }
  }
  [[nodiscard]] int sand_in(Rect area) const { return count(world, "sand", place(area)); }
  [[nodiscard]] double mean_x() const {
    const double x = centre(world, "sand").x;
    return side > 0 ? x : world.size().width - 1 - x;
  }

  World world;
  int side;
};

/// The lip is at x = 40, 20 cells above the floor.
Hill heap_over_a_ramp(int side, std::uint64_t seed) {
  Hill hill({160, 120}, side, seed);
  hill.add({0, 0, 10, 30}, "sand");
  for (int x = 0; x < 40; ++x) hill.add({x, 60 + x, 1, 40 - x}, "wall");
  return hill;
}

TEST(Ramp, ThrowsSandWellPastItsLipToEitherSideAlike) {
  double lean = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    for (const int side : {1, -1}) {
      Hill hill = heap_over_a_ramp(side, seed);
      ASSERT_TRUE(comes_to_rest(hill.world, 400));
      EXPECT_EQ(hill.sand_in({0, 100, 160, 20}), 300);
      EXPECT_GT(hill.mean_x(), 48);
      lean += side * hill.mean_x() / 20;
    }
  }
  EXPECT_NEAR(lean, 0, 1);
}

TEST(Ramp, ABallOfSandThatLandsOnOneSlidesOnAndSpreadsIntoASheet) {
  double slid = 0;
  double length = 0;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    Hill hill({160, 170}, seed % 2 == 0 ? 1 : -1, seed);
    hill.track(160, [](int x) { return 30 + 0.85 * x; });
    ball(hill.world, {hill.side > 0 ? 17 : 143, 15}, 13, "sand");
    hill.world.step(70);
    slid += (hill.mean_x() - 16.5) / 8;
    length += extent(hill.world, "sand").width / 8.0;
  }
  EXPECT_GT(noted("slid", slid), 36);
  EXPECT_GT(noted("length", length), 60);
}

TEST(Ramp, DropsAPowderWithoutWallFrictionAtItsLip) {
  World world = empty_world({160, 120}, {classic_with("[elements.sand]\nmax_speed = 5")});
  fill(world, {0, 0, 10, 30}, "sand");
  for (int x = 0; x < 40; ++x) fill(world, {x, 60 + x, 1, 40 - x}, "stone");
  ASSERT_TRUE(comes_to_rest(world, 600));
  EXPECT_NEAR(centre(world, "sand").x, 40, 1);
}

TEST(Ramp, SpeedsAGrainUpAsCoulombFrictionAllows) {
  for (const int degrees : {30, 45, 60}) {
    const double angle = radians(degrees);
    const double friction = std::tan(radians(*properties("sand").wall_friction));
    const double expected = kGravity * (std::sin(angle) - friction * std::cos(angle));
    double measured = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      Hill hill({200, 400}, seed % 2 == 0 ? 1 : -1, seed);
      hill.track(200, [&](int x) { return 20.5 + x * std::tan(angle); });
      hill.add({12, 0, 1, 1}, "sand");
      const auto after = [&](int steps) {
        hill.world.step(steps);
        return hill.mean_x() / std::cos(angle);
      };
      const double first = after(35);
      const double second = after(20);
      measured += (after(20) - 2 * second + first) / (20 * 20) / 10;
    }
    EXPECT_NEAR(measured, expected, 0.25 * expected) << degrees;
  }
}

TEST(Ramp, ASkiJumpThrowsSandUpward) {
  for (const int side : {1, -1}) {
    // A slope of 3 in 1 runs into a circle, which ends 30 degrees past its lowest point.
    Hill hill({300, 240}, side);
    const auto y_at = [](int x) {
      return x < 42 ? 172.5 - 3 * (42 - x) : 160 + std::sqrt(1600 - (x - 80.0) * (x - 80));
    };
    hill.track(100, y_at);
    hill.add({4, 30, 6, 10}, "sand");
    int above_the_lip = 0;
    for (int step = 0; step < 200; ++step) {
      hill.world.step();
      above_the_lip = std::max(above_the_lip, hill.sand_in({104, 0, 100, 194}));
    }
    EXPECT_GT(above_the_lip, 10);
    ASSERT_TRUE(comes_to_rest(hill.world, 500));
    EXPECT_GT(hill.sand_in({130, 0, 170, 240}), 45);
  }
}

TEST(Ramp, SandStaysOnAShallowOneAndSoonStopsOnALevelFloor) {
  Hill shallow({200, 100}, 1);
  shallow.track(200, [](int x) { return 50 + x / 5.0; });
  shallow.add({58, 0, 5, 10}, "sand");
  ASSERT_TRUE(comes_to_rest(shallow.world, 150));
  EXPECT_EQ(shallow.sand_in({45, 0, 35, 100}), 50);

  Hill level({200, 60}, 1);
  level.track(40, [](int x) { return 20 + x; });
  level.add({2, 0, 5, 10}, "sand");
  ASSERT_TRUE(comes_to_rest(level.world, 250));
  EXPECT_GT(level.mean_x(), 42);
  EXPECT_EQ(level.sand_in({0, 0, 85, 60}), 50);
}

TEST(Ramp, NothingCrossesATrackOneCellThickAndAllComesToRest) {
  for (const double steepness : {0.5, 1.0, 1.5, 3.0}) {
    const auto y_at = [&](int x) { return 330 - steepness * std::abs(x - 90); };
    Hill hill({181, 340}, 1);
    for (int x = 0; x <= 180; ++x) {
      const auto y = static_cast<int>(y_at(x));
      const auto inner = static_cast<int>(y_at(x < 90 ? x + 1 : x - 1));
      hill.add({x, y, 1, std::max(inner - y, 1)}, "glass");
    }
    hill.add({2, 0, 25, 30}, "sand");
    hill.add({160, 0, 10, 50}, "sand");
    ASSERT_TRUE(comes_to_rest(hill.world, 2500)) << steepness;
    EXPECT_EQ(count(hill.world, "sand"), 1250);
    for_each_cell_of(hill.world, "sand", kEverywhere,
                     [&](Point at) { EXPECT_LT(at.y, y_at(at.x)) << steepness; });
  }
}

}  // namespace
}  // namespace scree::test
