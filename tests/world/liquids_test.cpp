// The choice of flowing or quick liquids, and the edits that give matter a velocity.
#include <cmath>

#include "grid/grid.h"
#include "support/flowing.h"
#include "support/survey.h"

namespace scree::test {
namespace {

World flowing_world(Size size = {200, 100}) {
  return empty_world(size, {value_of(Pack::parse(kFlowingPack))});
}

TEST(Liquids, FlowUpToAMillionCellsUnlessChosen) {
  World small = flowing_world({1000, 1000});
  World large = flowing_world({1000, 1001});
  EXPECT_EQ(small.liquids(), Liquids::kFlowing);
  EXPECT_EQ(large.liquids(), Liquids::kQuick);
  small.set_liquids(Liquids::kQuick);
  large.set_liquids(Liquids::kFlowing);
  EXPECT_EQ(small.liquids(), Liquids::kQuick);
  EXPECT_EQ(large.liquids(), Liquids::kFlowing);
}

TEST(Liquids, StayAsChosenUnderAnotherPack) {
  World world = flowing_world();
  world.set_liquids(Liquids::kQuick);
  value_of(world.set_pack(classic()));
  EXPECT_EQ(world.liquids(), Liquids::kQuick);
}

TEST(Liquids, ThatTurnQuickLoseAllTheirFlowUntilASnapshotBringsItBack) {
  World world = flowing_world();
  World still = flowing_world();
  fill(world, {130, 70, 9, 9}, "water", {.velocity = {2, -1}});
  fill(still, {130, 70, 9, 9}, "water");
  detail::Grid& grid = world.grid();
  grid.plane<detail::Packed>(detail::Plane::kOffset, 70)[130] = detail::pack_pair(5, 5);
  grid.plane<detail::Head>(detail::Plane::kHead, 78)[138] = 900;
  grid.plane<detail::Unrest>(detail::Plane::kUnrest, 4)[8] = 3;
  const Snapshot splashing = world.snapshot();
  const std::uint64_t hash = world.hash();

  world.set_liquids(Liquids::kQuick);
  still.set_liquids(Liquids::kQuick);
  EXPECT_EQ(world.hash(), still.hash());

  // This would share the stale tiles if they had not been dated.
  World copy = flowing_world();
  value_of(copy.restore(world.snapshot(&splashing)));
  EXPECT_EQ(copy.hash(), still.hash());
  value_of(world.restore(splashing));
  EXPECT_EQ(world.hash(), hash);
}

TEST(Liquids, LoseTheirFlowUnderAPackWithout) {
  World world = flowing_world();
  fill(world, {5, 5, 1, 1}, "water", {.velocity = {2, -1}});
  value_of(world.set_pack(classic()));
  EXPECT_EQ(count(world, "water"), 1);
  EXPECT_EQ(world.velocity_at({5, 5}), Velocity{});
}

TEST(Throwing, GivesPowdersAndLiquidsTheirVelocityAndNothingElse) {
  for (const Liquids liquids : {Liquids::kFlowing, Liquids::kQuick}) {
    World world = flowing_world();
    world.set_liquids(liquids);
    for (const char* id : {"sand", "water", "tar"}) {
      fill(world, {5, 5, 2, 2}, id, {.velocity = {2.5, -1}});
      EXPECT_EQ(world.velocity_at({6, 6}), (Velocity{2.5, -1})) << id;
    }
    for (const char* id : {"stone", "steam", "empty"}) {
      fill(world, {5, 5, 2, 2}, id, {.velocity = {2.5, -1}});
      EXPECT_EQ(world.velocity_at({6, 6}), Velocity{}) << id;
    }
    EXPECT_EQ(world.velocity_at({-1, 1 << 20}), Velocity{});
  }
}

TEST(Throwing, KeepsWithinTheLimitAndTakesNanForNothing) {
  World world = flowing_world();
  for (const char* id : {"sand", "water"}) {
    fill(world, {5, 5, 1, 1}, id, {.velocity = {HUGE_VAL, -1e300}});
    EXPECT_EQ(world.velocity_at({5, 5}), (Velocity{kMaxThrowSpeed, -kMaxThrowSpeed})) << id;
    fill(world, {5, 5, 1, 1}, id, {.velocity = {1, std::nan("")}});
    EXPECT_EQ(world.velocity_at({5, 5}), (Velocity{1, 0})) << id;
  }
}

TEST(Throwing, SendsAGrainThatWay) {
  World world = flowing_world();
  fill(world, {50, 50, 1, 1}, "sand", {.velocity = {3, -3}});
  world.step(4);
  const Rect grain = extent(world, "sand");
  EXPECT_GT(grain.x, 58);
  EXPECT_LT(grain.y, 45);
}

TEST(Blowing, BringsFlowingLiquidTowardTheWindWithoutAnyAir) {
  World world = flowing_world();
  fill(world, {0, 0, 20, 1}, "water", {.velocity = {0, 3}});
  fill(world, {0, 1, 20, 1}, "tar");
  fill(world, {0, 2, 20, 1}, "sand");
  const std::uint64_t revision = world.revision();
  world.blow({-5, -5, 15, 15}, {2, 0});
  EXPECT_EQ(world.velocity_at({9, 0}), (Velocity{1, 3}));
  EXPECT_EQ(world.velocity_at({10, 0}), (Velocity{0, 3}));
  EXPECT_EQ(world.velocity_at({9, 1}), Velocity{});
  EXPECT_EQ(world.velocity_at({9, 2}), Velocity{});
  EXPECT_FALSE(world.changed_since(revision).empty());

  for (int gust = 0; gust < 20; ++gust) world.blow({0, 0, 10, 1}, {9, -1});
  EXPECT_NEAR(world.velocity_at({9, 0}).x, 2, 0.01);
  EXPECT_NEAR(world.velocity_at({9, 0}).y, -1, 0.01);
}

TEST(Blowing, LeavesQuickLiquidAlone) {
  World world = flowing_world();
  world.set_liquids(Liquids::kQuick);
  fill(world, {0, 0, 20, 1}, "water");
  const std::uint64_t hash = world.hash();
  world.blow({0, 0, 20, 20}, {2, 0});
  EXPECT_EQ(world.hash(), hash);
}

}  // namespace
}  // namespace scree::test
