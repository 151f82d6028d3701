// What gives way under a blow or a load, and what does not.
#include "physics/masonry.h"

namespace scree::test {
namespace {

World dropped(const std::string& id, int height) {
  World world = room({120, height + 20});
  block(world, {50, 0, 20, 20}, id);
  EXPECT_TRUE(comes_to_rest(world, 1500)) << id;
  return world;
}

TEST(Landing, ShattersGlassBreaksBrickAndSparesSteel) {
  const World glass = dropped("glass", 100);
  EXPECT_GT(count(glass, "broken_glass"), 100);
  EXPECT_EQ(count(glass, "glass") + count(glass, "broken_glass"), 400);
  const World brick = dropped("brick", 100);
  EXPECT_GT(count(brick, "gravel"), 30);
  EXPECT_GE(pieces(brick).size(), 3);
  EXPECT_EQ(count(brick, "brick") + count(brick, "gravel"), 400);
  EXPECT_EQ(extent(dropped("steel", 300), "steel"), (Rect{50, 300, 20, 20}));
}

TEST(Landing, BreaksWhatIsBrittleAfterAboutFiveCellsForEachPointOfStrength) {
  for (const char* id : {"glass", "brick", "concrete"}) {
    const int strength = properties(id).strength.value_or(0);
    EXPECT_EQ(count(dropped(id, 4 * strength), id), 400) << id;
    EXPECT_LT(count(dropped(id, 7 * strength), id), 400) << id;
  }
  EXPECT_EQ(count(dropped("wood", 100), "wood"), 400);
}

TEST(Landing, SnapsATallBrittlePillarThatTopples) {
  const auto parts = [](const std::string& id, Size size) {
    World world = room({260, 130});
    block(world, {20, 130 - size.height, size.width, size.height}, id);
    world.grab({21, 131 - size.height});
    world.pull({21 + size.height / 3, 131 - size.height});
    world.step(30);
    world.let_go();
    EXPECT_TRUE(comes_to_rest(world, 900));
    EXPECT_LT(extent(world, id).height, size.height / 2);
    return std::count_if(pieces(world).begin(), pieces(world).end(),
                         [&](const auto& piece) { return piece.area.width > size.height / 5; });
  };
  EXPECT_GE(parts("concrete", {12, 100}), 2);
  EXPECT_EQ(parts("concrete", {4, 24}), 1);
  EXPECT_EQ(parts("wood", {12, 100}), 1);
}

TEST(Landing, SteelGoesThroughAPaneOfGlass) {
  World world = room({80, 140});
  fill(world, {0, 100, 80, 2}, "glass");
  block(world, {34, 0, 12, 12}, "steel");
  world.step(120);
  EXPECT_GT(extent(world, "steel").y, 110);
  EXPECT_EQ(count(world, "glass", {0, 100, 10, 2}), 20);
}

/// A weight of lead, 20 cells wide, is set on the middle of a span between two walls.
bool bridge_bears(const std::string& id, int span, int depth, int weight) {
  World world = room({span + 20, 110});
  for (const int x : {0, span + 10}) fill(world, {x, 60, 10, 50}, "wall");
  fill(world, {10, 60, span, depth}, id);
  block(world, {span / 2, 60 - weight, 20, weight}, "lead");
  world.step(100);
  return extent(world, "lead").bottom() == 60;
}

TEST(Bridge, BearsLessTheLongerTheThinnerAndTheWeakerItIs) {
  EXPECT_TRUE(bridge_bears("wood", 60, 4, 10));
  EXPECT_FALSE(bridge_bears("wood", 60, 4, 50));
  EXPECT_FALSE(bridge_bears("wood", 240, 4, 10));
  EXPECT_FALSE(bridge_bears("wood", 60, 2, 10));
  EXPECT_TRUE(bridge_bears("steel", 240, 4, 10));
}

TEST(Bridge, FoldsAtItsLoad) {
  World world = room({160, 120});
  fill(world, {0, 40, 160, 3}, "wood");
  block(world, {68, 15, 24, 24}, "lead");
  const auto lowest = [&](int x) { return extent(world, "wood", {x, 0, 20, 120}).bottom(); };
  ASSERT_TRUE(step_until(world, 200, [&] { return lowest(70) > 80; }));
  EXPECT_LT(lowest(0), lowest(70) - 5);
  EXPECT_LT(lowest(140), lowest(70) - 5);
}

TEST(House, FallsWhenOneOfTwoLegsIsBlownOrBurntAway) {
  for (const auto& [legs, charge] : {std::pair{"brick", "tnt"}, {"wood", "fire"}}) {
    World world = room({200, 100});
    fill(world, {0, 90, 200, 10}, "stone");
    for (const int x : {60, 134}) fill(world, {x, 50, 6, 40}, legs);
    fill(world, {56, 25, 88, 25}, "concrete");
    fill(world, {54, 77, 6, 8}, charge);
    fill(world, {53, 77, 1, 8}, "fire");
    EXPECT_TRUE(step_until(world, 400, [&] { return extent(world, "concrete").bottom() > 70; }))
        << legs;
  }
}

TEST(Ledge, HoldsAPileOfSand) {
  for (const char* id : {"wood", "stone", "glass"}) {
    World world = room({120, 100});
    fill(world, {10, 70, 100, 2}, id);
    fill(world, {40, 0, 40, 45}, "sand");
    ASSERT_TRUE(comes_to_rest(world, 900));
    EXPECT_EQ(extent(world, id), (Rect{10, 70, 100, 2}));
    EXPECT_GT(count(world, "sand", {0, 0, 120, 70}), 1400);
  }
}

TEST(Neck, GivesWayBeforeItIsCutThrough) {
  World world = room({120, 100});
  fill(world, {0, 20, 100, 12}, "stone");
  world.step();
  int left = 12;
  while (left > 0 && count(world, "stone", {99, 20, 1, 12}) == 12) {
    fill(world, {10, 20, 2, 12 - --left}, "empty");
    world.step(15);
  }
  EXPECT_GT(left, 0);
  EXPECT_LT(left, 9);
}

TEST(Blast, MovesWhatIsLightBeyondItsReachUnlessThatIsSheltered) {
  for (const bool sheltered : {false, true}) {
    World world = room({200, 80});
    block(world, {60, 74, 6, 6}, "wood");
    if (sheltered) fill(world, {50, 60, 1, 20}, "wall");
    fill(world, {10, 75, 5, 5}, "explosion");
    world.step(60);
    EXPECT_EQ(extent(world, "wood").x > 61, !sheltered);
  }
}

TEST(Blast, ThrowsALightPieceFurtherThanAHeavyOne) {
  const auto thrown_to = [](const std::string& id) {
    World world = room({400, 80});
    block(world, {16, 70, 10, 10}, id);
    fill(world, {10, 75, 5, 5}, "gunpowder");
    fill(world, {10, 74, 5, 1}, "fire");
    world.step(200);
    return centre(world, id).x - 20.5;
  };
  const double heavy = thrown_to("gold");
  EXPECT_GT(heavy, 1);
  EXPECT_GT(thrown_to("aluminium"), 2 * heavy);
}

}  // namespace
}  // namespace scree::test
