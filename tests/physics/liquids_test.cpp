// Where pressure, layers and viscosity leave liquids, whether these are quick or flowing.
#include "physics/apparatus.h"

namespace scree::test {
namespace {

class EitherWay : public testing::TestWithParam<Liquids> {
 protected:
  static World chosen(World world) {
    world.set_liquids(GetParam());
    return world;
  }
  static bool flowing() { return GetParam() == Liquids::kFlowing; }
};

#define SCREE_EITHER_WAY(suite)                                                          \
  INSTANTIATE_TEST_SUITE_P(, suite, testing::Values(Liquids::kQuick, Liquids::kFlowing), \
                           [](const auto& way) { return way.index == 0 ? "quick" : "flowing"; })

using Level = EitherWay;
SCREE_EITHER_WAY(Level);
using Jet = EitherWay;
SCREE_EITHER_WAY(Jet);
using Siphon = EitherWay;
SCREE_EITHER_WAY(Siphon);
using Waterfall = EitherWay;
SCREE_EITHER_WAY(Waterfall);
using Layers = EitherWay;
SCREE_EITHER_WAY(Layers);
using Viscosity = EitherWay;
SCREE_EITHER_WAY(Viscosity);

int surface(const World& world, const std::string& id, Rect area) {
  return extent(world, id, area).y;
}

TEST(QuickDam, IsFlatAndAsleepWithin400Steps) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    World world = room({320, 180}, seed);
    world.set_liquids(Liquids::kQuick);
    fill(world, {seed == 2 ? 160 : 0, 0, 160, 180}, "water");
    EXPECT_TRUE(comes_to_rest(world, 400)) << "seed " << seed;
    EXPECT_LE(range_of(depths(world, "water")), 1);
    EXPECT_EQ(count(world, "water"), 160 * 180);
  }
}

TEST_P(Level, EveryLiquidThatLastsLiesFlatAndSleeps) {
  for (const char* id : {"brine", "oil", "acid", "alcohol", "mercury", "honey", "petrol", "soap"}) {
    World world = chosen(room({60, 30}));
    fill(world, {0, 0, 15, 30}, id);
    EXPECT_TRUE(comes_to_rest(world, 8000)) << id;
    EXPECT_LE(range_of(depths(world, id)), 1) << id;
  }
}

TEST_P(Level, AUTubeOfAnyBoreLevelsToWithinOneCell) {
  for (const int bore : {1, 2, 5, 20}) {
    World world = chosen(room({100, 100}));
    fill(world, {bore, 0, 100 - 2 * bore, 100 - bore}, "glass");
    fill(world, {0, 3, bore, 100}, "water");
    fill(world, {0, 100 - bore, 100, bore}, "water");
    EXPECT_TRUE(comes_to_rest(world, 1500)) << "bore " << bore;
    EXPECT_NEAR(surface(world, "water", {0, 0, bore, 100}),
                surface(world, "water", {100 - bore, 0, bore, 100}), 1)
        << "bore " << bore;
  }
}

TEST_P(Level, TheTopOfTheWorldIsOpenSkyRatherThanALid) {
  World world = chosen(draw({"w#.", "w#.", "w#.", "w#.", "www"}, {standard()}));
  world.step(200);
  EXPECT_THAT(picture(world), Shows({".#.", ".#.", "w#w", "w#w", "www"}));
}

TEST_P(Level, BasinsOfDifferentWidthsShareOneSurface) {
  World world = chosen(room({150, 80}));
  fill(world, {60, 0, 10, 77}, "stone");
  fill(world, {74, 0, 30, 77}, "stone");
  fill(world, {0, 5, 60, 75}, "water");
  ASSERT_TRUE(comes_to_rest(world, 3000));
  const int first = surface(world, "water", {0, 0, 60, 80});
  EXPECT_NEAR(surface(world, "water", {70, 0, 4, 80}), first, 1);
  EXPECT_NEAR(surface(world, "water", {104, 0, 46, 80}), first, 1);
}

TEST_P(Level, BasinsThatAreNotJoinedKeepTheirOwn) {
  World world = chosen(room({41, 40}));
  fill(world, {20, 0, 1, 40}, "glass");
  fill(world, {0, 5, 20, 35}, "water");
  fill(world, {21, 30, 20, 10}, "water");
  ASSERT_TRUE(comes_to_rest(world, flowing() ? 150 : 50));
  EXPECT_EQ(count(world, "water", {21, 0, 20, 40}), 200);
}

TEST_P(Level, AColumnOfWaterBalancesAShortOneOfMercury) {
  World world = chosen(room({30, 120}));
  fill(world, {4, 0, 22, 116}, "glass");
  for (const Rect part : {Rect{0, 100, 4, 20}, {26, 100, 4, 20}, {0, 116, 30, 4}}) {
    fill(world, part, "mercury");
  }
  fill(world, {0, 19, 4, 81}, "water");
  ASSERT_TRUE(comes_to_rest(world, 3000));
  const int step =
      surface(world, "mercury", {0, 0, 4, 120}) - surface(world, "mercury", {26, 0, 4, 120});
  EXPECT_NEAR(step, 81 / 13.53, 1.5);
}

/// How far from the tank the water from a hole at this row is when it has fallen 20 cells.
int throw_of_jet(Liquids liquids, int hole, bool leftward) {
  World world = room({240, 160});
  world.set_liquids(liquids);
  const auto side = [&](Rect area) {
    return leftward ? Rect{240 - area.right(), area.y, area.width, area.height} : area;
  };
  fill(world, side({0, 0, 102, 101}), "stone");
  fill(world, side({0, 0, 100, 100}), "empty");
  fill(world, side({0, 3, 100, 97}), "water");
  fill(world, side({100, hole, 2, 2}), "empty");
  world.step(40);
  const Rect spray = extent(world, "water", side({102, hole, 138, 20}));
  return leftward ? 138 - spray.x : spray.right() - 102;
}

TEST_P(Jet, ADeeperHoleThrowsFurther) {
  for (const bool leftward : {false, true}) {
    const int shallow = throw_of_jet(GetParam(), 15, leftward);
    EXPECT_GT(shallow, 5);
    EXPECT_GT(throw_of_jet(GetParam(), 90, leftward), shallow * 3 / 2);
  }
}

TEST_P(Jet, FliesClearOfTheTankRatherThanDribbling) {
  for (const int bore : {1, 3}) {
    World world = chosen(room({240, 200}));
    fill(world, {0, 0, 102, 101}, "stone");
    fill(world, {0, 0, 100, 100}, "empty");
    fill(world, {0, 10, 100, 90}, "water");
    fill(world, {100, 60, 2, bore}, "empty");
    world.step(60);
    const int flying = count(world, "water", {102, 70, 138, 60});
    EXPECT_GT(flying, 10) << "bore " << bore;
    EXPECT_LE(count(world, "water", {102, 70, 6, 60}), flying / 10) << "bore " << bore;
  }
}

/// A pipe over the rim of a high tank, whose outer leg ends below the tank's floor.
World siphon(int bore, const std::string& in_pipe, std::uint64_t seed = 1) {
  World world = room({120, 140}, seed);
  fill(world, {0, 30, 52, 42}, "stone");
  fill(world, {0, 30, 50, 40}, "water");
  fill(world, {0, 30, 50, 4}, "empty");
  const auto pipe = [&](int margin, const std::string& id) {
    const int width = bore + 2 * margin;
    fill(world, {38 - margin, 15 - margin, width, 50 + margin}, id);
    fill(world, {38 - margin, 15 - margin, 24 + width, width}, id);
    fill(world, {62 - margin, 15 - margin, width, 80 + margin}, id);
  };
  pipe(1, "glass");
  pipe(0, in_pipe);
  return world;
}

TEST_P(Siphon, PrimedItDrainsTheTankToItsMouth) {
  for (const int bore : {1, 3, 6}) {
    World world = chosen(siphon(bore, "water"));
    EXPECT_TRUE(comes_to_rest(world, 6000)) << "bore " << bore;
    // A fast intake dips the surface, and so draws air sooner.
    EXPECT_NEAR(surface(world, "water", {0, 30, 30, 40}), 65, flowing() ? std::max(bore, 2) : 2)
        << "bore " << bore;
  }
}

TEST_P(Siphon, ANarrowOneNeverBreaksOnTheWay) {
  for (const std::uint64_t seed : {3, 4, 7, 9, 12}) {
    World world = chosen(siphon(1, "water", seed));
    EXPECT_TRUE(comes_to_rest(world, 6000)) << "seed " << seed;
    EXPECT_NEAR(surface(world, "water", {0, 30, 30, 40}), 65, 2) << "seed " << seed;
  }
}

TEST_P(Siphon, DryItDoesNothing) {
  World world = chosen(siphon(3, "empty"));
  ASSERT_TRUE(comes_to_rest(world, 500));
  EXPECT_EQ(count(world, "water", {0, 72, 120, 68}), 0);
}

TEST_P(Waterfall, FallsThroughTheAirRatherThanArrivingAtOnce) {
  World world = chosen(room({120, 160}));
  fill(world, {0, 20, 80, 140}, "stone");
  fill(world, {0, 0, 80, 20}, "water");
  world.step(15);
  EXPECT_EQ(count(world, "water", {80, 80, 40, 80}), 0);
  world.step(45);
  for (int y = 20; y < 140; y += 20) EXPECT_GT(count(world, "water", {80, y, 40, 20}), 0) << y;
}

TEST_P(Layers, FormByDensityWithNothingTrapped) {
  const std::vector<std::string> downward{"petrol", "oil", "water", "honey", "nitro", "mercury"};
  for (std::uint64_t seed = 1; seed <= 2; ++seed) {
    World world = chosen(room({70, 50}, seed));
    for (std::size_t i = 0; i < downward.size(); ++i) {
      fill(world, {0, 8, 70, 42}, downward[i], {.chance = 1.0 / static_cast<double>(i + 1)});
    }
    ASSERT_TRUE(comes_to_rest(world, 6000)) << "seed " << seed;
    for (std::size_t i = 1; i < downward.size(); ++i) {
      // Two layers may share the row where they meet.
      EXPECT_LE(extent(world, downward[i - 1]).bottom() - 1, extent(world, downward[i]).y)
          << downward[i] << picture(world);
    }
  }
}

TEST_P(Layers, OilSpreadsEvenlyOverALake) {
  World world = chosen(room({200, 60}));
  fill(world, {0, 40, 200, 20}, "water");
  fill(world, {10, 0, 30, 30}, "oil");
  ASSERT_TRUE(comes_to_rest(world, 3000));
  EXPECT_LE(range_of(depths(world, "water")), 1);
  EXPECT_LE(range_of(depths(world, "oil")), 2);
}

TEST_P(Viscosity, WaterRunsLavaOozesAndHoneyCreeps) {
  const auto reach = [](const std::string& id) {
    World world = chosen(flask({300, 40}));
    fill(world, {1, 9, 30, 30}, id);
    world.step(40);
    return extent(world, id).right() - 31;
  };
  EXPECT_GT(reach("honey"), 0);
  EXPECT_GT(reach("lava"), reach("honey"));
  EXPECT_GT(reach("water"), 2 * reach("lava"));
}

}  // namespace
}  // namespace scree::test
