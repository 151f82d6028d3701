// Pieces in liquids.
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
  const double level = height - (count(world, liquid, {0, 0, 10, height}) + count(world, liquid, {width - 10, 0, 10, height})) / 20.0;
  double under = 0;
  for_each_cell_of(world, id, kEverywhere, [&](Point at) { under += std::clamp(at.y + 1 - level, 0.0, 1.0); });
  return under / count(world, id);
}

TEST(Archimedes, EachMaterialFloatsAsDeepAsItsDensitySays) {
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
    EXPECT_NEAR(noted(id + " on " + liquid, share_under(world, id, liquid)), theory, 0.05) << id << " on " << liquid;
  }
}

TEST(Archimedes, WhatIsDenserSinksAndWhatIsLighterRises) {
  for (const auto& [id, liquid] : {std::pair{"iron", "water"}, {"gold", "mercury"}, {"plastic", "oil"}}) {
    World world = pool(liquid, {60, 70});
    block(world, {22, 30, 16, 10}, id);
    EXPECT_TRUE(step_until(world, 900, [&] { return extent(world, id).bottom() == 70; })) << id;
  }
  World world = pool("water", {60, 90});
  block(world, {22, 70, 16, 10}, "wood");
  EXPECT_TRUE(step_until(world, 200, [&] { return extent(world, "wood").y < 40; }));
}

constexpr Rect kHull{30, 12, 80, 28};

World iron_boat() {
  World world = pool();
  tub(world, kHull, "iron");
  EXPECT_TRUE(comes_to_rest(world, 2500));
  return world;
}

bool sinks(World& world) {
  return step_until(world, 2000, [&] { return extent(world, "iron").bottom() >= 89; });
}

TEST(IronHull, FloatsDryAtTheDraughtOfTheory) {
  const World world = iron_boat();
  const Rect hull = extent(world, "iron");
  const int level = extent(world, "water", {0, 0, 1, 90}).y;
  const double theory = count(world, "iron") * 7.87 / kHull.width;
  noted("theory", theory);
  EXPECT_NEAR(noted("draught", hull.bottom() - level), theory, 1.5);
  EXPECT_EQ(count(world, "water", {hull.x + 2, hull.y, hull.width - 4, hull.height - 2}), 0);
}

TEST(IronHull, SinksWhenHoled) {
  World world = iron_boat();
  fill(world, {60, 30, 4, 40}, "water");
  // The hole parts the hull in two, so a thwart joins its sides.
  const Rect hull = extent(world, "iron");
  fill(world, {hull.x, hull.y, hull.width, 1}, "plastic");
  fill(world, {60, 30, 4, hull.bottom() - 31}, "empty");
  EXPECT_TRUE(sinks(world));
}

TEST(IronHull, BearsACargoAndSinksUnderAGreaterOne) {
  for (const int depth : {2, 8}) {
    World world = iron_boat();
    const Rect hull = extent(world, "iron");
    block(world, {hull.x + 20, hull.bottom() - 3 - depth, 40, depth}, "steel");
    if (depth == 8) {
      EXPECT_TRUE(sinks(world));
    } else {
      world.step(600);
      EXPECT_GT(extent(world, "iron").bottom(), hull.bottom() + 1);
      EXPECT_LT(extent(world, "iron").bottom(), 75);
    }
  }
}

TEST(ThinHull, StaysTightAtEveryAngle) {
  World world = room({70, 70});
  fill(world, {15, 15, 41, 41}, "steel");
  fill(world, {16, 16, 39, 39}, "empty");
  fill(world, {16, 35, 39, 1}, "steel");
  fill(world, {16, 40, 39, 15}, "water");
  world.set_pin({35, 35}, Pin::kAxle);
  world.grab({55, 35});
  for (int step = 0; step < 400; ++step) {
    world.pull({35 + static_cast<int>(30 * std::cos(step * kDegree)), 35 + static_cast<int>(30 * std::sin(step * kDegree))});
    world.step();
    const double angle = angle_of(pieces(world)[0]);
    for_each_cell_of(world, "water", kEverywhere, [&](Point at) {
      const double along = (at.x - 35) * std::cos(angle) + (at.y - 35) * std::sin(angle);
      const double across = (at.y - 35) * std::cos(angle) - (at.x - 35) * std::sin(angle);
      ASSERT_TRUE(std::abs(along) < 21.5 && across > -1.5 && across < 21.5) << "step " << step;
    });
  }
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
