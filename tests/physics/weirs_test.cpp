// Where liquids are quick, one that flows pours over an edge as a sheet.
#include "physics/apparatus.h"
#include "rules/step.h"
#include "support/soup.h"
#include "world/operations.h"

namespace scree::test {
namespace {

const Pack& flowing() {
  static const Pack pack = classic_with(R"(
      [elements.water]
      max_speed = 6
      flows = true
      [elements.oil]
      movement = "liquid"
      density = 80
      max_speed = 5
      viscosity = 0.3
      flows = true
      [elements.sand]
      max_speed = 5
      repose = 34
      wall_friction = 20
      pours = true)");
  return pack;
}

World quick(World world) {
  value_of(world.apply(op::SetSetting{"liquids", 2}));
  return world;
}

/// A dam bursts against a block, from the left (1) or from the right (-1).
class Flood {
 public:
  Flood(const Pack& pack, Size size, Size block, int side)
      : world(quick(empty_world(size, {pack}))),
        side_(side),
        block_{size.width * 5 / 8, size.height - block.height, block.width, block.height} {
    fill(world, place({0, size.height / 3, size.width * 9 / 32, size.height}), "water");
    fill(world, place(block_), "stone");
  }

  [[nodiscard]] int passed() const {
    return count(
        world, "water",
        place({block_.right(), 0, world.size().width - block_.right(), world.size().height}));
  }

  /// Counts the steps in which the surface falls by more than 12 rows within 6 columns, near the
  /// lip.
  int steps_with_a_cliff(int steps) {
    int cliffs = 0;
    for (int step = 0; step < steps; ++step) {
      world.step();
      int fall = 0;
      for (int x = block_.right() - 20; x <= block_.right(); x += 2)
        fall = std::max(fall, top(x + 6) - top(x));
      cliffs += fall > 12 ? 1 : 0;
    }
    return cliffs;
  }

  World world;

 private:
  [[nodiscard]] Rect place(Rect area) const {
    if (side_ < 0) area.x = world.size().width - area.right();
    return area;
  }
  /// Of the water in two columns, or of the block if that is higher.
  [[nodiscard]] int top(int x) const {
    const Rect water = extent(world, "water", place({x, 0, 2, block_.y}));
    return water.empty() ? block_.y : water.y;
  }

  int side_;
  Rect block_;
};

TEST(QuickWeir, PoursOverBlocksOfAnySizeWithoutACliff) {
  for (const Size block : {Size{16, 20}, {1, 20}, {50, 10}, {6, 30}}) {
    for (const int side : {1, -1}) {
      SCOPED_TRACE(testing::Message() << block.width << "x" << block.height << ", side " << side);
      Flood flood(flowing(), {320, 180}, block, side);
      const int cells = count(flood.world, "water");
      EXPECT_LE(flood.steps_with_a_cliff(120), 5);
      EXPECT_GT(flood.passed(), 800);
      EXPECT_LE(flood.steps_with_a_cliff(200), 5);
      ASSERT_TRUE(comes_to_rest(flood.world, 600));
      EXPECT_EQ(count(flood.world, "water"), cells);
      EXPECT_NEAR(extent(flood.world, "water", {0, 0, 5, 180}).y,
                  extent(flood.world, "water", {315, 0, 5, 180}).y, 1);
    }
  }
}

TEST(QuickWeir, PoursInAGiantWorld) {
  Flood flood(flowing(), {1920, 1080}, {96, 120}, 1);
  flood.world.step(280);
  EXPECT_LE(flood.steps_with_a_cliff(220), 10);
  EXPECT_GT(flood.passed(), 40'000);
  EXPECT_TRUE(comes_to_rest(flood.world, 700));
}

TEST(QuickWeir, LeavesALiquidThatOnlyLevelsAsOldSavesHaveIt) {
  Flood flood(classic_with("[elements.water]\nmax_speed = 6\nlevels = true"), {320, 180}, {16, 20},
              1);
  EXPECT_GT(flood.steps_with_a_cliff(200), 50);
}

TEST(QuickWeir, RandomWorldsHaveOneHashAsleepOrAwakeAndComeToRest) {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    const auto ledges = [&] {
      World world = quick(empty_world({200, 90}, {flowing(), seed}));
      Cook cook(flowing(), seed);
      for (int i = 0; i < 10; ++i) {
        for (const char* id : {"water", "water", i % 2 == 0 ? "oil" : "sand", "stone"}) {
          cook.pour(world, id_of(flowing(), id));
        }
      }
      return world;
    };
    World asleep = ledges();
    World awake = ledges();
    detail::Stepper stepper;
    for (int step = 0; step < 300; ++step) {
      asleep.step();
      stepper.step(awake.grid(), {.sleep = false});
      ASSERT_EQ(asleep.hash(), awake.hash()) << "seed " << seed << ", step " << step;
    }
    EXPECT_TRUE(comes_to_rest(asleep, 5000)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace scree::test
