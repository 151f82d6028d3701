// Rules that a pack draws as pictures, and the example pack that is made of them.
#include <set>

#include "rules/step.h"
#include "scree/save.h"
#include "support/soup.h"
#include "support/survey.h"

namespace scree::test {
namespace {

const Pack& automata() {
  static const Pack pack = value_of(Pack::load(SCREE_SOURCE "/examples/packs/automata.toml"));
  return pack;
}

using Places = std::set<std::pair<int, int>>;

Places places_of(const World& world, const std::string& id) {
  Places places;
  for_each_cell_of(world, id, kEverywhere, [&](Point at) { places.emplace(at.x, at.y); });
  return places;
}

Places next_generation(const Places& alive, Size size) {
  Places next;
  for (int i = 0; i < size.width * size.height; ++i) {
    const std::pair at{i % size.width, i / size.width};
    std::size_t around = 0;
    for (int j = 0; j < 9; ++j)
      around += alive.count({at.first + j % 3 - 1, at.second + j / 3 - 1});
    if (around == 3 || (around == 4 && alive.contains(at))) next.insert(at);
  }
  return next;
}

TEST(Automata, LifeIsConwaysAcrossSegmentsAndUpToTheEdges) {
  for (const Size size : {Size{131, 12}, Size{64, 9}}) {
    World world = empty_world(size, {automata()});
    fill(world, kEverywhere, "life", {.chance = 0.4});
    Places alive = places_of(world, "life");
    for (int step = 0; step < 25; ++step) {
      world.step();
      alive = next_generation(alive, size);
      ASSERT_EQ(places_of(world, "life"), alive) << step;
    }
    EXPECT_FALSE(alive.empty());
  }
}

TEST(Automata, AStillLifeSleeps) {
  World world = empty_world({20, 20}, {automata()});
  fill(world, {5, 5, 2, 2}, "life");
  EXPECT_TRUE(comes_to_rest(world, 5));
  EXPECT_EQ(count(world, "life"), 4);
}

TEST(Automata, GrainsPileEvenlyAndKeepTheirTint) {
  World world = empty_world({81, 60}, {automata()});
  fill(world, {38, 0, 5, 50}, "grain");
  world.set_tint({40, 0}, Color{1, 2, 3});
  ASSERT_TRUE(comes_to_rest(world, 600));
  EXPECT_EQ(count(world, "grain"), 250);
  EXPECT_NEAR(centre(world, "grain").x, 40, 1.5);
  const std::vector<int> heights = depths(world, "grain");
  for (std::size_t x = 1; x < heights.size(); ++x)
    EXPECT_LE(std::abs(heights[x] - heights[x - 1]), 1);
  int tinted = 0;
  for_each_cell_of(world, "grain", kEverywhere,
                   [&](Point at) { tinted += world.tint_at(at) ? 1 : 0; });
  EXPECT_EQ(tinted, 1);
}

TEST(Automata, AnElectronRunsAlongItsTrackACellAStep) {
  World world = empty_world({100, 3}, {automata()});
  fill(world, {0, 1, 100, 1}, "track");
  fill(world, {1, 1, 1, 1}, "electron_tail");
  fill(world, {2, 1, 1, 1}, "electron");
  world.step(80);
  EXPECT_EQ(places_of(world, "electron"), (Places{{82, 1}}));
  ASSERT_TRUE(comes_to_rest(world, 30));
  EXPECT_EQ(count(world, "track"), 100);
}

TEST(Automata, TheAntIsLangtonsAllTheWayToItsHighway) {
  constexpr int kMoves = 10'600;
  World world = empty_world({128, 100}, {automata()});
  Point at{64, 50};
  fill(world, {at.x, at.y, 1, 1}, "ant");
  world.step(1 + kMoves);
  Places trail;
  Point way{0, -1};
  for (int move = 0; move < kMoves; ++move) {
    const bool was_clear = trail.emplace(at.x, at.y).second;
    if (!was_clear) trail.erase({at.x, at.y});
    way = was_clear ? Point{-way.y, way.x} : Point{way.y, -way.x};
    at = {at.x + way.x, at.y + way.y};
  }
  Places found = places_of(world, "trail");
  for (const char* id : {"ant_on_trail", "ant_tail_on_trail"}) found.merge(places_of(world, id));
  EXPECT_EQ(found, trail);
}

TEST(Automata, AFlakeGrowsAlikeOnAllSides) {
  World world = empty_world({61, 61}, {automata()});
  fill(world, {30, 30, 1, 1}, "flake");
  world.step(20);
  EXPECT_EQ(extent(world, "flake"), (Rect{10, 10, 41, 41}));
  const Places flake = places_of(world, "flake");
  EXPECT_LT(flake.size(), 41U * 41 / 2);
  for (const auto& [x, y] : flake) EXPECT_TRUE(flake.contains({60 - y, x}));
}

Pack standard_with(const std::string& rules) {
  return value_of(Pack::parse("edition = 2\nextends = 'standard'\nelements.own.rules = " + rules));
}

TEST(LocalRule, WaitsAsleepForItsTemperature) {
  World world = empty_world({9, 1}, {value_of(Pack::parse(R"([elements]
      own = { conductivity = 100, rules = { before = "@", after = ".", above = 50 } }
      rod = { conductivity = 100 }
      stove = { conductivity = 100, temperature = 400, holds_temperature = true })"))});
  fill(world, {0, 0, 8, 1}, "rod");
  fill(world, {0, 0, 1, 1}, "own");
  ASSERT_TRUE(comes_to_rest(world, 5));
  fill(world, {3, 0, 1, 1}, "stove");
  EXPECT_TRUE(step_until(world, 600, [&] { return count(world, "own") == 0; }));
}

TEST(LocalRule, HasItsChanceOnceHoweverManyWaysItFits) {
  World world = empty_world(
      {300, 30}, {standard_with("{ before = '@.', after = '@@', turns = true, chance = 0.25 }")});
  for (int i = 0; i < 1000; ++i) fill(world, {i % 100 * 3 + 1, i / 100 * 3 + 1, 1, 1}, "own");
  world.step();
  EXPECT_NEAR(count(world, "own"), 1250, 45);
}

TEST(LocalRule, CopiesWhatAMarkStoodForAndNothingBeyondTheWorld) {
  World world = empty_world(
      {4, 2}, {standard_with("{ before = 'M@.', after = '**m', where.M = 'tag:metal' }")});
  world.set_solids(Solids::kStay);
  fill(world, {0, 0, 1, 1}, "iron");
  fill(world, {1, 0, 1, 1}, "own");
  fill(world, {2, 1, 1, 1}, "copper");
  fill(world, {3, 1, 1, 1}, "own");
  world.step(3);
  EXPECT_EQ(places_of(world, "iron"), (Places{{0, 0}, {2, 0}}));
  EXPECT_EQ(count(world, "copper"), 1);
}

TEST(LocalRule, ThatIsMistakenSaysHow) {
  const std::pair<const char*, const char*> cases[]{
      {"before = '@', after = '..'", "the same size"},
      {"before = '@. .', after = '.. .'", "all of the same"},
      {"before = '@...', after = '....'", "1 to 3 marks"},
      {"before = '', after = ''", "1 to 3 rows"},
      {"before = '@é', after = '..'", "may hold only"},
      {"before = '@', after = '*'", "no different"},
      {"before = '@w', after = '..'", "say what w stands for"},
      {"before = '@', after = '?'", "could be several"},
      {"before = '.', after = '@'", "needs its own element"},
      {"before = '.', after = '@', neighbours = [0, 1]", "needs its own element"},
      {"before = '@', after = '.', neighbours = 9", "from 0 to 8"},
      {"before = '@', after = '.', where.ab = 'a'", "cannot be a mark"},
      {"before = '@'", "after"}};
  for (const auto& [keys, cause] : cases)
    EXPECT_THAT(error_of(Pack::parse(join({"elements.b = {}\nelements.a.rules = { ", keys, " }"}))),
                testing::HasSubstr(cause))
        << keys;
  std::string many;
  for (int i = 0; i < 257; ++i) many += "[[elements.a.rules]]\nbefore = '@'\nafter = '.'\n";
  EXPECT_THAT(error_of(Pack::parse(many)), testing::HasSubstr("the limit is 256"));
}

TEST(LocalRules, GiveOneHashAwakeOrAsleepWithOrWithoutVectorsAndAfterASave) {
  const Pack meddling = standard_with(R"([
      { before = '@? !*', after = '?@ **', turns = true, mirrors = true, chance = 0.3 },
      { before = '*w* *@* *.*', after = '*.* **@ *w*', where.w = ['tag:liquid', 'tag:powder'] },
      { before = '@', after = 'f', where.f = 'fire', above = 100 }])");
  for (std::uint64_t seed = 1; seed <= 2 * seeds(); ++seed) {
    const Pack& pack = seed % 2 == 0 ? meddling : automata();
    World world = Cook(pack, seed).soup({150, 24});
    if (pack.find("own")) fill(world, kEverywhere, "own", {.chance = 0.02});
    world.step(10);
    World other = value_of(open_scene(save(world))).world;
    detail::Stepper stepper;
    for (int step = 0; step < 30; ++step)
      stepper.step(other.grid(), {.kernels = &detail::scalar_kernels(), .sleep = false});
    world.step(30);
    EXPECT_EQ(world.hash(), other.hash()) << seed;
  }
}

}  // namespace
}  // namespace scree::test
