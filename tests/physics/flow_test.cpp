// Water on its way, against theory and measurement. The figures are in docs/physics.md.
#include <cmath>
#include <numbers>
#include <utility>

#include "physics/hydraulics.h"

namespace scree::test {
namespace {

using std::numbers::pi;

/// The period of `swing()`, which starts above 0, from its first four crossings.
template <typename Swing>
double period_of(World& world, Swing swing) {
  std::vector<int> crossings;
  for (int step = 0; step < 2000 && crossings.size() < 4; ++step) {
    world.step();
    if ((swing() > 0) != (crossings.size() % 2 == 0)) crossings.push_back(step);
  }
  return crossings.size() == 4 ? (crossings[3] - crossings[0]) / 1.5 : 0;
}

TEST(Flow, TheFrontOfACollapsingColumnKeepsToMartinAndMoyce) {
  World world = room({320, 180});
  fill(world, {0, 100, 40, 80}, "water");
  for (const auto& [step, measured] : {std::pair{29, 92}, {37, 120}, {49, 165}, {59, 198}}) {
    world.step(step - static_cast<int>(world.steps()));
    const int front = extent(world, "water").right();
    EXPECT_NEAR(noted("front at " + std::to_string(step), front), measured, 0.15 * measured);
  }
}

TEST(Flow, ATankSloshesInTheTimeThatTheoryGives) {
  for (const auto& [length, depth] : {std::pair{320, 60}, {160, 20}}) {
    World world = room({length, 100});
    for (int x = 0; x < length; ++x) {
      const auto column = std::lround(depth * (1 + 0.2 * std::cos(pi * (x + 0.5) / length)));
      fill(world, {x, 100 - static_cast<int>(column), 1, 100}, "water");
    }
    const double middle = (length - 1) / 2.0;
    const double period = period_of(world, [&] { return middle - centre(world, "water").x; });
    const double wavenumber = pi / length;
    const double theory = 2 * pi / std::sqrt(kGravity * wavenumber * std::tanh(wavenumber * depth));
    EXPECT_NEAR(noted("period of " + std::to_string(length), period), theory, 0.2 * theory);
  }
}

TEST(Flow, AUTubeSwingsInTheTimeThatTheoryGives) {
  constexpr int kBore = 12;
  for (const int arm : {50, 110}) {
    World world = room({60, 180});
    fill(world, kEverywhere, "water");
    fill(world, {kBore, 0, 60 - 2 * kBore, 180 - kBore}, "glass");
    fill(world, {0, 0, kBore, 180 - arm - 25}, "empty");
    fill(world, {60 - kBore, 0, kBore, 180 - arm + 25}, "empty");
    const double length = static_cast<double>(count(world, "water")) / kBore;
    const double period = period_of(world, [&] { return 29.5 - centre(world, "water").x; });
    const double theory = 2 * pi * std::sqrt(length / (2 * kGravity));
    EXPECT_NEAR(noted("period of " + std::to_string(arm), period), theory, 0.2 * theory);
  }
}

TEST(Flow, AWeirPassesAsItsHeadToThePowerOneAndAHalf) {
  constexpr int kCrest = 50;
  struct Reading {
    double head = 0;
    double discharge = 0;
  };
  const auto gauge = [](int level) {
    World world = room({200, 120});
    fill(world, {170, kCrest, 2, 120}, "stone");
    top_up(world, {0, kCrest - level, 170, 120});
    Reading mean;
    constexpr int kSteps = 300;
    for (int step = -200; step < kSteps; ++step) {
      top_up(world, {0, kCrest - level, 24, 120});
      world.step();
      const int passed = bail(world, {172, 100, 28, 20});
      if (step < 0) continue;
      mean.discharge += static_cast<double>(passed) / kSteps;
      mean.head += count(world, "water", {70, 0, 40, kCrest}) / 40.0 / kSteps;
    }
    return mean;
  };
  const Reading low = gauge(10);
  const Reading high = gauge(30);
  const double power = std::log(high.discharge / low.discharge) / std::log(high.head / low.head);
  EXPECT_NEAR(noted("power", power), 1.5, 0.15);
  const double ideal = 2.0 / 3 * std::sqrt(2 * kGravity) * std::pow(high.head, 1.5);
  EXPECT_NEAR(noted("coefficient", high.discharge / ideal), 0.64, 0.13);
}

/// How far above a pool the water rises beside a ball that has fallen so far into it.
int crown(const std::string& id, int fall) {
  constexpr int kSurface = 150;
  World world = room({240, 200});
  fill(world, {0, kSurface, 240, 50}, "water");
  ball(world, {120, kSurface - fall - 12}, 12, id);
  int top = kSurface;
  for (int step = 0; step < 85; ++step) {
    world.step();
    top = std::min({top, extent(world, "water", {0, 0, 104, 200}).y,
                    extent(world, "water", {136, 0, 104, 200}).y});
  }
  return kSurface - top;
}

TEST(Flow, ACrownRisesHigherForALongerFallButNotAsHighAsTheFall) {
  const double low = noted("after 30", crown("water", 30));
  const double high = noted("after 120", crown("water", 120));
  EXPECT_GT(low, 6);
  EXPECT_GT(high, 1.5 * low);
  EXPECT_LT(high, 120);
}

TEST(Flow, SandMakesASplash) { EXPECT_GT(noted("crown", crown("sand", 120)), 20); }

TEST(Flow, AJetsRangeGrowsAsTheRootOfItsHead) {
  constexpr int kHole = 110;
  const auto range_under = [](int head) {
    World world = room({260, 160});
    fill(world, {60, 0, 1, 160}, "steel");
    fill(world, {60, kHole - 2, 1, 4}, "empty");
    double range = 0;
    for (int step = -120; step < 100; ++step) {
      top_up(world, {0, kHole - head, 60, 160});
      world.step();
      if (step >= 0) range += (centre(world, "water", {62, kHole + 36, 200, 8}).x - 60) / 100;
      bail(world, {61, 155, 200, 5});
    }
    return noted("range under " + std::to_string(head), range);
  };
  const double deep = range_under(90);
  EXPECT_NEAR(deep / range_under(30), std::sqrt(3), 0.1);
  const double ideal = 2 * std::sqrt(90 * 40);
  EXPECT_LT(deep, ideal);
  EXPECT_GT(deep, 0.75 * ideal);
}

TEST(Flow, AVesselDrainsMoreSlowlyAsItEmpties) {
  for (const int hole : {2, 4, 8}) {
    World world = room({63, 180});
    fill(world, {0, 140, 60, 1}, "steel");
    // The air from below leaves past this side.
    fill(world, {60, 0, 1, 141}, "steel");
    fill(world, {30 - hole / 2, 140, hole, 1}, "empty");
    top_up(world, {0, 10, 60, 130});
    const auto steps_to = [&](int depth) {
      int steps = 0;
      for (; steps < 3000 && count(world, "water", {0, 0, 60, 140}) > 60 * depth; ++steps) {
        world.step();
        bail(world, {0, 170, 63, 10});
      }
      return static_cast<double>(steps);
    };
    steps_to(120);
    const double full = steps_to(100);
    steps_to(40);
    const double theory = (std::sqrt(40) - std::sqrt(20)) / (std::sqrt(120) - std::sqrt(100));
    const double slowing = noted("slowing at " + std::to_string(hole), steps_to(20) / full);
    EXPECT_NEAR(slowing, theory, 0.2 * theory) << "a hole of " << hole;
  }
}

TEST(Flow, AWiderPipePassesMore) {
  const auto passed = [](int bore) {
    World world = room({160, 100});
    fill(world, {50, 0, 80, 100}, "steel");
    fill(world, {50, 70 - bore / 2, 80, bore}, "empty");
    int cells = 0;
    for (int step = -150; step < 150; ++step) {
      top_up(world, {0, 20, 50, 100});
      world.step();
      const int out = bail(world, {134, 0, 26, 100});
      cells += step >= 0 ? out : 0;
    }
    return noted("bore of " + std::to_string(bore), cells / 150.0);
  };
  double narrower = passed(1);
  EXPECT_GT(narrower, 0.1);
  for (const int bore : {2, 4, 8}) {
    const double wider = passed(bore);
    EXPECT_GT(wider, 1.8 * std::exchange(narrower, wider)) << "a bore of " << bore;
  }
}

}  // namespace
}  // namespace scree::test
