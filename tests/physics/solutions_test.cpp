// What dissolves, how much of it, and how it comes back.
#include "physics/hydraulics.h"
#include "physics/masonry.h"
#include "world/stamp.h"

namespace scree::test {
namespace {

TEST(Solubility, IsALimitThatRisesWithTemperature) {
  // Grams in 100 of water, over the density of the solid.
  const std::tuple<const char*, double, double> tables[]{{"salt", 20, 35.9 / 216},
                                                         {"salt", 80, 38 / 216.0},
                                                         {"sugar", 20, 204 / 159.0},
                                                         {"sugar", 80, 362 / 159.0}};
  for (const auto& [id, celsius, most] : tables) {
    World world = flask({22, 60});
    warm(world, {1, 1, 20, 58}, celsius);
    fill(world, {1, 29, 20, 30}, id, at(celsius));
    fill(world, {1, 19, 20, 10}, "water", at(celsius));
    world.step(6000);
    EXPECT_NEAR(dissolved(world, id) / 200, most, 0.03 * most) << id << celsius;
    EXPECT_NEAR(dissolved(world, id) + count(world, id), 600, 1e-6);
  }
}

TEST(Solubility, OneCellOfWaterTakesOneOfSugar) {
  World world = room({12, 42});
  fill(world, kEverywhere, "sugar");
  fill(world, {5, 41, 1, 1}, "water");
  ASSERT_TRUE(comes_to_rest(world, 1000));
  EXPECT_EQ(count(world, "sugar"), 502);
}

TEST(Liquids, ThatMixEndEvenAndAsleep) {
  for (const Liquids way : {Liquids::kFlowing, Liquids::kQuick}) {
    for (const auto& [id, solute] :
         {std::pair{"alcohol", "alcohol"}, {"brine", "salt"}, {"acid", "acid"}, {"dye", "dye"}}) {
      World world = room({30, 40});
      world.set_liquids(way);
      const bool floats = id == std::string("alcohol");
      fill(world, {0, floats ? 16 : 28, 30, 12}, id);
      fill(world, {0, floats ? 28 : 16, 30, 12}, "water");
      const double all = dissolved(world, solute);
      ASSERT_TRUE(comes_to_rest(world, 4000)) << id;
      EXPECT_EQ(dissolved(world, solute), all);
      for (const Point at : {Point{0, 17}, Point{29, 39}})
        EXPECT_NEAR(dissolved(world, solute, at), all / 720, 1e-6) << id;
    }
  }
}

TEST(Dye, SpreadsAsTheRootOfTime) {
  World world = room({201, 1});
  fill(world, kEverywhere, "water");
  world.set_dissolved({100, 0}, id_of(standard(), "indicator"), 0.4);
  const auto variance = [&] {
    double sum = 0;
    for (int x = 0; x <= 200; ++x)
      sum += dissolved(world, "indicator", {x, 0}) / 0.4 * (x - 100) * (x - 100);
    return sum;
  };
  world.step(200);
  const double early = noted("variance_at_200", variance());
  world.step(600);
  EXPECT_NEAR(variance() / early, 4, 0.1);
}

TEST(Salt, LowersTheFreezingPointByHowMuchThereIs) {
  for (const double part : {0.0, 0.25, 1.0}) {
    World world = flask({12, 14});
    solution(world, {1, 3, 10, 9}, "salt", 0.142 * part, 5);
    fill(world, {1, 12, 10, 1}, "cold_plate");
    double coldest = 5;
    ASSERT_TRUE(step_until(world, 3000, [&] {
      if (count(world, "ice") > 0) return true;
      coldest = world.temperature_at({5, 11});
      return false;
    }));
    EXPECT_NEAR(coldest, -21 * part, 0.5);
  }
}

TEST(Salt, FloatsWhatSinksInFreshWater) {
  for (const double cells : {0.0, 0.04, 0.13}) {
    World world = room({60, 70});
    solution(world, {0, 20, 60, 50}, "salt", cells);
    block(world, {22, 30, 16, 16}, "rubber");
    world.step(900);
    EXPECT_EQ(extent(world, "rubber").y<24, cells> 0.1) << cells;
  }
}

TEST(Salt, OnIceMakesAFreezingMixture) {
  World world = flask({30, 30});
  fill(world, {1, 14, 28, 15}, "ice", at(-2));
  fill(world, {1, 11, 28, 3}, "salt", at(-2));
  world.step(1500);
  EXPECT_THAT(mean_temperature(world, "brine"),
              testing::AllOf(testing::Lt(-15), testing::Gt(-21.5)));
  EXPECT_NEAR(count(world, "salt") + dissolved(world, "salt"), 84, 1e-6);
}

TEST(Crystals, ComeOutAsASolutionCoolsAndDissolveAsItWarms) {
  World world = flask({30, 40});
  solution(world, {1, 19, 28, 20}, "copper_sulfate", 0.26, 60);
  const double all = dissolved(world, "copper_sulfate");
  for (const double celsius : {20.0, 70.0}) {
    for (int time = 0; time < 30; ++time) {
      warm(world, {1, 1, 28, 38}, celsius);
      world.step(100);
    }
    const int crystals = count(world, "blue_crystal") + count(world, "copper_sulfate");
    EXPECT_NEAR(crystals, celsius < 60 ? 560 * (0.26 - 0.134) / (1 - 0.134) : 0, 2);
    EXPECT_NEAR(crystals + dissolved(world, "copper_sulfate"), all, 1e-3);
    // The level stays where it was.
    EXPECT_EQ(crystals + count(world, "blue_solution"), 560);
  }
}

TEST(CrystalsScene, GrowsOnItsSeeds) {
  World world = scene("crystals");
  world.step(1500);
  EXPECT_GT(count(world, "blue_crystal", {45, 42, 75, 30}), 180);
  EXPECT_EQ(count(world, "blue_solution", {0, 0, 36, 90}), 0);
}

TEST(Still, GivesAlcoholFirst) {
  World world = room({30, 200});
  solution(world, {0, 178, 30, 20}, "alcohol", 0.3, 85);
  fill(world, {0, 198, 30, 2}, "hot_plate");
  int alcohol = 0;
  int water = 0;
  const auto take = [&](const char* id, int& cells) {
    for_each_cell_of(world, id, {0, 0, 30, 170}, [&](Point at) {
      world.paint(at, {});
      ++cells;
    });
  };
  ASSERT_TRUE(step_until(world, 3000, [&] {
    take("alcohol_vapour", alcohol);
    for (const char* id : {"steam", "cloud"}) take(id, water);
    return alcohol + water >= 80;
  }));
  EXPECT_GT(alcohol, water);
  EXPECT_NEAR(alcohol + count(world, "alcohol_vapour") + dissolved(world, "alcohol"), 180, 0.01);
}

TEST(Membrane, DrawsWaterIntoBrineAndPassesNoSalt) {
  World world = room({42, 60});
  fill(world, {0, 40, 20, 20}, "brine");
  fill(world, {22, 40, 20, 20}, "water");
  fill(world, {20, 0, 2, 60}, "membrane");
  world.step(1500);
  EXPECT_GT(count(world, "brine", {0, 0, 20, 60}), 600);
  EXPECT_EQ(count(world, "brine") + count(world, "water"), 800);
  for_each_cell_of(world, "water", {22, 0, 20, 60},
                   [&](Point at) { EXPECT_EQ(dissolved(world, "salt", at), 0); });
}

TEST(Membrane, FiltersDyeFromWater) {
  World world = room({40, 60});
  fill(world, {4, 5, 24, 25}, "glass");
  fill(world, {6, 5, 20, 25}, "empty");
  fill(world, {6, 28, 20, 2}, "membrane");
  solution(world, {6, 12, 20, 16}, "dye", 0.1);
  world.step(3000);
  EXPECT_GT(count(world, "water", {0, 30, 40, 30}), 200);
  for_each_cell_of(world, "water", {0, 30, 40, 30},
                   [&](Point at) { EXPECT_EQ(dissolved(world, "dye", at), 0); });
}

TEST(Solutes, GoWithACopyAndIntoAnotherPack) {
  World world = room({20, 10});
  solution(world, {0, 0, 3, 1}, "salt", 0.05, -4);
  const auto stamp =
      std::make_shared<const Stamp>(Stamp::copy(world, {0, 0, 4, 1}).turned(Turn::kRotate));
  value_of(world.apply(op::Paste{stamp, {10, 2}}));
  EXPECT_EQ(dissolved(world, "salt", {10, 4}), dissolved(world, "salt", {2, 0}));
  EXPECT_NEAR(world.temperature_at({10, 4}), -4, 0.01);

  value_of(world.set_pack(value_of(Pack::parse(R"(
    solutions = [{ of = "salt", in = "water", becomes = "brine", share = 0.142 }]
    elements = { water.movement = "liquid", brine.movement = "liquid", salt.movement = "powder" })"))));
  EXPECT_NEAR(dissolved(world, "salt"), 0.3, 1e-6);
  value_of(world.set_pack(classic()));
  EXPECT_THAT(world.dissolved(), testing::IsEmpty());
}

}  // namespace
}  // namespace scree::test
