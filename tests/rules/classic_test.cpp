// The classic rules, one at a time, on worlds small enough to draw.
#include <set>

#include "grid/grid.h"
#include "rules/either.h"

namespace scree::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

using Classic = OnBoth;
INSTANTIATE_TEST_SUITE_P(, Classic, testing::Values(Algorithm::kEngine, Algorithm::kReference),
                         testing::PrintToStringParamName());

// The pictures are laid out by hand.
// clang-format off

TEST_P(Classic, TheBorderIsAWall) {
  EXPECT_THAT(outcomes({"g", ".", "w", "s"}, 20, laboratory()),
              ElementsAre(Shows({"g", ".", "w", "s"})));
  EXPECT_THAT(outcomes({"wsw"}, 20), ElementsAre(Shows({"wsw"})));
}

TEST_P(Classic, ABlockFallsWholeOneCellAStep) {
  EXPECT_THAT(outcomes({".sws.",
                        ".wsw.",
                        ".sss.",
                        ".....",
                        "....."}, 2),
              ElementsAre(Shows({".....",
                                 ".....",
                                 ".sws.",
                                 ".wsw.",
                                 ".sss."})));
}

TEST_P(Classic, AGrainThatHasToppledDoesNotAlsoFall) {
  EXPECT_THAT(outcomes({"s.", "#.", "..", ".."}), ElementsAre(Shows({"..", "#s", "..", ".."})));
}

TEST_P(Classic, ADropThatHasFallenDoesNotAlsoSlide) {
  EXPECT_THAT(outcomes({"..w..", "....."}), ElementsAre(Shows({".....", "..w.."})));
}

TEST_P(Classic, AGasRisesOneRowAStep) {
  EXPECT_THAT(outcomes({".", ".", ".", "~"}), ElementsAre(Shows({".", ".", "~", "."})));
}

TEST_P(Classic, FixedCellsNeverMove) {
  EXPECT_THAT(outcomes({"#.T", "...", "..."}, 50), ElementsAre(Shows({"#.T", "...", "..."})));
}

TEST_P(Classic, PowderGoesStraightDownIfItCan) {
  EXPECT_THAT(outcomes({".s.", "..."}), ElementsAre(Shows({"...", ".s."})));
}

TEST_P(Classic, PowderRollsOffAPeakToEitherSide) {
  EXPECT_THAT(outcomes({".s.", ".#."}),
              UnorderedElementsAre(Shows({"...", "s#."}), Shows({"...", ".#s"})));
}

TEST_P(Classic, PowderTakesTheOnlyOpenSide) {
  EXPECT_THAT(outcomes({".s.", "##."}), ElementsAre(Shows({"...", "##s"})));
  EXPECT_THAT(outcomes({".s.", ".##"}), ElementsAre(Shows({"...", "s##"})));
}

TEST_P(Classic, PowderRestsOnThreeCells) {
  EXPECT_THAT(outcomes({"..s..", ".###."}, 20), ElementsAre(Shows({"..s..", ".###."})));
}

TEST_P(Classic, TwoGrainsDoNotShareAHole) {
  EXPECT_THAT(outcomes({"s.s", "#.#"}),
              UnorderedElementsAre(Shows({"..s", "#s#"}), Shows({"s..", "#s#"})));
}

TEST_P(Classic, LiquidGoesDownBeforeItSlides) {
  EXPECT_THAT(outcomes({"..w..", "###.#"}), ElementsAre(Shows({".....", "###w#"})));
}

TEST_P(Classic, LiquidSlidesByItsDispersion) {
  EXPECT_THAT(outcomes({".......w......."}),
              UnorderedElementsAre(Shows({"..w............"}), Shows({"............w.."})));
}

TEST_P(Classic, LiquidStopsAtTheFirstObstacle) {
  EXPECT_THAT(outcomes({"#w..#..."}), ElementsAre(Shows({"#..w#..."})));
  EXPECT_THAT(outcomes({"..s.w#.."}), ElementsAre(Shows({"..sw.#.."})));
}

TEST_P(Classic, GasWobblesAsItRises) {
  EXPECT_THAT(outcomes({".....", "..~.."}),
              UnorderedElementsAre(Shows({".~...", "....."}), Shows({"..~..", "....."}),
                                   Shows({"...~.", "....."})));
}

TEST_P(Classic, GasRollsRoundALedgeAndSlidesUnderARoof) {
  EXPECT_THAT(outcomes({"##.", ".~."}), ElementsAre(Shows({"##~", "..."})));
  EXPECT_THAT(outcomes({"...~..."}), UnorderedElementsAre(Shows({".~....."}), Shows({".....~."})));
}

TEST_P(Classic, GasEntersEmptyCellsOnly) {
  EXPECT_THAT(outcomes({"g", "~"}, 10, laboratory()), ElementsAre(Shows({"g", "~"})));
  EXPECT_THAT(outcomes({"~", "g"}, 10, laboratory()), ElementsAre(Shows({"~", "g"})));
  EXPECT_THAT(outcomes({"~g"}, 10, laboratory()), ElementsAre(Shows({"~g"})));
}

TEST_P(Classic, HeavyTradesPlacesWithALighterFluid) {
  EXPECT_THAT(outcomes({"s", "w"}), ElementsAre(Shows({"w", "s"})));
  EXPECT_THAT(outcomes({"s", "~"}), ElementsAre(Shows({"~", "s"})));
  EXPECT_THAT(outcomes({"w", "~"}), ElementsAre(Shows({"~", "w"})));
  EXPECT_THAT(outcomes({"w", "o"}, 1, laboratory()), ElementsAre(Shows({"o", "w"})));
}

TEST_P(Classic, NothingElseIsPushed) {
  const Pack pack = classic_with(R"(
    [elements]
    a = { movement = "powder", density = 10 }
    b = { movement = "liquid", density = 100 }
    c = { movement = "none", density = 1 })");
  for (const std::vector<std::string>& rows : std::vector<std::vector<std::string>>{
           {"s", "a"}, {"w", "a"}, {"a", "w"}, {"w", "b"}, {"b", "w"}, {"s", "c"}}) {
    EXPECT_THAT(outcomes(rows, 5, pack), ElementsAre(Shows(rows)));
  }
}

TEST_P(Classic, WaterClimbsAStreamOfSandOneCellAStep) {
  EXPECT_THAT(outcomes({"s", "s", "s", "s", "w"}), ElementsAre(Shows({"s", "s", "s", "w", "s"})));
  EXPECT_THAT(outcomes({"s", "s", "s", "s", "w"}, 3),
              ElementsAre(Shows({"s", "w", "s", "s", "s"})));
}

TEST_P(Classic, EmissionFillsOnlyTheEmptyCellAbove) {
  const Pack pack = classic_with("[elements]\na = { emits = 'stone', emit_chance = 1 }");
  EXPECT_THAT(outcomes({"a..T", ".a.a", "...."}, 3, pack),
              ElementsAre(Shows({"a#.T", ".a.a", "...."})));
}

TEST_P(Classic, FireReachesItsEightNeighboursAndNoFurtherInAStep) {
  const Pack pack = classic_with(R"(
    [elements]
    a = { flammability = 1, burns_into = "b" }
    b = { burning = true })");
  EXPECT_THAT(outcomes({"aaaaa",
                        "aaaaa",
                        "aabaa",
                        "aaaaa",
                        "aaaaa"}, 1, pack),
              ElementsAre(Shows({"aaaaa",
                                 "abbba",
                                 "abbba",
                                 "abbba",
                                 "aaaaa"})));
}

// clang-format on

TEST_P(Classic, WaterOnAnySidePutsAnEmberOutAtOnce) {
  for (int side = 0; side < 9; ++side) {
    std::vector<std::string> rows{"###", "#e#", "###"};
    if (side == 4) continue;
    rows[side / 3][side % 3] = 'w';
    Either world = start(rows);
    world.step();
    EXPECT_EQ(count(world, "ember"), 0) << side;
    EXPECT_EQ(count(world, "smoke"), 1) << side;
  }
  EXPECT_THAT(outcomes({"e#w"}, 10), ElementsAre(Shows({"e#w"})));
}

TEST_P(Classic, LifeIsDrawnFromItsRangeAndEndsInTheDecayProduct) {
  const Pack pack = classic_with("[elements]\na = { lifetime = [3, 6], decays_into = 'stone' }");
  Either world = start({std::string(400, 'a')}, {pack});
  world.step(2);
  for (const int left : {400, 300, 200, 100, 0}) {
    EXPECT_NEAR(count(world, "a"), left, left % 400 == 0 ? 0 : 40);
    EXPECT_EQ(count(world, "a") + count(world, "stone"), 400);
    world.step();
  }
}

TEST_P(Classic, FireFadesToSmokeAndSmokeToNothing) {
  Either world = start({std::string(100, 'f')});
  world.step(14);
  EXPECT_EQ(count(world, "fire"), 100);
  world.step(45 - 14);
  EXPECT_EQ(count(world, "smoke"), 100);
  world.step(120);
  EXPECT_EQ(count(world, "empty"), 100);
}

TEST_P(Classic, WoodCatchesWithItsChanceFromEachFlame) {
  World scene = empty_world({6000, 2});
  fill(scene, {0, 0, 6000, 1}, "wood");
  fill(scene, {0, 1, 6000, 1}, "fire");
  Either world = start(std::move(scene));
  world.step();
  const double spared = 1 - 8 / 256.0;
  EXPECT_NEAR(count(world, "ember"), 6000 * (1 - spared * spared * spared), 80);
}

TEST_P(Classic, EmbersEmitFireWithTheirChance) {
  Either world = start({std::string(6000, '.'), std::string(6000, 'e')});
  world.step();
  EXPECT_NEAR(count(world, "fire"), 6000 * 24 / 256.0, 80);
}

TEST_P(Classic, AForestBurnsToNothing) {
  World scene = empty_world({24, 16});
  fill(scene, {0, 8, 24, 6}, "wood");
  fill(scene, {0, 14, 24, 2}, "fire");
  Either world = start(std::move(scene));
  world.step(900);
  EXPECT_EQ(count(world, "empty"), 24 * 16);
}

TEST_P(Classic, OilFromAPackFloatsOnWaterAndBurns) {
  Either world = start({"wwww", "wwww", "oooo", "oooo"}, {laboratory()});
  world.step(30);
  EXPECT_THAT(picture(world), Shows({"oooo", "oooo", "wwww", "wwww"}));
  Either lit = start({"e", "o"}, {laboratory()});
  lit.step(50);
  EXPECT_THAT(picture(lit), Shows({"e", "e"}));
}

TEST(Stricter, ADiagonalWallHoldsPowderLiquidAndGas) {
  // It is long enough to cross the edges of segments and of strips.
  constexpr int kSide = 300;
  for (const bool mirrored : {false, true}) {
    World world = empty_world({kSide, kSide}, {laboratory()});
    const auto column = [&](int x) { return mirrored ? kSide - 1 - x : x; };
    for (int i = 0; i < kSide; ++i) {
      fill(world, {column(i), i, 1, 1}, "stone");
      fill(world, {column(i), i - 2, 1, 2}, i % 2 == 0 ? "sand" : "water");
      fill(world, {column(i), i + 1, 1, 2}, "g");
    }
    world.step(60);
    for (const char* id : {"sand", "water", "g"}) {
      for_each_cell_of(world, id, kEverywhere, [&](Point at) {
        EXPECT_EQ(at.y > column(at.x), id[0] == 'g') << id << " at " << at.x << ',' << at.y;
      });
    }
  }
}

TEST(Stricter, NoStepIsSpecial) {
  for (const std::uint64_t wrap : {1ULL << 8, 1ULL << 16, 1ULL << 32}) {
    for (std::uint64_t rest = 1; rest <= 4; ++rest) {
      World world = draw({"s#.", "###", ".#.", ".##", "w#g"}, {laboratory()});
      world.step();
      world.grid().clock.steps = wrap - rest;
      world.step(2);
      fill(world, {0, 1, 1, 1}, "empty");
      fill(world, {2, 1, 1, 3}, "empty");
      world.step(4);
      EXPECT_THAT(picture(world), Shows({".#g", ".#.", ".#.", "w#.", "s#."})) << wrap - rest;
    }
  }
}

TEST(Stricter, AGrainThatHasLainForAnyTimeFallsAtOnce) {
  for (const int steps : {254, 255, 256, 257, 512, 65535, 65536}) {
    World world = draw({"s", ".", "#"});
    world.step(steps);
    fill(world, {0, 2, 1, 1}, "empty");
    world.step();
    EXPECT_THAT(picture(world), Shows({".", ".", "s"})) << steps;
  }
}

TEST(Shade, IsRolledAtCreationAndTravelsWithTheGrain) {
  World world = empty_world({200, 10});
  fill(world, {0, 0, 200, 1}, "sand");
  const auto shades = [&](int y) {
    std::vector<int> row(200);
    for (int x = 0; x < 200; ++x) row[x] = detail::shade_of(world.grid().cells(y)[x]);
    return row;
  };
  const std::vector<int> before = shades(0);
  EXPECT_EQ(std::set(before.begin(), before.end()).size(), detail::kShades);
  world.step(9);
  EXPECT_EQ(shades(9), before);
}

TEST_P(Classic, MovesAreTheSameAtEveryColumn) {
  // The engine works 64 cells at a time, so each rule has a case that crosses an edge.
  for (const int x : {62, 63, 64, 65, 255, 256}) {
    for (const int side : {-1, 1}) {
      World scene = empty_world({330, 8}, {laboratory(), static_cast<std::uint64_t>(x)});
      for (const int y : {1, 2, 5, 7}) fill(scene, {0, y, 330, 1}, "stone");
      fill(scene, {x, 0, 1, 1}, "sand");
      fill(scene, {x + side, 1, 1, 1}, "empty");
      fill(scene, {x, 4, 1, 1}, "g");
      fill(scene, {0, 3, 330, 1}, "x");
      fill(scene, {x + side, 3, 1, 1}, "empty");
      fill(scene, {x, 6, 1, 1}, "water");
      fill(scene, {x - side, 6, 1, 1}, "y");
      Either world = start(std::move(scene));
      world.step();
      EXPECT_EQ(extent(world, "sand"), (Rect{x + side, 1, 1, 1})) << x << ' ' << side;
      EXPECT_EQ(extent(world, "g"), (Rect{x + side, 3, 1, 1})) << x << ' ' << side;
      EXPECT_EQ(extent(world, "water"), (Rect{x + 5 * side, 6, 1, 1})) << x << ' ' << side;
    }
  }
}

TEST_P(Classic, NoGasInACloudRisesTwice) {
  World scene = empty_world({300, 30}, {laboratory()});
  fill(scene, {0, 20, 300, 10}, "g", {.chance = 0.5});
  fill(scene, {0, 10, 300, 20}, "water", {.chance = 0.2});
  Either world = start(std::move(scene));
  for (int step = 0; step < 15; ++step) {
    // If each rises a row at most, no more can be above a line than were above the next one down.
    std::vector<int> most_above(30);
    for (int y = 0; y < 30; ++y) most_above[y] = count(world, "g", {0, y, 300, 1});
    world.step();
    int before = most_above[0];
    int after = 0;
    for (int y = 1; y < 30; ++y) {
      before += most_above[y];
      after += count(world, "g", {0, y - 1, 300, 1});
      ASSERT_LE(after, before) << "row " << y << " at step " << step;
    }
  }
}

}  // namespace
}  // namespace scree::test
