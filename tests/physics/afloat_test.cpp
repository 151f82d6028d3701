// Pieces in liquids.
#include <random>

#include "physics/masonry.h"

namespace scree::test {
namespace {

World pool(const std::string& liquid = "water", Size size = {140, 90}) {
  World world = room(size);
  fill(world, {0, 40, size.width, size.height}, liquid);
  return world;
}

/// The share of an element's cells that lie below the level at the pool's sides.
double share_under(const World& world, const std::string& id, const std::string& liquid) {
  const auto [width, height] = world.size();
  const double level = height - (count(world, liquid, {0, 0, 10, height}) +
                                 count(world, liquid, {width - 10, 0, 10, height})) /
                                    20.0;
  double under = 0;
  for_each_cell_of(world, id, kEverywhere,
                   [&](Point at) { under += std::clamp(at.y + 1 - level, 0.0, 1.0); });
  return under / count(world, id);
}

TEST(Archimedes, EachMaterialFloatsAsDeepAsItsDensitySays) {
  constexpr double kOneRow = 1.01 / 20;
  const std::pair<std::string, std::string> cases[] = {
      {"wood", "water"}, {"ice", "water"},    {"wax", "water"},     {"plastic", "water"},
      {"wood", "oil"},   {"iron", "mercury"}, {"stone", "mercury"}, {"lead", "mercury"}};
  for (const auto& [id, liquid] : cases) {
    World world = room({120, 80});
    // It is too cold for ice to melt soon, and not so cold that water freezes.
    const std::optional<double> celsius = id == "ice" ? std::optional(0.0) : std::nullopt;
    fill(world, {0, 40, 120, 40}, liquid, {.temperature = celsius});
    block(world, {35, 20, 50, 20}, id);
    world.step(400);
    EXPECT_TRUE(id == "ice" || comes_to_rest(world, 1500)) << id << " on " << liquid;
    const double theory = static_cast<double>(properties(id).density) / properties(liquid).density;
    const std::string name = std::string(id).append(" on ").append(liquid);
    EXPECT_NEAR(noted(name, share_under(world, id, liquid)), theory, kOneRow) << name;
  }
}

TEST(Archimedes, WhatIsDenserSinksAndWhatIsLighterRises) {
  for (const auto& [id, liquid] :
       {std::pair{"iron", "water"}, {"gold", "mercury"}, {"plastic", "oil"}}) {
    World world = pool(liquid, {60, 70});
    block(world, {22, 30, 16, 10}, id);
    EXPECT_TRUE(step_until(world, 900, [&] { return extent(world, id).bottom() == 70; })) << id;
  }
  World world = pool("water", {60, 90});
  block(world, {22, 70, 16, 10}, "wood");
  EXPECT_TRUE(step_until(world, 200, [&] { return extent(world, "wood").y < 40; }));
}

TEST(Archimedes, WhatIsLighterRisesHoweverItIsCracked) {
  std::mt19937 random(1);
  for (int round = 0; round < 16; ++round) {
    World world = pool("water", {60, 100});
    fill(world, {20, 84, 20, 16}, "plastic", kLoose);
    for (int crack = 0; crack < 3; ++crack) {
      const Point from{20 + static_cast<int>(random() % 19), 84 + static_cast<int>(random() % 15)};
      fill(world, intersect({from.x, from.y, 1 + round % 3, 7}, {20, 84, 20, 16}), "empty");
    }
    EXPECT_TRUE(step_until(world, 900, [&] { return extent(world, "plastic").y <= 42; })) << round;
  }
}

TEST(Seeping, ALooseBlockLetsWaterBeneathItUnlessItIsWide) {
  const auto passed = [](int width) {
    World world = room({100, 40});
    block(world, {30, 10, width, 30}, "gold");
    fill(world, {0, 25, 30, 15}, "water");
    world.step(400);
    EXPECT_EQ(count(world, "water"), 450);
    return count(world, "water", {30, 0, 70, 40});
  };
  EXPECT_GT(passed(10), 40);
  EXPECT_EQ(passed(30), 0);
}

constexpr Rect kHull{30, 12, 80, 28};

/// It goes by the piece, since its iron rusts.
Rect hull_of(const World& world) { return pieces(world)[0].area; }

World iron_boat() {
  World world = pool();
  tub(world, kHull, "iron");
  // A thwart, which keeps it in one piece when it is holed.
  fill(world, {kHull.x + 1, kHull.y, kHull.width - 2, 1}, "wood");
  world.step(30);
  EXPECT_TRUE(step_until(world, 1500,
                         [&] { return pieces(world)[0].state == detail::PieceState::kAsleep; }));
  return world;
}

bool sinks(World& world) {
  return step_until(world, 1500, [&] { return hull_of(world).bottom() >= 89; });
}

TEST(IronHull, FloatsDryAtTheDraughtOfTheoryWhileItRusts) {
  World world = iron_boat();
  world.step(600);
  EXPECT_GT(count(world, "rusty_iron"), 5);
  const Rect hull = hull_of(world);
  const double level = 90 - count(world, "water", {0, 0, 10, 90}) / 10.0;
  const double theory = (134 * 7.87 + 78 * 0.5) / kHull.width;
  noted("theory", theory);
  EXPECT_NEAR(noted("draught", hull.bottom() - level), theory, 1);
  EXPECT_EQ(count(world, "water", {hull.x + 2, hull.y + 2, hull.width - 4, hull.height - 4}), 0);
}

TEST(IronHull, SinksWhenHoled) {
  World world = iron_boat();
  fill(world, {60, hull_of(world).bottom() - 2, 4, 2}, "empty");
  // The thwart seals it, and its air keeps the water out until that can escape.
  world.step(300);
  EXPECT_LT(hull_of(world).bottom(), 70);
  for_each_cell_of(world, "wood", {66, 0, 8, 90}, [&](Point at) {
    fill(world, {at.x, at.y, 1, 1}, "cloth");
  });
  EXPECT_TRUE(sinks(world));
}

TEST(IronHull, BearsACargoAndSinksUnderAGreaterOne) {
  for (const int depth : {2, 8}) {
    World world = iron_boat();
    const Rect hull = hull_of(world);
    block(world, {hull.x + 20, hull.bottom() - 2 - depth, 40, depth}, "steel");
    if (depth == 8) {
      EXPECT_TRUE(sinks(world));
    } else {
      world.step(400);
      // The pool rises by as much as the boat pushes aside.
      EXPECT_NEAR(hull_of(world).bottom() - hull.bottom(), 7.85 * (1 - 80 / 140.0), 1.5);
    }
  }
}

/// It is one cell thick, with a spoke to its axle, and is turned once round with water in it.
template <typename Reach>
void expect_tight(const Reach& reach) {
  constexpr int kMiddle = 30;
  World world = room({61, 61});
  const auto is_in = [&](int x, int y) { return reach(x - kMiddle, y - kMiddle) <= 18; };
  for_each_cell_of(world, "empty", kEverywhere, [&](Point at) {
    const auto [x, y] = at;
    if (!is_in(x, y)) return;
    const bool is_hull =
        !is_in(x - 1, y) || !is_in(x + 1, y) || !is_in(x, y - 1) || !is_in(x, y + 1);
    fill(world, {x, y, 1, 1},
         is_hull || (x == kMiddle && y >= kMiddle) ? "steel"
         : y > kMiddle                             ? "water"
                                                   : "empty");
  });
  world.set_pin({kMiddle, kMiddle}, Pin::kAxle);
  world.grab({kMiddle, kMiddle + 15});
  for (int step = 0; step < 300; ++step) {
    const double turn = step * step * kDegree / 200;
    world.pull({kMiddle - static_cast<int>(30 * std::sin(turn)),
                kMiddle + static_cast<int>(30 * std::cos(turn))});
    world.step();
    const double angle = angle_of(pieces(world)[0]);
    double furthest = 0;
    for_each_cell_of(world, "water", kEverywhere, [&](Point at) {
      const double x = at.x - kMiddle;
      const double y = at.y - kMiddle;
      furthest = std::max(furthest, reach(x * std::cos(angle) + y * std::sin(angle),
                                          y * std::cos(angle) - x * std::sin(angle)));
    });
    ASSERT_LT(furthest, 20) << "step " << step << picture(world);
  }
}

TEST(ThinHull, StaysTightAtEveryAngle) {
  expect_tight([](double x, double y) { return std::max(std::abs(x), std::abs(y)); });
  expect_tight([](double x, double y) { return std::hypot(x, y); });
  expect_tight([](double x, double y) { return (std::abs(x) + std::abs(y)) * 0.7; });
}

TEST(Splash, IsHigherForAHigherFallAndSendsOutAWave) {
  const auto splash = [](int height) {
    World world = room({200, 160});
    fill(world, {0, 120, 200, 40}, "water");
    block(world, {90, 104 - height, 20, 16}, "steel");
    int top = 120;
    int wave = 120;
    for (int step = 0; step < 130; ++step, world.step()) {
      top = std::min(top, extent(world, "water").y);
      wave = std::min(wave, 160 - count(world, "water", {10, 0, 8, 160}) / 8);
    }
    EXPECT_LE(wave, 117) << height;
    return 120 - top;
  };
  const int low = splash(10);
  EXPECT_GT(splash(100), low + 15);
}

TEST(Current, CarriesALogAlong) {
  World world = room({240, 70});
  fill(world, {0, 10, 50, 60}, "water");
  block(world, {70, 64, 14, 6}, "wood");
  EXPECT_TRUE(step_until(world, 150, [&] { return extent(world, "wood").x > 170; }));
}

}  // namespace
}  // namespace scree::test
