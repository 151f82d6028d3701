// Neutrons, chain reactions, decay and fusion.
#include "physics/apparatus.h"
#include "world/operations.h"

namespace scree::test {
namespace {

World lump(const std::string& id, int side, std::uint64_t seed = 1) {
  World world = room({120, 90}, seed);
  fill(world, {60 - side / 2, 90 - side, side, side}, id);
  return world;
}

TEST(Uranium, ASmallLumpIsSafeEvenInAFlashOfNeutrons) {
  for (const int side : {10, 16}) {
    World world = lump("uranium", side);
    fill(world, {55, 86 - side, 10, 2}, "neutron");
    world.step(2000);
    EXPECT_GE(count(world, "uranium"), side * side - 2);
    EXPECT_LT(mean_temperature(world, "uranium"), 100);
    EXPECT_LT(world.rays().neutrons, 20);
  }
}

TEST(Uranium, ALargeLumpRunsAwayByItselfAndExplodes) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    World world = lump("uranium", 60, seed);
    EXPECT_TRUE(appears(world, "explosion", 600) || count(world, "fireball") > 0);
    EXPECT_GT(count(world, "nuclear_waste"), 0);
    EXPECT_LT(count(world, "uranium"), 3000);
  }
}

TEST(Plutonium, RunsAwayInASmallerLump) {
  World world = lump("plutonium", 16);
  EXPECT_TRUE(appears(world, "molten_plutonium", 1000));
  world = lump("plutonium", 6);
  EXPECT_FALSE(appears(world, "molten_plutonium", 1000));
}

/// Of a thousand neutrons that start on the left of a slab: how many get past it, and how many are
/// slow after 20 steps.
std::pair<int, int> fate_beside(const std::string& id) {
  World world = room({100, 100});
  world.set_solids(Solids::kStay);
  fill(world, {39, 0, 14, 100}, "glass");
  fill(world, {40, 0, 12, 100}, id);
  fill(world, {28, 0, 10, 100}, "neutron");
  int past = 0;
  int slow = 0;
  for (int step = 0; step < 80; ++step) {
    world.step();
    for (const detail::Ray& ray : world.grid().records().get<detail::Ray>()) {
      past += ray.at.x >= 60 && ray.at.x < 63 ? 1 : 0;
      slow += step == 20 && ray.kind == detail::RayKind::kSlowNeutron ? 1 : 0;
    }
  }
  return {past, slow};
}

TEST(Neutrons, AreSlowedByWaterAndGraphiteAndStoppedByLeadAndControlRods) {
  const auto [through_stone, slowed_by_stone] = fate_beside("stone");
  EXPECT_GT(through_stone, 100);
  EXPECT_EQ(slowed_by_stone, 0);
  for (const char* id : {"water", "graphite"}) EXPECT_GT(fate_beside(id).second, 100) << id;
  for (const char* id : {"lead", "control_rod"})
    EXPECT_LT(fate_beside(id).first, through_stone / 20) << id;
}

TEST(Waste, HalvesInEachHalfLife) {
  World world = lump("nuclear_waste", 60);
  for (const int left : {1800, 900}) {
    world.step(1200);
    EXPECT_NEAR(count(world, "nuclear_waste"), left, 90);
  }
  EXPECT_GT(mean_temperature(world, "nuclear_waste"), 30);
}

TEST(Hydrogen, FusesOnlyWhenBothHotAndPressed) {
  const auto fuses = [](bool is_sealed, double celsius) {
    World world = room({40, 40});
    if (is_sealed) vessel(world, {8, 8, 24, 24}, "wall");
    fill(world, {10, 10, 20, 20}, "hydrogen");
    world.step(20);
    for (int step = 0; step < 100; ++step, world.step()) warm(world, {10, 10, 20, 20}, celsius);
    return count(world, "helium") > 20;
  };
  EXPECT_TRUE(fuses(true, 4000));
  EXPECT_FALSE(fuses(true, 2000));
  EXPECT_FALSE(fuses(false, 4000));
}

TEST(Reactor, IsHeldSteadyByItsRodsAndBoilsWater) {
  World world = scene("reactor");
  for (int look = 0; look < 8; ++look) {
    world.step(300);
    EXPECT_THAT(world.rays().neutrons, testing::AllOf(testing::Gt(10), testing::Lt(1500))) << look;
    EXPECT_EQ(count(world, "molten_uranium"), 0);
  }
  EXPECT_GT(count(world, "steam") + count(world, "cloud"), 50);
  EXPECT_GT(count(world, "uranium"), 500);
}

TEST(Reactor, MeltsDownWithItsRodsOut) {
  World world = scene("reactor");
  value_of(world.apply(op::Flood{{25, 27}, id_of(standard(), "switch")}));
  EXPECT_TRUE(appears(world, "molten_uranium", 600));
}

}  // namespace
}  // namespace scree::test
