// Wind: what raises it, what it carries, and how it ends.
#include <cmath>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

double fastest_wind(const World& world, Rect area = kEverywhere) {
  area = intersect(area, {0, 0, world.size().width, world.size().height});
  double fastest = 0;
  for (int y = area.y; y < area.bottom(); y += 2) {
    for (int x = area.x; x < area.right(); x += 2) {
      const Wind wind = world.wind_at({x, y});
      fastest = std::max({fastest, std::abs(wind.x), std::abs(wind.y)});
    }
  }
  return fastest;
}

TEST(Air, AFanCarriesGasAndLightPowderButNotGravel) {
  const auto carried = [](const std::string& id) {
    World world = room({240, 80});
    fill(world, {20, 24, 4, 32}, "fan");
    world.step(100);
    fill(world, {36, 30, 8, 4}, id);
    world.step(40);
    return centre(world, id).x - 39.5;
  };
  EXPECT_GT(carried("oxygen"), 15);
  EXPECT_GT(carried("ash"), 5);
  EXPECT_NEAR(carried("gravel"), 0, 1);
}

TEST(Air, AWallOneCellThickBlocksItWhereverItStands) {
  for (int x = 60; x < 64; ++x) {
    World world = room({120, 60});
    fill(world, {20, 20, 4, 20}, "fan");
    fill(world, {x, 0, 1, 60}, "glass");
    world.step(200);
    EXPECT_GT(fastest_wind(world, {0, 0, 56, 60}), 0.5);
    EXPECT_EQ(fastest_wind(world, {68, 0, 52, 60}), 0) << x;
  }
}

TEST(Air, RisesOverHeatAndComesInAlongTheGround) {
  World world = room({160, 120});
  fill(world, {64, 116, 32, 4}, "hot_plate");
  world.step(400);
  EXPECT_LT(world.wind_at({80, 80}).y, -0.1);
  EXPECT_GT(world.wind_at({52, 112}).x, 0);
  EXPECT_LT(world.wind_at({107, 112}).x, 0);
}

TEST(Air, AMirroredWorldHasAMirroredWind) {
  const auto blown = [](bool mirrored) {
    World world = room({192, 96});
    const auto side = [&](Rect area) {
      return mirrored ? Rect{192 - area.right(), area.y, area.width, area.height} : area;
    };
    fill(world, side({20, 40, 4, 16}), mirrored ? "fan_left" : "fan");
    fill(world, side({80, 44, 12, 30}), "wall");
    world.step(300);
    return world;
  };
  const World plain = blown(false);
  const World mirror = blown(true);
  ASSERT_GT(fastest_wind(plain, {60, 0, 132, 96}), 0.2);
  for (int y = 0; y < 96; y += 3) {
    for (int x = 0; x < 192; x += 3) {
      ASSERT_NEAR(plain.wind_at({x, y}).x, -mirror.wind_at({191 - x, y}).x, 0.02) << x << ',' << y;
      ASSERT_NEAR(plain.wind_at({x, y}).y, mirror.wind_at({191 - x, y}).y, 0.02) << x << ',' << y;
    }
  }
}

TEST(Air, SmokeOverAFireLeansNeitherWay) {
  double lean = 0;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    World world = room({128, 100}, seed);
    fill(world, {56, 98, 16, 2}, "torch");
    for (int look = 0; look < 5; ++look) {
      world.step(80);
      lean += (centre(world, "smoke").x - 63.5) / 40;
    }
  }
  EXPECT_NEAR(lean, 0, 3);
}

TEST(Air, StaysBoundedHoweverHardItIsDrivenAndThenComesToRest) {
  World world = room({130, 70});
  for (int step = 0; step < 300; ++step) {
    for (int x = 0; x < 130; x += 4) {
      const double way = (x / 4 + step / 3) % 2 == 0 ? 1e9 : -1e9;
      world.blow({x, step % 50, 4, 20}, {way, -way});
    }
    world.step();
  }
  EXPECT_GT(fastest_wind(world), 0.1);
  EXPECT_LE(fastest_wind(world), 2);
  EXPECT_FALSE(world.at_rest());
  EXPECT_TRUE(comes_to_rest(world, 3000));
  EXPECT_EQ(fastest_wind(world), 0);
}

TEST(Air, LosesNothingThatItCarries) {
  World world = room({300, 60});
  fill(world, {0, 40, 4, 20}, "fan");
  fill(world, {250, 56, 20, 4}, "fan_up");
  for (const char* id : {"ash", "sawdust", "helium"}) {
    fill(world, {10, 20, 200, 40}, id, {.chance = 0.05});
  }
  const std::vector<std::int64_t> before = world.counts();
  world.step(400);
  EXPECT_EQ(world.counts(), before);
}

}  // namespace
}  // namespace scree::test
