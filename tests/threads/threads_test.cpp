// One hash for any number of threads and any order of tasks. CI runs these under ThreadSanitizer.
#include <cstdlib>
#include <numeric>
#include <thread>

#include "rules/step.h"
#include "support/soup.h"

namespace scree::test {
namespace {

using Threads = OnEachPack;
SCREE_ON_EACH_PACK(Threads);

/// Deals the tasks out in a shuffled order. The threads share nothing while they work, so that
/// ThreadSanitizer sees any byte that two of them touch.
Executor shuffling_executor(int threads, int& calls) {
  return [threads, &calls](int count, const std::function<void(int)>& task) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin(), order.end(), std::mt19937(++calls));
    const auto work = [&](int first) {
      for (int i = first; i < count; i += threads) task(order[i]);
    };
    std::vector<std::thread> others;
    for (int i = 1; i < std::min(threads, count); ++i) others.emplace_back(work, i);
    work(0);
    for (std::thread& other : others) other.join();
  };
}

TEST_P(Threads, AnyCountAndOrderGivesOneHash) {
  const auto vectors = detail::vector_kernels();
  for (const int threads : {1, 2, 3, 8}) {
    Cook alone_cook(pack(), threads, 24);
    Cook shared_cook(pack(), threads, 24);
    World alone = alone_cook.soup({1400, 40});
    World shared = shared_cook.soup({1400, 40});
    int calls = 0;
    const detail::StepOptions options{
        .kernels = threads == 3 || vectors.empty() ? &detail::scalar_kernels() : vectors.front(),
        .executor = shuffling_executor(threads, calls),
        .least_shared_work = 0};
    detail::Stepper stepper;
    for (int round = 0; round < 4; ++round) {
      alone.step(10);
      for (int i = 0; i < 10; ++i) stepper.step(shared.grid(), options);
      ASSERT_EQ(shared.hash(), alone.hash()) << threads << " threads, round " << round;
      alone_cook.meddle(alone);
      shared_cook.meddle(shared);
    }
    EXPECT_GE(calls, 40);
  }
}

/// Every kernel, on differing numbers of threads, and last the scalar one with nothing asleep.
std::vector<detail::StepOptions> all_step_options(int& calls) {
  std::vector<detail::StepOptions> all;
  for (const detail::Kernels* kernels : detail::vector_kernels()) {
    all.push_back({.kernels = kernels,
                   .executor = shuffling_executor(static_cast<int>(all.size()) + 2, calls),
                   .least_shared_work = 0});
  }
  all.push_back({.sleep = false});
  return all;
}

/// Paints every element, over and over, at random places. Returns the hash after each round.
template <typename Step>
std::vector<std::uint64_t> soak(std::uint64_t seed, int steps, Step step) {
  constexpr int kRound = 10;
  constexpr int kStrokes = 30;
  // A prime, so that a short soak samples every family.
  constexpr int kStride = 37;
  Cook cook(standard(), seed, 0);
  World world = empty_world({1100, 30}, {standard(), seed});
  std::vector<std::uint64_t> hashes;
  for (int stroke = 0; static_cast<int>(world.steps()) < steps;) {
    for (int i = 0; i < kStrokes; ++i) {
      cook.pour(world, static_cast<ElementId>(++stroke * kStride % standard().size()));
    }
    // Some of this erases, or the world would fill up and choke.
    for (int i = 0; i < kStrokes; ++i) cook.meddle(world);
    for (int i = 0; i < kRound; ++i) step(world);
    hashes.push_back(world.hash());
  }
  return hashes;
}

std::uint64_t from_environment(const char* name, std::uint64_t usual) {
  const char* const text = std::getenv(name);
  return text != nullptr ? std::strtoull(text, nullptr, 10) : usual;
}

// scripts/checks/soak runs this for thousands of steps.
TEST(Soak, EveryElementAtRandomGivesOneHashByEveryMethod) {
  const std::uint64_t seed = from_environment("SCREE_SOAK_SEED", 1);
  const int steps = static_cast<int>(from_environment("SCREE_SOAK_STEPS", 60));
  const std::vector<std::uint64_t> expected = soak(seed, steps, [](World& world) { world.step(); });
  int calls = 0;
  for (const detail::StepOptions& options : all_step_options(calls)) {
    detail::Stepper stepper;
    EXPECT_EQ(soak(seed, steps, [&](World& world) { stepper.step(world.grid(), options); }),
              expected)
        << options.kernels->name;
  }
}

TEST(Soak, EveryMethodGivesTheSameEventsInTheSameOrder) {
  const auto events_by = [](detail::StepOptions options) {
    detail::EventCollector collector;
    options.events = &collector;
    detail::Stepper stepper;
    std::vector<Events> all;
    soak(2, 40, [&](World& world) {
      stepper.step(world.grid(), options);
      if (world.steps() % 4 == 0) all.push_back(collector.take());
    });
    return all;
  };
  const std::vector<Events> expected = events_by({});
  std::int64_t most = 0;
  for (std::size_t kind = 0; kind < kEventKinds; ++kind) {
    std::int64_t of_kind = 0;
    for (const Events& events : expected) of_kind = std::max(of_kind, events.totals[kind].count);
    EXPECT_GT(of_kind, 0) << "kind " << kind;
    most = std::max(most, of_kind);
  }
  EXPECT_GT(most, kMaxEventsOfKind);

  int calls = 0;
  std::vector<detail::StepOptions> methods = all_step_options(calls);
  methods.push_back({.executor = shuffling_executor(3, calls), .least_shared_work = 0});
  for (const detail::StepOptions& options : methods) {
    EXPECT_TRUE(events_by(options) == expected) << options.kernels->name;
  }
}

TEST_P(Threads, TheHostsExecutorAndTheDefaultOneAgree) {
  const auto hash_with = [](Execution execution) {
    World world = empty_world({1100, 220}, {pack()});
    for (const char* id : {"sand", "water", "wood", "fire"}) {
      fill(world, kEverywhere, id, {.chance = 0.1});
    }
    world.set_execution(std::move(execution));
    world.step(4);
    return world.hash();
  };
  int calls = 0;
  const std::uint64_t alone = hash_with({.threads = 1});
  EXPECT_EQ(hash_with({.executor = shuffling_executor(4, calls)}), alone);
  EXPECT_GT(calls, 0);
  EXPECT_EQ(hash_with({}), alone);
}

TEST_P(Threads, ASmallWorldWakesNone) {
  int calls = 0;
  World world = Cook(pack(), 1).soup({320, 180});
  world.set_execution({.executor = shuffling_executor(2, calls)});
  world.step(20);
  EXPECT_EQ(calls, 0);
}

TEST_P(Threads, WorldsThatShareAPackAndASnapshotRunSideBySide) {
  const Snapshot start = Cook(pack(), 5).soup({130, 50}).snapshot();
  const auto run = [&](std::uint64_t* hash) {
    World world = empty_world({1, 1}, {pack()});
    value_of(world.restore(start));
    world.step(30);
    *hash = world.hash();
  };
  std::uint64_t here = 0;
  std::uint64_t there = 1;
  std::thread other(run, &there);
  run(&here);
  other.join();
  EXPECT_EQ(here, there);
}

}  // namespace
}  // namespace scree::test
