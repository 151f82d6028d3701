// The edges of the World API.
#include <climits>
#include <cmath>

#include "support/survey.h"

namespace scree::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

TEST(WorldSize, IsTheClassicOneByDefault) {
  EXPECT_EQ(value_of(World::create(classic())).size(), (Size{320, 180}));
}

TEST(WorldSize, BeyondTheLimitsIsRefusedWithThem) {
  for (const Size size : {Size{0, 5}, {5, -1}, {16385, 1}, {8193, 8192}, {INT_MAX, INT_MAX}}) {
    EXPECT_THAT(error_of(World::create(classic(), {.size = size})), HasSubstr("8192x8192"));
  }
}

TEST(WorldSize, TheLargestWorksInSixBytesACell) {
  for (const Size size : {Size{8192, 8192}, {16384, 4096}}) {
    World world = empty_world(size);
    fill(world, {size.width - 1, size.height - 3, 1, 1}, "sand");
    EXPECT_TRUE(comes_to_rest(world, 5));
    EXPECT_EQ(world.element_at({size.width - 1, size.height - 1}), id_of(classic(), "sand"));
    EXPECT_LE(world.memory(), std::size_t{6} * 8192 * 8192);
  }
}

TEST(Outside, ReadsAsAirAndIgnoresWrites) {
  World world = draw({"##", "##"});
  const std::uint64_t hash = world.hash();
  for (const Point at : {Point{-1, 0}, {2, 0}, {0, 2}, {INT_MIN, INT_MIN}, {INT_MAX, INT_MAX}}) {
    world.paint(at, {id_of(classic(), "sand")});
    world.set_temperature(at, 500);
    world.set_tint(at, Color{});
    EXPECT_EQ(world.element_at(at), kEmpty);
    EXPECT_EQ(world.temperature_at(at), kAirTemperature);
    EXPECT_EQ(world.tint_at(at), std::nullopt);
  }
  EXPECT_EQ(world.hash(), hash);
}

TEST(Fill, IsCutToTheWorld) {
  World world = empty_world({3, 2});
  fill(world, {1, -5, INT_MAX, 6}, "stone");
  fill(world, {2, 2, -2, -2}, "wood");
  EXPECT_THAT(picture(world), Shows({".##", "..."}));
}

TEST(Fill, IgnoresAnUnknownElementAndAnImpossibleChance) {
  World world = draw({"##"});
  world.fill(kEverywhere, {9999});
  for (const double chance : {0.0, -1.0, std::nan("")}) world.fill(kEverywhere, {kEmpty, chance});
  EXPECT_THAT(picture(world), Shows({"##"}));
}

TEST(Fill, RollsAfreshForEachScatter) {
  World world = empty_world({100, 100});
  fill(world, kEverywhere, "stone", {.chance = 0.5});
  EXPECT_NEAR(count(world, "stone"), 5000, 200);
  fill(world, kEverywhere, "stone", {.chance = 0.5});
  EXPECT_NEAR(count(world, "stone"), 7500, 200);
}

TEST(Temperature, StaysWithinTheLimits) {
  World world = draw({"###"});
  world.set_temperature({0, 0}, 1e30);
  world.set_temperature({1, 0}, -1e30);
  world.set_temperature({2, 0}, std::nan(""));
  EXPECT_EQ(world.temperature_at({0, 0}), kMaxTemperature);
  EXPECT_EQ(world.temperature_at({1, 0}), kMinTemperature);
  EXPECT_EQ(world.temperature_at({2, 0}), kAirTemperature);
}

TEST(Temperature, TravelsWithItsCell) {
  World world = draw({"s", ".", "."});
  world.set_temperature({0, 0}, 77);
  world.step(2);
  EXPECT_EQ(world.temperature_at({0, 0}), kAirTemperature);
  EXPECT_EQ(world.temperature_at({0, 2}), 77);
}

TEST(Hash, FollowsTheSeedTheStepAndEveryPlane) {
  const auto hash_after = [](auto change, std::uint64_t seed = 1) {
    World world = draw({"#."}, {.seed = seed});
    change(world);
    return world.hash();
  };
  const std::uint64_t plain = hash_after([](World&) {});
  EXPECT_EQ(plain, hash_after([](World&) {}));
  EXPECT_NE(plain, hash_after([](World&) {}, 2));
  EXPECT_NE(plain, hash_after([](World& w) { w.step(); }));
  EXPECT_NE(plain, hash_after([](World& w) { w.set_temperature({0, 0}, 21); }));
  EXPECT_NE(plain, hash_after([](World& w) { w.set_tint({0, 0}, Color{}); }));
  EXPECT_EQ(plain, hash_after([](World& w) {
              w.set_tint({0, 0}, Color{});
              w.set_tint({0, 0}, std::nullopt);
            }));
}

TEST(Step, OfNoneOrFewerDoesNothing) {
  World world = draw({"s", "."});
  world.step(0);
  world.step(-3);
  EXPECT_EQ(world.steps(), 0);
  EXPECT_THAT(picture(world), Shows({"s", "."}));
}

TEST(Sleep, AnEditWakesOnlyItsSurroundings) {
  World world = empty_world({1024, 512});
  fill(world, {0, 500, 1024, 12}, "sand");
  ASSERT_TRUE(comes_to_rest(world, 5));
  EXPECT_THAT(world.awake_areas(), IsEmpty());

  fill(world, {500, 100, 1, 1}, "sand");
  world.step(10);
  EXPECT_FALSE(world.at_rest());
  int awake = 0;
  for (const Rect area : world.awake_areas()) awake += area.width * area.height;
  EXPECT_GT(awake, 0);
  EXPECT_LT(awake, 1024 * 512 / 100);
}

TEST(Sleep, APendingChanceKeepsTheWorldAwake) {
  const Pack pack = classic_with("[elements]\na = { emits = 'stone', emit_chance = 0.002 }");
  World world = draw({".", "a"}, {pack});
  ASSERT_TRUE(comes_to_rest(world, 20000));
  EXPECT_THAT(picture(world), Shows({"#", "a"}));
}

TEST(ChangedSince, ZeroIsTheWholeWorldAndNowIsNothing) {
  const World world = empty_world({130, 70});
  int cells = 0;
  for (const Rect area : world.changed_since(0)) cells += area.width * area.height;
  EXPECT_EQ(cells, 130 * 70);
  EXPECT_THAT(world.changed_since(world.revision()), IsEmpty());
}

TEST(SetPack, KeepsElementsByIdAndEmptiesTheRest) {
  World world = draw({"s#w", "..."});
  const std::uint64_t revision = world.revision();
  value_of(
      world.set_pack(value_of(Pack::parse("[elements]\nwater = {}\nstone.movement = 'powder'"))));
  EXPECT_THAT(picture(world), Shows({".#w", "..."}));
  EXPECT_THAT(world.changed_since(revision), testing::Not(IsEmpty()));
  world.step();
  EXPECT_THAT(picture(world), Shows({"..w", ".#."}));
}

TEST(SetPack, GivesALifeToWhatHadNone) {
  World world = draw({"#"});
  value_of(world.set_pack(classic_with("[elements.stone]\nlifetime = 5")));
  world.step(5);
  EXPECT_THAT(picture(world), Shows({"."}));
}

TEST(Snapshots, BringBackThePackAndTheSize) {
  const World source = draw({"s", "."}, {standard()});
  World world = empty_world({50, 50});
  value_of(world.restore(source.snapshot()));
  EXPECT_EQ(world.pack().size(), standard().size());
  EXPECT_EQ(world.hash(), source.hash());
  EXPECT_THAT(picture(world), Shows({"s", "."}));
}

TEST(Snapshots, ShareWhatHasNotChanged) {
  World world = empty_world({512, 512});
  fill(world, kEverywhere, "stone");
  const Snapshot first = world.snapshot();
  fill(world, {9, 9, 1, 1}, "wood");
  EXPECT_LT(world.snapshot(&first).bytes_beyond(&first) * 20, first.bytes_beyond(nullptr));
}

TEST(Snapshots, CanBeVisitedInAnyOrder) {
  World world = empty_world({200, 200});
  fill(world, {0, 0, 200, 20}, "sand", {.chance = 0.5});
  std::vector<Snapshot> snapshots;
  std::vector<std::uint64_t> hashes;
  for (int i = 0; i < 5; ++i) {
    snapshots.push_back(world.snapshot(i > 0 ? &snapshots.back() : nullptr));
    hashes.push_back(world.hash());
    world.step(50);
  }
  for (const int i : {1, 4, 0, 3, 3, 2}) {
    value_of(world.restore(snapshots[i]));
    EXPECT_EQ(world.hash(), hashes[i]) << i;
    EXPECT_EQ(world.steps(), snapshots[i].steps());
  }
}

}  // namespace
}  // namespace scree::test
