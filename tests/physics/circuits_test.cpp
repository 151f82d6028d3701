// Current, and the parts that answer to it.
#include <utility>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

/// Parts in a row between two lines of wall, three cells of each.
World chain(const std::vector<std::string>& parts) {
  World world = flask({3 * static_cast<int>(parts.size()) + 2, 3});
  int x = 1;
  for (const std::string& id : parts) fill(world, {std::exchange(x, x + 3), 1, 3, 1}, id);
  return world;
}

bool lights(const std::vector<std::string>& parts) {
  World world = chain(parts);
  world.step(20);
  return count(world, "lamp_on") == 3;
}

TEST(Current, RunsAlongMetalsAndBrine) {
  for (const char* id : {"wire", "copper", "iron", "steel", "gold", "mercury", "scrap"}) {
    EXPECT_TRUE(lights({"battery", "copper", id, "copper", "lamp"})) << id;
  }
  // The current soon cuts a thread of brine with bubbles.
  World world = chain({"battery", "copper", "brine", "copper", "lamp"});
  EXPECT_TRUE(step_until(world, 20, [&] { return count(world, "lamp_on") == 3; }));
}

TEST(Current, StopsAtAGapOrAnInsulator) {
  for (const char* id : {"empty", "glass", "rubber", "wood", "oil", "water", "wall"}) {
    EXPECT_FALSE(lights({"battery", "copper", id, "copper", "lamp"})) << id;
  }
  EXPECT_FALSE(lights({"copper", "lamp"}));
}

TEST(Current, CrossesAWideWorldSleepsAndEndsWhenTheWireIsCut) {
  World world = room({2000, 200});
  fill(world, {0, 0, 2000, 1}, "copper");
  fill(world, {1999, 0, 1, 200}, "copper");
  fill(world, {0, 1, 1, 1}, "battery");
  fill(world, {1998, 199, 1, 1}, "lamp");
  ASSERT_TRUE(comes_to_rest(world, 10));
  EXPECT_EQ(count(world, "lamp_on"), 1);
  fill(world, {700, 0, 1, 1}, "empty");
  ASSERT_TRUE(comes_to_rest(world, 10));
  EXPECT_EQ(count(world, "lamp"), 1);
}

TEST(Current, DoesNotLingerInALoop) {
  World world = room({12, 12});
  fill(world, {1, 1, 10, 10}, "copper");
  fill(world, {2, 2, 8, 8}, "empty");
  fill(world, {5, 11, 1, 1}, "lamp");
  fill(world, {5, 0, 1, 1}, "spark");
  EXPECT_TRUE(appears(world, "lamp_on", 5));
  EXPECT_TRUE(runs_out(world, "lamp_on", 30));
}

TEST(Parts, ASwitchPassesCurrentOnlyWhenOn) {
  EXPECT_FALSE(lights({"battery", "switch", "lamp"}));
  EXPECT_TRUE(lights({"battery", "switch_on", "lamp"}));
}

TEST(Parts, ADiodePassesItOneWay) {
  EXPECT_TRUE(lights({"battery", "wire", "diode", "wire", "lamp"}));
  EXPECT_FALSE(lights({"lamp", "wire", "diode", "wire", "battery"}));
}

TEST(Parts, AnInverterGivesWhatItDoesNotGet) {
  EXPECT_TRUE(lights({"wire", "inverter", "lamp"}));
  EXPECT_FALSE(lights({"battery", "wire", "inverter", "lamp"}));
  EXPECT_TRUE(lights({"battery", "inverter", "wire", "inverter", "lamp"}));
}

TEST(Parts, ASensorGivesCurrentWhenWarm) {
  for (const char* id : {"hot_plate", "stone"}) {
    World world = chain({id, "sensor", "wire", "lamp"});
    EXPECT_EQ(appears(world, "lamp_on", 300), id == std::string("hot_plate"));
  }
}

TEST(Parts, AHeaterWarmsAndACoolerChillsOnlyWithCurrent) {
  const auto after = [](const char* source, const char* part) {
    World world = chain({source, "wire", part, "stone"});
    world.step(1500);
    return mean_temperature(world, "stone");
  };
  EXPECT_GT(after("battery", "heater"), 200);
  EXPECT_LT(after("battery", "cooler"), -40);
  EXPECT_EQ(after("wire", "heater"), 20);
  EXPECT_EQ(after("wire", "cooler"), 20);
}

TEST(Electrolysis, SplitsWaterIntoTwoOfHydrogenAndOneOfOxygen) {
  World world = room({100, 80});
  fill(world, {0, 50, 100, 29}, "water");
  fill(world, {0, 79, 100, 1}, "copper");
  EXPECT_TRUE(comes_to_rest(world, 150));
  fill(world, {0, 79, 1, 1}, "battery");
  world.step(400);
  EXPECT_GT(count(world, "oxygen"), 200);
  EXPECT_NEAR(count(world, "hydrogen") / static_cast<double>(count(world, "oxygen")), 2, 0.4);
}

TEST(Lightning, ReachesTheGroundAndChargesOrBurnsWhatItHits) {
  World world = room({200, 150});
  fill(world, {0, 148, 200, 1}, "iron");
  fill(world, {0, 149, 1, 1}, "lamp");
  fill(world, {100, 0, 1, 1}, "lightning");
  EXPECT_TRUE(appears(world, "lamp_on", 60));
  EXPECT_TRUE(runs_out(world, "lamp_on", 200));

  World forest = room({200, 150});
  fill(forest, {0, 140, 200, 10}, "wood");
  fill(forest, {100, 0, 1, 1}, "lightning");
  EXPECT_TRUE(appears(forest, "ember", 100));
}

}  // namespace
}  // namespace scree::test
