// What holds in any world, tried on seeded random ones.
#include <cstring>

#include "grid/grid.h"
#include "rules/step.h"
#include "support/soup.h"

namespace scree::test {
namespace {

using AnyWorld = OnEachPack;
SCREE_ON_EACH_PACK(AnyWorld);

/// Around the widths of vectors, segments and strips.
Size awkward_size(std::uint64_t seed) {
  constexpr std::array kWidths{1, 2, 15, 17, 31, 33, 63, 64, 65, 127, 129, 255, 257, 577};
  constexpr std::array kHeights{40, 1, 65, 23, 7};
  return {kWidths[seed % kWidths.size()], kHeights[seed % kHeights.size()]};
}

/// Steps and edits two copies of a world alike, each by its own means, and expects one hash.
template <typename StepFirst, typename StepSecond>
void expect_same_history(const Pack& pack, int steps, const StepFirst& step_first,
                         const StepSecond& step_second) {
  for (std::uint64_t seed = 1; seed <= seeds(); ++seed) {
    Cook first_cook(pack, seed);
    Cook second_cook(pack, seed);
    World first = first_cook.soup(awkward_size(seed));
    World second = second_cook.soup(awkward_size(seed));
    for (int step = 1; step <= steps; ++step) {
      step_first(first);
      step_second(second);
      ASSERT_EQ(first.hash(), second.hash()) << "seed " << seed << ", step " << step;
      if (step % 37 != 0) continue;
      first_cook.meddle(first);
      second_cook.meddle(second);
    }
  }
}

void step_plainly(World& world) { world.step(); }

auto stepping_by(const detail::StepOptions& options) {
  return [options, stepper = std::make_shared<detail::Stepper>()](World& world) {
    if (world.steps() == 0) *stepper = {};
    stepper->step(world.grid(), options);
  };
}

TEST_P(AnyWorld, EveryVectorWidthEqualsScalar) {
  if (detail::vector_kernels().empty()) GTEST_SKIP() << "this machine has no vector kernels";
  for (const detail::Kernels* kernels : detail::vector_kernels()) {
    SCOPED_TRACE(kernels->name);
    expect_same_history(pack(), 60, stepping_by({}), stepping_by({.kernels = kernels}));
  }
}

TEST_P(AnyWorld, ForcedAwakeEqualsAsleep) {
  expect_same_history(pack(), 250, step_plainly, stepping_by({.sleep = false}));
}

TEST_P(AnyWorld, ASnapshotHoldsAllThatLaterStepsDependOn) {
  expect_same_history(pack(), 120, step_plainly, [](World& world) {
    if (world.steps() % 11 == 5) {
      World fresh = empty_world({3, 3});
      value_of(fresh.restore(world.snapshot()));
      world = std::move(fresh);
    }
    world.step();
  });
}

TEST_P(AnyWorld, GoingBackAndOnAgainEqualsNeverStopping) {
  std::optional<Snapshot> previous;
  expect_same_history(pack(), 120, step_plainly, [&](World& world) {
    if (world.steps() % 23 == 7) {
      previous = world.snapshot(previous ? &*previous : nullptr);
      Cook vandal(pack(), world.steps());
      for (int i = 0; i < 3; ++i) {
        vandal.meddle(world);
        world.step(3);
      }
      value_of(world.restore(*previous));
    }
    world.step();
  });
}

TEST_P(AnyWorld, AtRestNothingChangesAgain) {
  int rested = 0;
  for (std::uint64_t seed = 1; seed <= seeds(); ++seed) {
    World world = Cook(pack(), seed, 2).soup({20, 12});
    if (!comes_to_rest(world, 2000)) continue;
    ++rested;
    const Picture before = picture(world);
    const std::uint64_t revision = world.revision();
    const auto step_awake = stepping_by({.sleep = false});
    for (int step = 0; step < 30; ++step) step_awake(world);
    EXPECT_EQ(picture(world), before) << "seed " << seed;
    EXPECT_THAT(world.changed_since(revision), testing::IsEmpty()) << "seed " << seed;
  }
  EXPECT_GE(rested, 3);
}

/// Every plane of the world, with the given areas blanked.
std::vector<std::string> planes_outside(const Snapshot& snapshot, const std::vector<Rect>& areas) {
  World world = empty_world({1, 1});
  value_of(world.restore(snapshot));
  std::vector<std::string> planes;
  for (const detail::PlaneInfo& info : detail::kPlanes) {
    const auto [width, height] = info.size_in(world.size());
    std::string& bytes = planes.emplace_back(info.bytes * width * height, '\0');
    const auto place = [&](int x, int y) { return &bytes[(y * width + x) * info.bytes]; };
    if (world.grid().row(info.plane, 0) == nullptr) continue;
    for (int y = 0; y < height; ++y) {
      std::memcpy(place(0, y), world.grid().row(info.plane, y), width * info.bytes);
    }
    for (const Rect cells : areas) {
      const Rect area = info.values_of(cells);
      for (int y = area.y; y < area.bottom(); ++y) {
        std::memset(place(area.x, y), 0, area.width * info.bytes);
      }
    }
  }
  return planes;
}

TEST_P(AnyWorld, ChangedSinceCoversEveryChange) {
  for (std::uint64_t seed = 1; seed <= seeds() / 2; ++seed) {
    Cook cook(pack(), seed, 3);
    World world = cook.soup({200, 140});
    for (int round = 0; round < 8; ++round) {
      world.step(round * 8);
      const Snapshot before = world.snapshot();
      const std::uint64_t revision = world.revision();
      if (round % 2 == 0) cook.meddle(world);
      world.step(round % 3);
      const std::vector<Rect> changed = world.changed_since(revision);
      ASSERT_TRUE(planes_outside(before, changed) == planes_outside(world.snapshot(), changed))
          << "seed " << seed << ", round " << round;
    }
  }
}

// A change here alters every saved replay of the classic pack, so it must be meant.
TEST(Pinned, ClassicComesToRestAtAKnownStepWithAKnownHash) {
  World world = empty_world({320, 180}, {.seed = 7});
  fill(world, {0, 0, 320, 60}, "sand", {.chance = 0.3});
  fill(world, {40, 100, 200, 3}, "stone");
  fill(world, {100, 120, 120, 30}, "wood");
  fill(world, {100, 150, 120, 2}, "fire");
  fill(world, {250, 60, 40, 40}, "water");
  world.step(300);
  EXPECT_EQ(world.hash(), 0xf2afb87f803339caU);
  // Classic water slides for ever.
  for_each_cell_of(world, "water", kEverywhere, [&](Point at) { world.paint(at, {}); });
  ASSERT_TRUE(comes_to_rest(world, 10000));
  EXPECT_EQ(world.steps(), 488);
  EXPECT_EQ(world.hash(), 0xe0fa32eb4c8d430fU);
}

TEST(Movement, ConservesEveryElement) {
  const Pack pack = value_of(Pack::parse(R"(
    [elements]
    rock = {}
    grit = { movement = "powder" }
    shot = { movement = "powder", density = 300, max_speed = 15, repose = 25 }
    clay = { movement = "powder", max_speed = 3, repose = 70 }
    cork = { movement = "powder", density = 30, floats = true }
    slop = { movement = "liquid", dispersion = 16 }
    thin = { movement = "liquid", density = 70, dispersion = 8, levels = true, max_speed = 6 }
    goo = { movement = "liquid", density = 140, levels = true, viscosity = 0.8 }
    fume = { movement = "gas" }
    lift = { movement = "gas", density = 1, dispersion = 6, diffuses = true }
    damp = { movement = "gas", density = 30, diffuses = true })"));
  for (std::uint64_t seed = 1; seed <= 3 * seeds(); ++seed) {
    World world = Cook(pack, seed).soup(awkward_size(seed));
    const std::vector<std::int64_t> before = world.counts();
    world.step(100);
    EXPECT_EQ(world.counts(), before) << "seed " << seed;
  }
}

TEST(Movement, SortsMoreDensitiesThanAKeyCanRank) {
  constexpr int kLiquids = 150;
  std::string toml = "[elements]\n";
  for (int i = 0; i < kLiquids; ++i) {
    toml += "l" + std::to_string(i) + " = { movement = 'liquid', density = ";
    toml += std::to_string(20 + i * 67 % kLiquids) + " }\n";
  }
  const Pack pack = value_of(Pack::parse(toml));
  World world = empty_world({3, kLiquids}, {pack});
  for (int i = 0; i < kLiquids; ++i) world.fill({0, i, 3, 1}, {static_cast<ElementId>(i + 1)});
  ASSERT_TRUE(comes_to_rest(world, 5000));
  for (int y = 0; y < kLiquids; ++y) {
    for (int x = 0; x < 3; ++x) {
      ASSERT_EQ(pack.tables().elements[world.element_at({x, y})].density, 20 + y);
    }
  }
}

}  // namespace
}  // namespace scree::test
