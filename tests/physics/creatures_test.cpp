// Creatures: what every one of the standard pack's does, and then what sets each apart.
#include "base/text.h"
#include "grid/state.h"
#include "physics/apparatus.h"

namespace scree::test {
namespace {

using detail::Creature;
using detail::Gait;

std::vector<std::string> all_creatures() {
  std::vector<std::string> ids;
  for (const detail::Element& element : standard().tables().elements) {
    if (element.creature) ids.push_back(element.info.id);
  }
  return ids;
}

/// A small yard with one creature on its floor, and water or soil if it needs that.
World pen_of(const std::string& id, Size size = {24, 12}) {
  const Gait gait = properties(id).creature->gait;
  World world = room(size);
  if (gait >= Gait::kSwim)
    fill(world, {0, 4, size.width, size.height}, gait == Gait::kSwim ? "water" : "dirt");
  fill(world, {size.width / 2, size.height - 1, 1, 1}, id);
  return world;
}

Point place_of(const World& world, const std::string& id) {
  const Rect area = extent(world, id);
  return {area.x, area.y};
}

TEST(EveryCreature, GetsAboutAndInTheEndStarves) {
  ASSERT_GE(all_creatures().size(), 16U);
  for (const std::string& id : all_creatures()) {
    const Creature& own = *properties(id).creature;
    if (own.steered) continue;
    World world = pen_of(id);
    std::vector<int> columns;
    for (int look = 0; look < 40; ++look, world.step(20)) columns.push_back(place_of(world, id).x);
    EXPECT_EQ(count(world, id), 1) << id;
    EXPECT_GE(range_of(columns), 4) << id;
    world.step(own.starves);
    EXPECT_EQ(count(world, id), 0) << id;
  }
}

TEST(EveryCreature, IsFedByEachOfItsFoods) {
  for (const std::string& id : all_creatures()) {
    const Creature& own = *properties(id).creature;
    for (ElementId food = 0; food < static_cast<ElementId>(own.eats.size()); ++food) {
      if (!own.eats[food]) continue;
      World world = flask({3, 4});
      fill(world, {1, 2, 1, 1}, id);
      const auto is_fed = [&] {
        const Rect at = extent(world, id);
        if (at.empty()) fill(world, {1, 2, 1, 1}, id);
        if (at.empty()) return false;
        world.paint({1, 3 - at.y}, {food});
        return detail::vitals_of(world.grid().cells(at.y)[1]).hunger < 4;
      };
      EXPECT_TRUE(step_until(world, 5000, is_fed)) << id << " on " << standard().info(food).id;
    }
  }
}

TEST(EveryCreature, DiesOfHeatOfColdAndOutOfItsElement) {
  for (const std::string& id : all_creatures()) {
    const Creature& own = *properties(id).creature;
    for (const int celsius : {-60, 85}) {
      World world = pen_of(id);
      world.set_air_temperature(celsius);
      warm(world, {0, 0, 24, 12}, celsius);
      EXPECT_TRUE(runs_out(world, id, 2 * own.endures)) << id << " at " << celsius;
    }
    World world = room({24, 24});
    if (own.gait != Gait::kSwim) fill(world, kEverywhere, "water");
    fill(world, {12, 23, 1, 1}, id);
    EXPECT_EQ(runs_out(world, id, 2 * own.endures), !own.amphibious) << id;
  }
}

TEST(EveryCreature, BreedsOrGivesWhenItIsFedAndDiesOfAge) {
  for (const std::string& id : all_creatures()) {
    const Creature& own = *properties(id).creature;
    if (own.steered) continue;
    // It is kept full, and time runs faster for it.
    const std::string gait = own.gait == Gait::kSwim ? "gait = 'swim', through = 'water', " : "";
    const std::string gift = own.gives ? "gives = '" + standard().info(*own.gives).id + "', " : "";
    const Pack pack = value_of(Pack::parse(join(
        {"edition = 2\nextends = 'standard'\nelements.", id, ".creature = { ", gait, gift,
         "breeds = 0.2, starves = 64, eats = 'wall', chews = 0, bites = 1, lifespan = 1600 }"})));
    World world = empty_world({30, 3}, {pack});
    if (!gait.empty()) fill(world, kEverywhere, "water");
    fill(world, {0, 2, 30, 1}, "wall");
    fill(world, {15, 1, 1, 1}, id);
    EXPECT_TRUE(step_until(world, 900, [&] { return count(world, id) > 1; })) << id;
    EXPECT_TRUE(own.breeds > 0 || own.gives) << id;
    EXPECT_GT(own.lifespan, 0) << id;
  }
}

TEST(Creature, ThatIsNeverHungryDiesAtItsAge) {
  const Pack pack =
      value_of(Pack::parse("extends = 'classic'\nelements.mayfly = { movement = 'powder', creature "
                           "= { gait = 'fly', lifespan = 800, remains = 'sand' } }"));
  World world = empty_world({60, 40}, {pack});
  fill(world, {10, 20, 40, 1}, "mayfly");
  world.step(390);
  EXPECT_EQ(count(world, "mayfly"), 40);
  world.step(410);
  EXPECT_EQ(count(world, "sand"), 40);
}

TEST(Person, SurvivesAShortFallAndNotALongOne) {
  for (const int height : {40, 170}) {
    World world = room({20, height});
    fill(world, {10, 0, 1, 1}, "human");
    world.step(200);
    EXPECT_EQ(count(world, height < 100 ? "human" : "bone"), 1) << height;
  }
}

TEST(Person, ClimbsALowWallAndIsKeptInByAHighOne) {
  for (const int height : {9, 20}) {
    World world = room({60, 50});
    fill(world, {28, 50 - height, 4, height}, "stone");
    fill(world, {10, 49, 1, 1}, "human");
    EXPECT_EQ(step_until(world, 3000, [&] { return place_of(world, "human").x > 34; }),
              height < 10);
  }
}

TEST(Person, KeepsBackFromACliffAndFromDeepWater) {
  for (const char* beyond : {"empty", "water"}) {
    World world = room({60, 60});
    fill(world, {0, 20, 60, 40}, beyond);
    fill(world, {15, 20, 30, 40}, "stone");
    fill(world, {20, 19, 20, 1}, "human", {.chance = 0.3});
    const int people = count(world, "human");
    world.step(3000);
    EXPECT_EQ(count(world, "human", {15, 0, 30, 20}), people) << beyond;
  }
}

TEST(People, RunFromFire) {
  World world = room({200, 20});
  fill(world, {98, 17, 4, 3}, "torch");
  for (const int x : {80, 88, 112, 120}) fill(world, {x, 19, 1, 1}, "human");
  world.step(150);
  EXPECT_EQ(count(world, "human"), 4);
  EXPECT_EQ(count(world, "human", {68, 0, 64, 20}), 0);
}

TEST(People, ShelterForAsLongAsItRains) {
  World world = room({120, 70});
  fill(world, {0, 66, 120, 4}, "mud");
  fill(world, {45, 54, 30, 2}, "straw");
  for (const int x : {15, 30, 90, 105}) fill(world, {x, 65, 1, 1}, "human");
  fill(world, {0, 4, 120, 8}, "rain_cloud");
  const auto sheltered = [&] { return count(world, "human", {45, 56, 30, 10}); };
  world.step(900);
  EXPECT_EQ(sheltered(), 4);
  ASSERT_TRUE(runs_out(world, "rain_cloud", 3000));
  EXPECT_TRUE(step_until(world, 1500, [&] { return sheltered() < 3; }));
}

TEST(Hero, StandsUntilSteeredAndThenWalksJumpsAndStops) {
  World world = room({120, 40});
  fill(world, {20, 39, 1, 1}, "hero");
  world.step(100);
  EXPECT_EQ(place_of(world, "hero"), (Point{20, 39}));
  world.steer({1, 0});
  world.step(200);
  EXPECT_NEAR(place_of(world, "hero").x, 20 + 24, 1) << "it holds for a second";
  world.steer({0, -1});
  world.step(12);
  world.steer({});
  EXPECT_LT(place_of(world, "hero").y, 33);
  world.step(60);
  EXPECT_NEAR(place_of(world, "hero").x, 20 + 24, 3);
  EXPECT_EQ(place_of(world, "hero").y, 39);
}

TEST(Ants, CarryOutAllThatTheyDig) {
  World world = room({90, 70});
  fill(world, {0, 20, 90, 50}, "dirt");
  for (int x = 30; x < 60; x += 3) fill(world, {x, 19, 1, 1}, "ant");
  world.step(4000);
  int carried = 0;
  for_each_cell_of(world, "ant", kEverywhere, [&](Point at) {
    carried += world.grid().materials().load_of(world.grid().cells(at.y)[at.x]) != kEmpty ? 1 : 0;
  });
  EXPECT_EQ(count(world, "dirt") + count(world, "packed_earth") + carried, 90 * 50);
  EXPECT_GT(count(world, "empty", {0, 26, 90, 44}), 20);
  EXPECT_GT(count(world, "dirt", {0, 0, 90, 20}), 40);
}

TEST(Termites, EatWhatAnotherPackCallsOrganic) {
  const Pack pack = value_of(Pack::parse(R"(
    extends = "standard"
    elements.fudge = { tags = ["organic"] })"));
  World world = empty_world({60, 40}, {pack});
  fill(world, {0, 20, 60, 20}, "fudge");
  fill(world, {20, 19, 6, 1}, "termite");
  world.step(1500);
  EXPECT_LT(count(world, "fudge"), 60 * 20 - 20);
}

TEST(Termites, LeaveAHillAlone) {
  World world = room({60, 40});
  fill(world, {0, 20, 60, 20}, "dirt");
  fill(world, {20, 19, 6, 1}, "termite");
  world.step(3000);
  EXPECT_EQ(count(world, "dirt"), 60 * 20);
}

TEST(Fish, BreedInAPondWithAlgae) {
  World world = room({120, 40});
  fill(world, {0, 15, 120, 25}, "water");
  fill(world, {0, 14, 120, 1}, "algae");
  for (const int x : {20, 100}) fill(world, {x, 30, 1, 1}, "fish");
  EXPECT_TRUE(step_until(world, 9000, [&] { return count(world, "fish") >= 5; }));
}

TEST(Fox, RunsDownARabbit) {
  World world = room({120, 20});
  fill(world, {20, 19, 1, 1}, "fox");
  fill(world, {50, 19, 1, 1}, "rabbit");
  EXPECT_TRUE(runs_out(world, "rabbit", 2500));
  EXPECT_EQ(count(world, "meat"), 0);
}

TEST(Farm, BeesMakeHoneyHensLayAndCowsGiveMilk) {
  for (const auto& [animal, food, gift] :
       {std::tuple{"bee", "flower", "honey"}, {"hen", "wheat", "egg"}, {"cow", "wheat", "milk"}}) {
    World world = room({60, 30});
    fill(world, {5, 28, 30, 2}, food);
    fill(world, {45, 24, 4, 6}, "hive");
    fill(world, {20, 25, 1, 1}, animal);
    EXPECT_TRUE(appears(world, gift, 4000)) << animal;
  }
}

}  // namespace
}  // namespace scree::test
