// What only shows in bulk or over many seeds: lean, drift, pace and seams.
#include <cmath>

#include "rules/either.h"

namespace scree::test {
namespace {

using InBulk = OnBoth;
INSTANTIATE_TEST_SUITE_P(, InBulk, testing::Values(Algorithm::kEngine, Algorithm::kReference),
                         testing::PrintToStringParamName());

/// Expects the mean of `sample(seed)` to be within four standard errors of zero.
template <typename Sample>
void expect_unbiased(int seeds, Sample sample) {
  double sum = 0;
  double squares = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    const double value = sample(static_cast<std::uint64_t>(seed));
    sum += value;
    squares += value * value;
  }
  const double mean = sum / seeds;
  EXPECT_NEAR(mean, 0, 4 * std::sqrt((squares / seeds - mean * mean) / (seeds - 1)));
}

/// How far right of the middle an element ends up, in a scene that is its own mirror image.
template <typename Paint>
void expect_no_drift(Algorithm algorithm, const std::string& id, int steps, Paint paint) {
  // In the wider world, the middle lies on the edge of a segment.
  for (const int width : {61, 128}) {
    expect_unbiased(40, [&](std::uint64_t seed) {
      World scene = empty_world({width, 24}, {laboratory(), seed});
      paint(scene, [&](int y, int height) {
        return Rect{width / 2 - 4, y, 8 + width % 2, height};
      });
      Either world(std::move(scene), algorithm);
      world.step(steps);
      return centre(world, id).x - (width - 1) / 2.0;
    });
  }
}

TEST_P(InBulk, APileDoesNotLean) {
  expect_no_drift(GetParam(), "sand", 50,
                  [](World& world, auto middle) { fill(world, middle(0, 20), "sand"); });
}

TEST_P(InBulk, APileUnderWaterDoesNotLean) {
  expect_no_drift(GetParam(), "sand", 50, [](World& world, auto middle) {
    fill(world, {0, 12, 128, 12}, "water");
    fill(world, middle(0, 12), "sand");
  });
}

TEST_P(InBulk, LiquidDoesNotDrift) {
  expect_no_drift(GetParam(), "water", 12,
                  [](World& world, auto middle) { fill(world, middle(4, 20), "water"); });
}

TEST_P(InBulk, GasDoesNotDrift) {
  expect_no_drift(GetParam(), "g", 40,
                  [](World& world, auto middle) { fill(world, middle(8, 16), "g"); });
}

TEST_P(InBulk, FireDoesNotDrift) {
  expect_no_drift(GetParam(), "ember", 50, [](World& world, auto middle) {
    fill(world, {0, 12, 128, 12}, "wood");
    fill(world, middle(12, 2), "ember");
  });
}

TEST_P(InBulk, AStreamOfSandCarriesNoWaterUp) {
  World scene = empty_world({60, 90});
  fill(scene, {0, 70, 60, 20}, "water");
  fill(scene, {28, 0, 4, 68}, "sand");
  Either world = start(std::move(scene));
  int top = 70;
  for (int step = 0; step < 60; ++step) {
    world.step();
    const int now = extent(world, "water").y;
    ASSERT_GE(now, top - 1) << "at step " << step;
    top = now;
  }
}

TEST(Pace, ADamIsFlatWithinThreeCellsByStepOneThousand) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    World world = empty_world({320, 180}, {.seed = seed});
    fill(world, {0, 0, 160, 180}, "water");
    world.step(1000);
    EXPECT_LE(range_of(depths(world, "water")), 3) << "seed " << seed;
  }
}

TEST(Pace, FireSpreadsWithinAFifthOfTheReference) {
  const auto burnt = [](Algorithm algorithm, Rect wood, Rect fire) {
    int cells = 0;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      World scene = empty_world({100, 80}, {.seed = seed});
      fill(scene, wood, "wood");
      fill(scene, fire, "fire");
      Either world(std::move(scene), algorithm);
      world.step(150);
      cells += wood.width * wood.height - count(world, "wood");
    }
    return static_cast<double>(cells);
  };
  const std::pair<Rect, Rect> downward{{0, 20, 100, 60}, {0, 19, 100, 1}};
  const std::pair<Rect, Rect> upward{{0, 0, 100, 70}, {0, 70, 100, 2}};
  const std::pair<Rect, Rect> sideways{{4, 0, 96, 80}, {2, 0, 2, 80}};
  for (const auto& [wood, fire] : {downward, upward, sideways}) {
    EXPECT_NEAR(burnt(Algorithm::kEngine, wood, fire) / burnt(Algorithm::kReference, wood, fire), 1,
                0.2);
  }
}

/// Sums the columns that lie at the same place in their segments, and returns how far the sum that
/// stands out most lies from the mean, as a share of it.
double worst_seam(const std::string& id, Rect area, int steps, Rect measured) {
  constexpr int kWidth = 64 * 18;
  std::vector<double> folded(64);
  double total = 0;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    World world = empty_world({kWidth, 64}, {laboratory(), seed});
    fill(world, area, id, {.chance = 0.5});
    world.step(steps);
    for_each_cell_of(world, id, {64, measured.y, kWidth - 128, measured.height}, [&](Point at) {
      ++folded[at.x % 64];
      ++total;
    });
  }
  double worst = 0;
  for (const double sum : folded) worst = std::max(worst, std::abs(sum * 64 / total - 1));
  return worst;
}

TEST(Seams, NoneShowInPilesLakesOrSmoke) {
  const Rect top{0, 0, kMaxWorldSide, 32};
  const Rect bottom{0, 32, kMaxWorldSide, 32};
  // Half a cell in sixteen, where a seam would be a whole cell or more.
  EXPECT_LT(worst_seam("sand", top, 100, bottom), 0.03);
  EXPECT_LT(worst_seam("water", top, 100, bottom), 0.03);
  EXPECT_LT(worst_seam("g", bottom, 150, top), 0.03);
  // A cloud in flight is as uneven as coins are, with a deviation of 1.6%.
  EXPECT_LT(worst_seam("smoke", bottom, 25, {0, 0, 0, 64}), 0.07);
}

TEST(Seams, APileAcrossStripsHasStraightSides) {
  World world = empty_world({640, 200});
  fill(world, {290, 0, 60, 200}, "sand");
  ASSERT_TRUE(comes_to_rest(world, 10000));
  const std::vector<int> heights = depths(world, "sand");
  const Rect pile = extent(world, "sand");
  for (int x = pile.x; x < pile.right(); ++x) {
    EXPECT_LE(std::abs(heights[x] - heights[x - 1]), 1) << x;
    EXPECT_NEAR(heights[x], heights[639 - x], 4) << x;
  }
}

}  // namespace
}  // namespace scree::test
