#include <gtest/gtest.h>
#include <scree/save.h>

#include "digger/game.h"
#include "digger/level.h"
#include "support/results.h"

namespace digger {
namespace {

Game standing_at(int x) {
  Game game(scree::test::value_of(scree::open_scene(kLevel)).world, {x, 10});
  for (int frame = 0; frame < 90; ++frame) game.update({});
  return game;
}

void hold(Game& game, const Controls& controls, int frames) {
  for (int frame = 0; frame < frames; ++frame) game.update(controls);
}

std::int64_t count(const Game& game, std::string_view id) {
  return game.world().counts()[game.world().pack().find(id).value()];
}

TEST(Digger, WalksOverTheDuneAndThroughThePondAndLosesNothing) {
  Game game = standing_at(16);
  EXPECT_EQ(game.miner().bottom(), 40);
  const std::vector<std::int64_t> before = game.world().counts();
  hold(game, {.across = 1}, 500);
  EXPECT_EQ(game.miner().right(), game.world().size().width);
  EXPECT_EQ(game.world().counts(), before);
}

TEST(Digger, JumpsAndLands) {
  Game game = standing_at(16);
  hold(game, {.up = true}, 16);
  EXPECT_LT(game.miner().bottom(), 35);
  hold(game, {}, 60);
  EXPECT_EQ(game.miner().bottom(), 40);
}

TEST(Digger, DigsDownToGoldAsSandPoursInBehindAndStopsAtStone) {
  Game game = standing_at(24);
  const std::int64_t gold = game.gold_left();
  const std::int64_t stone = count(game, "stone");
  hold(game, {.down = true, .dig = true}, 200);
  hold(game, {}, 200);
  EXPECT_LT(game.gold_left(), gold);
  EXPECT_EQ(count(game, "stone"), stone);
  EXPECT_GT(game.miner().bottom(), 100);
  EXPECT_EQ(game.world().element_at({game.miner().x + 1, game.miner().y - 1}),
            game.world().pack().find("sand"));
}

TEST(Digger, DigsSlantwiseDownAndBackUpToTheSurface) {
  Game game = standing_at(4);
  hold(game, {.across = 1, .down = true, .dig = true}, 80);
  EXPECT_GT(game.miner().y, 65);
  hold(game, {.across = -1, .up = true, .dig = true}, 160);
  EXPECT_LT(game.miner().y, 55);
}

}  // namespace
}  // namespace digger
