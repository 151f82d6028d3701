#include <gtest/gtest.h>

#include <algorithm>

#include "digger/picture.h"
#include "digger/sound.h"

namespace digger {
namespace {

void hold(Game& game, Controls controls, scree::Position way, int frames) {
  for (int frame = 0; frame < frames; ++frame) {
    controls.aim = {game.wand().x + way.x, game.wand().y + way.y};
    game.update(controls);
  }
}

/// A room of earth around the miner, on the surface.
Game in_a_room() {
  Game game(1);
  game.cave.world.fill({80, 0, 100, 70}, {game.cave.find("earth")});
  game.cave.world.fill({90, 20, 80, 40}, {scree::kEmpty});
  hold(game, {}, {}, 30);
  return game;
}

TEST(Digger, WalksAndFliesUntilTheLiftRunsOut) {
  Game game = in_a_room();
  EXPECT_EQ(game.miner.box.bottom(), 60);
  hold(game, {.across = 1, .rise = true}, {}, 80);
  EXPECT_EQ(game.miner.box, (scree::Rect{166, 20, 4, 7}));
  hold(game, {.rise = true}, {}, 56);
  EXPECT_GT(game.miner.box.y, 40);
}

TEST(Digger, DigsABoulderFreeAndIsHurtAsItFalls) {
  Game game = in_a_room();
  game.cave.world.fill({124, 16, 12, 3}, {game.cave.find("earth")});
  game.cave.world.fill({128, 20, 4, 4}, {game.cave.find("earth")});
  game.cave.world.fill({124, 24, 12, 8}, {game.cave.find("rock")});
  hold(game, {}, {}, 30);
  const scree::Rect under = game.miner.box;
  game.miner.box = {110, 21, 4, 7};
  for (int frame = 0; frame < 9; ++frame)
    game.update({.rise = true, .dig = true, .aim = {130, 21}});
  game.miner.box = under;
  hold(game, {}, {}, 60);
  EXPECT_EQ(game.cave.world.element_at({130, 57}), game.cave.find("rock"));
  EXPECT_LT(game.miner.health, Miner::kFull);
}

TEST(Digger, TakesGemsAndIsHeardToBlast) {
  Game game = in_a_room();
  Sound sound;
  game.cave.world.fill({135, 55, 5, 5}, {game.cave.find("gem")});
  hold(game, {.across = 1}, {}, 30);
  EXPECT_EQ(game.miner.gems, 25);
  EXPECT_EQ(game.miner.blasts, 4);
  hold(game, {.blast = true}, {-1, 0}, 1);
  EXPECT_EQ(game.miner.blasts, 3);
  const Sound::Samples samples = sound.play(game);
  EXPECT_GT(std::ranges::max(samples), 0.2);
  EXPECT_LT(std::ranges::max(samples), 1);
  hold(game, {}, {}, 1);
  EXPECT_NE(game.cave.world.element_at({86, 56}), game.cave.find("earth"));
}

TEST(Digger, GoesOnDownAndFindsAllAsItWasLeftOnTheWayBack) {
  Cave cave(3);
  cave.world.fill({10, 5, 3, 3}, {.element = cave.find("wall")});
  cave.world.set_tint({11, 6}, scree::Color{1, 2, 3});
  for (int band = 0; band < 20; ++band) {
    EXPECT_EQ(cave.follow(Cave::kBands * Cave::kBandHeight), -Cave::kBandHeight);
    cave.world.step(2);
  }
  EXPECT_GT(cave.world.counts()[cave.find("lava")], 0);
  while (cave.follow(0) != 0) cave.world.step(2);
  EXPECT_EQ(cave.world.tint_at({11, 6}), (scree::Color{1, 2, 3}));
}

}  // namespace
}  // namespace digger
