// Acids, bases, the reactivity series and electrolysis.
#include "physics/hydraulics.h"

namespace scree::test {
namespace {

TEST(Ph, RisesByOneForEachTenfoldDilutionAndNeverPassesSeven) {
  World world = room({2, 1});
  const auto ph = [&](const char* id, double cells) {
    solution(world, {0, 0, 1, 1}, id, cells);
    return world.ph_at({0, 0}).value();
  };
  for (int decades = 0; decades <= 5; ++decades) {
    EXPECT_NEAR(ph("acid", std::pow(10, -decades)), decades, 0.02);
    EXPECT_NEAR(ph("lye", std::pow(10, -decades)), 14 - decades, 0.02);
  }
  EXPECT_THAT(ph("acid", 1e-7), testing::AllOf(testing::Gt(6.6), testing::Lt(7)));
  EXPECT_EQ(ph("salt", 0.1), 7);
  fill(world, {0, 0, 1, 1}, "oil");
  EXPECT_FALSE(world.ph_at({0, 0}));
  EXPECT_FALSE(world.ph_at({1, 0}));
}

TEST(AcidAndLye, MakeWarmSaltWaterAndWhatIsLeftOverDecidesThePh) {
  for (const auto& [rows, ph] : {std::pair{10, 7.0}, {5, 0.48}, {15, 13.3}}) {
    World world = flask({22, 30});
    fill(world, {1, 19, 20, 10}, "acid");
    fill(world, {1, 19 - rows, 20, rows}, "lye");
    world.step(5000);
    const int spent = 20 * std::min(rows, 10);
    EXPECT_NEAR(world.ph_at({10, 25}).value(), ph, 0.05) << rows;
    EXPECT_NEAR(dissolved(world, "salt"), spent * 0.027, 0.01);
    EXPECT_NEAR(world.temperature_at({10, 22}) - 20, spent * 57 / (4.18 * (200 + 20 * rows)), 1.5);
  }
}

int hydrogen_from(const std::string& metal, double strength, int steps) {
  World world = room({40, 50});
  solution(world, {0, 20, 40, 30}, "acid", strength);
  fill(world, {0, 44, 40, 6}, metal);
  world.step(steps);
  return count(world, "hydrogen");
}

TEST(Metals, FizzInTheOrderOfTheReactivitySeries) {
  int before = INT_MAX;
  for (const char* id : {"magnesium", "aluminium", "zinc", "iron", "lead"}) {
    const int hydrogen = hydrogen_from(id, 1, 40);
    EXPECT_THAT(hydrogen, testing::AllOf(testing::Gt(0), testing::Lt(before))) << id;
    before = hydrogen;
  }
  for (const char* id : {"copper", "gold", "broken_copper"})
    EXPECT_EQ(hydrogen_from(id, 1, 600), 0) << id;
}

TEST(Fizzing, InAnOpenBeakerBlowsNoCavities) {
  World world = room({60, 70});
  fill(world, {0, 25, 60, 45}, "acid");
  fill(world, {22, 54, 14, 16}, "zinc");
  for (int step = 0; step < 300; ++step) {
    world.step();
    ASSERT_LT(count(world, "empty", {0, 35, 60, 35}), 30) << step;
  }
}

TEST(Acid, ActsSlowerWhenDiluteAndIsUsedUp) {
  EXPECT_LT(3 * hydrogen_from("zinc", 0.1, 40), hydrogen_from("zinc", 1, 40));
  World world = room({40, 50});
  solution(world, {0, 34, 40, 10}, "acid", 0.1);
  fill(world, {0, 44, 40, 6}, "magnesium");
  world.step(4000);
  EXPECT_NEAR(count(world, "hydrogen"), 40, 4);
  EXPECT_GT(world.ph_at({20, 40}).value(), 2.5);
}

TEST(CopperSulfate, PlatesIronAndNotGold) {
  for (const char* id : {"iron", "gold"}) {
    World world = room({30, 30});
    fill(world, {0, 5, 30, 25}, "blue_solution");
    fill(world, {12, 15, 6, 15}, id);
    const double before = dissolved(world, "copper_sulfate");
    world.step(1500);
    EXPECT_EQ(count(world, "copper") > 25, id == std::string("iron"));
    EXPECT_NEAR(before - dissolved(world, "copper_sulfate"), count(world, "copper"), 0.01);
  }
}

TEST(Current, SplitsBrineIntoHydrogenAndChlorineAndLeavesLye) {
  World world = room({30, 60});
  fill(world, {0, 30, 30, 30}, "brine");
  fill(world, {14, 15, 2, 2}, "battery");
  fill(world, {14, 17, 2, 35}, "wire");
  world.step(300);
  EXPECT_GT(count(world, "chlorine"), 50);
  EXPECT_NEAR(static_cast<double>(count(world, "hydrogen")) / count(world, "chlorine"), 1, 0.3);
  EXPECT_GT(world.ph_at({10, 58}).value(), 12);
}

TEST(TitrationScene, StaysAcidForLongAndThenTurns) {
  World world = scene("titration");
  const auto ph = [&] { return world.ph_at({62, 80}).value(); };
  world.step(700);
  EXPECT_LT(ph(), 2.5);
  ASSERT_TRUE(step_until(world, 1500, [&] { return ph() > 4; }));
  EXPECT_TRUE(step_until(world, 300, [&] { return ph() > 10; }));
}

}  // namespace
}  // namespace scree::test
