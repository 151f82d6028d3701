// A plane is described wholly by its row: nothing but extra_rows.h knows of these.
#include "rules/step.h"
#include "scree/save.h"
#include "support/scratch.h"
#include "support/soup.h"

namespace scree::test {
namespace {

using detail::Plane;

constexpr Plane kSixth{200};
constexpr Plane kShort{201};
constexpr Plane kLong{202};
constexpr Plane kCoarse{203};
constexpr Plane kStain{204};

template <typename T>
T& value_at(const World& world, Plane plane, Point at) {
  return world.grid().plane<T>(plane, at.y)[at.x];
}

template <typename Visit>
void for_each_point(const World& world, Visit visit) {
  for (int y = 0; y < world.size().height; ++y) {
    for (int x = 0; x < world.size().width; ++x) visit(Point{x, y});
  }
}

/// What goes with a tint, in every byte of each width. No tint gives 0.
std::uint64_t long_for(detail::Tint tint) { return tint * std::uint64_t{0x9E3779B97F4A7C15}; }
std::uint8_t sixth_for(detail::Tint tint) {
  return static_cast<std::uint8_t>(long_for(tint) >> 40);
}
std::int16_t short_for(detail::Tint tint) {
  return static_cast<std::int16_t>(static_cast<int>(long_for(tint) % 60001) - 30000);
}

/// Gives each particle a tint of its own, and the values that go with that.
void tag_particles(World& world) {
  detail::Grid& grid = world.grid();
  for (const Plane plane : {kLong, kCoarse, Plane::kDrift}) ASSERT_TRUE(grid.use(plane));
  for_each_point(world, [&](Point at) {
    grid.set_tint(at, detail::make_tint(
                          {static_cast<std::uint8_t>(at.x), static_cast<std::uint8_t>(at.y), 9}));
    const detail::Tint tint = grid.tint(at);
    value_at<std::uint8_t>(world, kSixth, at) = sixth_for(tint);
    value_at<std::int16_t>(world, kShort, at) = short_for(tint);
    value_at<std::uint64_t>(world, kLong, at) = long_for(tint);
    if (tint != 0)
      value_at<std::uint64_t>(world, kCoarse, {at.x / 2, at.y / 2}) = long_for(tint) >> 14;
  });
  grid.edited(grid.bounds());
}

World tagged_soup(const Pack& pack, std::uint64_t seed) {
  World world = Cook(pack, seed).soup({135, 67});
  fill(world, {20, 0, 90, 8}, "water");
  fill(world, {50, 8, 30, 8}, "sand");
  tag_particles(world);
  return world;
}

using NewPlanes = OnEachPack;
SCREE_ON_EACH_PACK(NewPlanes);

TEST_P(NewPlanes, TravelWithTheirParticlesInEveryKernel) {
  std::vector<const detail::Kernels*> all = detail::vector_kernels();
  all.push_back(&detail::scalar_kernels());
  std::optional<std::uint64_t> hash;
  for (const detail::Kernels* kernels : all) {
    World world = tagged_soup(pack(), 3);
    detail::Stepper stepper;
    for (int step = 0; step < 25; ++step) stepper.step(world.grid(), {.kernels = kernels});
    int moved = 0;
    int wrong = 0;
    int renewed = 0;
    for_each_point(world, [&](Point at) {
      const detail::Tint tint = world.grid().tint(at);
      moved += tint != 0 && world.tint_at(at)->green != at.y;
      // What has changed its phase keeps its paint alone.
      if (value_at<std::uint64_t>(world, kLong, at) == 0 &&
          value_at<std::uint8_t>(world, kSixth, at) == 0 && tint != 0) {
        ++renewed;
        return;
      }
      wrong += value_at<std::uint8_t>(world, kSixth, at) != sixth_for(tint);
      wrong += value_at<std::uint64_t>(world, kLong, at) != long_for(tint);
      wrong += tint != 0 && value_at<std::int16_t>(world, kShort, at) != short_for(tint);
    });
    EXPECT_GT(moved, 500) << kernels->name;
    EXPECT_EQ(wrong, 0) << kernels->name;
    EXPECT_LT(renewed, moved / 10) << kernels->name;
    EXPECT_EQ(world.hash(), hash.value_or(world.hash())) << kernels->name;
    hash = world.hash();
  }
}

TEST(NewPlane, ComesIntoUseWithItsGroupAndWhatItNeeds) {
  const auto brought_by = [](Plane plane) {
    World world = empty_world({4, 4});
    EXPECT_TRUE(world.grid().use(plane));
    std::vector<std::string_view> names;
    for (const detail::PlaneInfo& info : detail::kPlanes) {
      if (world.grid().row(info.plane, 0) != nullptr) names.push_back(info.name);
    }
    return names;
  };
  using testing::UnorderedElementsAre;
  EXPECT_THAT(brought_by(kLong), UnorderedElementsAre("cells", "sixth", "long"));
  EXPECT_THAT(brought_by(kCoarse), UnorderedElementsAre("cells", "coarse", "short"));
  EXPECT_THAT(brought_by(kShort), UnorderedElementsAre("cells", "short"));
}

TEST(NewPlane, StaysBehindUnlessItTravels) {
  World world = draw({"s", "."});
  ASSERT_TRUE(world.grid().use(kStain));
  value_at<std::uint32_t>(world, kStain, {0, 0}) = 7;
  world.step();
  EXPECT_THAT(picture(world), Shows({".", "s"}));
  EXPECT_EQ(value_at<std::uint32_t>(world, kStain, {0, 0}), 7);
  EXPECT_EQ(value_at<std::uint32_t>(world, kStain, {0, 1}), 0);
}

TEST(NewPlane, IsClearedAsItsRowSays) {
  World world =
      draw({"a#"}, {classic_with("elements.a = { lifetime = 1, decays_into = 'stone' }")});
  tag_particles(world);
  ASSERT_TRUE(world.grid().use(kStain));
  const auto values = [&](int x) {
    return std::array{value_at<std::uint64_t>(world, kLong, {x, 0}) != 0,
                      value_at<std::uint32_t>(world, kStain, {x, 0}) != 0,
                      value_at<std::int16_t>(world, kShort, {x, 0}) != 0};
  };
  for (const int x : {0, 1}) value_at<std::uint32_t>(world, kStain, {x, 0}) = 7;
  world.step(2);
  ASSERT_THAT(picture(world), Shows({"##"}));
  EXPECT_EQ(values(0), (std::array{false, false, true}));
  EXPECT_EQ(values(1), (std::array{true, true, true}));
  fill(world, {1, 0, 1, 1}, "wood");
  EXPECT_EQ(values(1), (std::array{false, false, false}));
}

TEST(NewPlane, IsHashedToItsLastByte) {
  World world = draw({"##", "##"});
  std::vector<std::uint64_t> hashes{world.hash()};
  for (const Plane plane : {kSixth, kShort, kLong, kCoarse, kStain}) {
    ASSERT_TRUE(world.grid().use(plane));
    EXPECT_EQ(world.hash(), hashes.back());
    world.grid().raw_row(plane, 0)[detail::info_of(plane).bytes - 1] = std::byte{1};
    EXPECT_THAT(hashes, testing::Not(testing::Contains(world.hash())));
    hashes.push_back(world.hash());
  }
}

TEST_P(NewPlanes, AreKeptBySnapshotsSavesAndAChangeOfPack) {
  World world = tagged_soup(pack(), 5);
  world.step(3);
  const std::uint64_t hash = world.hash();
  const Snapshot snapshot = world.snapshot();
  EXPECT_EQ(value_of(open_scene(save(world))).world.hash(), hash);
  World other = empty_world({1, 1});
  value_of(other.restore(snapshot));
  EXPECT_EQ(other.hash(), hash);
  value_of(other.set_pack(pack()));
  EXPECT_EQ(other.hash(), hash);
  world.step(3);
  value_of(world.restore(snapshot));
  EXPECT_EQ(world.hash(), hash);
}

TEST(NewPlane, IsRepairedByItsRowWhenRead) {
  World world = draw({"#."});
  tag_particles(world);
  value_at<std::int16_t>(world, kShort, {0, 0}) = INT16_MIN;
  value_at<std::int16_t>(world, kShort, {1, 0}) = INT16_MAX;
  value_at<std::uint64_t>(world, kCoarse, {0, 0}) = UINT64_MAX;
  for (const int x : {0, 1}) value_at<std::uint8_t>(world, kSixth, {x, 0}) = 5;
  const World loaded = value_of(open_scene(save(world))).world;
  EXPECT_EQ(value_at<std::int16_t>(loaded, kShort, {0, 0}), -30000);
  EXPECT_EQ(value_at<std::int16_t>(loaded, kShort, {1, 0}), 30000);
  EXPECT_EQ(value_at<std::uint64_t>(loaded, kCoarse, {0, 0}), std::uint64_t{1} << 50);
  EXPECT_EQ(value_at<std::uint8_t>(loaded, kSixth, {0, 0}), 5);
  EXPECT_EQ(value_at<std::uint8_t>(loaded, kSixth, {1, 0}), 0);
}

TEST(NewRows, LeaveAnOldWorldItsHashAndItsBytes) {
  const Scene scene = value_of(load_scene(SCREE_VERSION1 "save.scree"));
  EXPECT_THAT(contents(SCREE_VERSION1 "save.txt"),
              testing::HasSubstr("hash " + std::to_string(scene.world.hash())));
  EXPECT_TRUE(save(scene.world, scene.caption) == contents(SCREE_VERSION1 "save.scree"));
}

}  // namespace
}  // namespace scree::test
