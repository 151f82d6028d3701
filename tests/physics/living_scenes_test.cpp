// The gallery's scenes of life and cooking do what they say.
#include <numeric>

#include "physics/apparatus.h"

namespace scree::test {
namespace {

TEST(Village, SheltersFromItsShowerAndThenThrives) {
  World world = scene("village");
  const int people = count(world, "human");
  world.step(900);
  EXPECT_GE(count(world, "human", {55, 86, 36, 14}) + count(world, "human", {129, 86, 32, 14}),
            people - 1);
  world.step(3000);
  EXPECT_GE(count(world, "human"), people);
  for (const char* id :
       {"hero", "cow", "hen", "bee", "fish", "bird", "tree_leaf", "wheat_ear", "flower"})
    EXPECT_GT(count(world, id), 0) << id;
  const int before = extent(world, "hero").x;
  world.steer({1, 0});
  world.step(60);
  EXPECT_GT(extent(world, "hero").x, before + 10);
}

TEST(Terrarium, KeepsAllThreeForTenMinutesAsTheyRiseAndFallInTurn) {
  World world = scene("terrarium");
  std::array<std::vector<int>, 3> counts;
  for (int look = 0; look < 60; ++look) {
    world.step(600);
    counts[0].push_back(count(world, "tall_grass"));
    counts[1].push_back(count(world, "beetle"));
    counts[2].push_back(count(world, "frog"));
  }
  EXPECT_NE(world.grid().space_at({130, 40}), nullptr) << "it is sealed";
  for (const std::vector<int>& series : counts) {
    const auto [least, most] = std::minmax_element(series.begin() + 10, series.end());
    EXPECT_GT(*least, 0);
    EXPECT_GT(*most, *least * 3 / 2);
  }
  // Frogs gain while there are many beetles, and beetles lose while there are many frogs.
  const auto pull = [&](const std::vector<int>& cause, const std::vector<int>& effect) {
    const double mean = std::accumulate(cause.begin(), cause.end(), 0.0) / 60;
    double sum = 0;
    for (std::size_t i = 2; i + 2 < cause.size(); ++i)
      sum += (cause[i] - mean) * (effect[i + 2] - effect[i - 2]);
    return sum;
  };
  EXPECT_GT(pull(counts[1], counts[2]), 0);
  EXPECT_LT(pull(counts[2], counts[1]), 0);
}

TEST(Terrarium, DiesWithoutItsLampsAndIsGrazedBareWithoutItsFrogs) {
  World dark = scene("terrarium");
  fill(dark, {124, 15, 8, 5}, "switch");
  EXPECT_TRUE(runs_out(dark, "beetle", 8000));
  World world = scene("terrarium");
  for_each_cell_of(world, "frog", kEverywhere, [&](Point at) { world.paint(at, {}); });
  world.step(8000);
  EXPECT_LT(count(world, "tall_grass"), count(world, "beetle"));
}

TEST(AntFarm, GetsANestThatWaterRunsInto) {
  World world = scene("ant-farm");
  world.step(6000);
  const Rect deep{4, 38, 152, 48};
  const int hollow = count(world, "empty", deep);
  EXPECT_GT(hollow, 50);
  fill(world, {30, 12, 100, 8}, "water");
  world.step(900);
  EXPECT_LT(count(world, "empty", deep), hollow);
}

TEST(Bakery, BakesPopsMeltsAndBrews) {
  World world = scene("bakery");
  const int dough = count(world, "dough");
  world.step(900);
  EXPECT_GT(count(world, "bread") + count(world, "toast"), dough * 3 / 2);
  EXPECT_GT(count(world, "cake"), 100);
  EXPECT_GT(count(world, "popcorn"), 150);
  EXPECT_GT(count(world, "coffee"), 30);
  EXPECT_GT(count(world, "chocolate", {148, 70, 22, 14}) +
                count(world, "melted_chocolate", {148, 70, 22, 14}),
            20);
  fill(world, {226, 60, 10, 6}, "water");
  EXPECT_TRUE(step_until(world, 300, [&] {
    return count(world, "dough", {210, 60, 44, 24}) > 30;
  }));
}

}  // namespace
}  // namespace scree::test
