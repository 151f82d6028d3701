#include "history/history.h"

#include "editor/tools/shapes.h"

#include <random>

#include "editor/player.h"

namespace scree::editor {
namespace {

constexpr int kStill = Timeline::kStillTicks;

void seek(Player& player, int position) { player.run("seek", std::to_string(position)); }

TEST(Undo, ReturnsToTheMomentBeforeTheEditAndRedoToTheOneItLeft) {
  Player player;
  player.box("sand", {10, 0}, {20, 10});
  player.frames(7);
  const std::uint64_t before = player.world().hash();
  player.take("water", 5);
  player.point(PointerAction::kDown, {40, 5});
  player.frames(9);
  player.point(PointerAction::kUp, {50, 5});
  player.frames(9);
  const std::uint64_t after = player.world().hash();

  player.press("KeyZ", "z", kControl);
  EXPECT_EQ(player.world().hash(), before);
  player.frames(5);
  player.press("KeyY", "y", kControl);
  EXPECT_EQ(player.world().hash(), after);
}

TEST(Undo, GoesAHundredDeepAndThroughClear) {
  Player player({.size = {320, 180}});
  std::vector<std::uint64_t> hashes;
  player.take("sand", 9);
  for (int edit = 0; edit < 120; ++edit) {
    hashes.push_back(player.world().hash());
    edit % 50 == 49 ? player.run("clear") : player.click({edit * 2, 20});
    player.frames(2);
  }
  const std::uint64_t last = player.world().hash();
  for (; !hashes.empty(); hashes.pop_back()) {
    player.run("undo");
    ASSERT_EQ(player.world().hash(), hashes.back());
  }
  for (int edit = 0; edit < 120; ++edit) player.run("redo");
  EXPECT_EQ(player.world().hash(), last);
}

TEST(Undo, IgnoresAClickBesideTheWorldAndANewEditEndsRedo) {
  Player player;
  player.click({5, 5});
  player.click({-30, 5});
  player.run("undo");
  EXPECT_EQ(player.count("sand"), 0);
  player.box("stone", {0, 0}, {1, 1});
  player.run("redo");
  EXPECT_EQ(player.count("sand"), 0);
  EXPECT_EQ(player.count("stone"), 4);
}

/// Does something that a player might, chosen by `random`.
void meddle(Player& player, std::mt19937& random, const std::function<void()>& look) {
  const auto one_of = [&](const Lines& ids) { return ids[random() % ids.size()]; };
  const auto somewhere = [&] {
    return Point{static_cast<int>(random() % 70), static_cast<int>(random() % 40)};
  };
  if (random() % 4 == 0) {
    return player.run(
        one_of({"undo", "undo", "redo", "copy", "paste", "rotate", "workshop_add", "clear"}));
  }
  player.point(PointerAction::kUp, somewhere());
  look();
  player.take(one_of(player.listed(List::kFound)), static_cast<int>(random() % 9) + 1);
  if (random() % 2 == 0) player.run(one_of(player.listed(List::kTools)));
  player.point(PointerAction::kDown, somewhere());
  player.point(PointerAction::kMove, somewhere());
}

TEST(Rewind, ReachesEveryStepExactlyWhateverWasDone) {
  for (unsigned seed = 1; seed <= 4; ++seed) {
    std::mt19937 random(seed);
    Player player;
    std::map<int, std::uint64_t> hashes;
    const auto look = [&] { hashes[player.readout().timeline_position] = player.world().hash(); };
    for (int tick = 0; tick < 400; ++tick) {
      player.run("step");
      for (look(); random() % 4 == 0; look()) meddle(player, random, look);
    }
    ASSERT_GT(hashes.size(), 200);
    for (int visit = 0; visit < 300; ++visit) {
      const auto& [position, hash] =
          *std::next(hashes.begin(), static_cast<int>(random() % hashes.size()));
      seek(player, position);
      ASSERT_EQ(player.world().hash(), hash) << "seed " << seed << ", position " << position;
    }
  }
}

TEST(Rewind, ReplaysAHeldBrush) {
  Player player;
  player.take("sand", 3);
  player.run("tool_spray");
  player.point(PointerAction::kDown, {30, 2});
  player.frames(20);
  player.point(PointerAction::kUp, {30, 2});
  player.frames(5);
  const std::uint64_t hash = player.world().hash();
  const int position = player.readout().timeline_position;
  player.frames(20);
  seek(player, position);
  EXPECT_EQ(player.world().hash(), hash);
}

TEST(Rewind, UnburnsThirtySecondsOfForestAndGoesOnExactly) {
  Player player({.size = {320, 180}});
  player.box("wood", {0, 100}, {319, 179});
  player.box("ember", {0, 179}, {3, 179});
  const std::int64_t wood = player.count("wood");
  player.frames(31 * 60);
  ASSERT_LT(player.count("wood"), wood / 2);
  ASSERT_EQ(player.readout().timeline_length, 2 * kStill + 31 * 60);
  const std::uint64_t burnt = player.world().hash();

  seek(player, 2 * kStill);
  EXPECT_EQ(player.count("wood"), wood);
  EXPECT_TRUE(player.readout().paused);
  seek(player, 2 * kStill + 31 * 60 - 77);
  player.run("pause");
  player.frames(77);
  EXPECT_EQ(player.world().hash(), burnt);
}

TEST(Rewind, GoingOnDropsTheFutureButUndoBringsItBack) {
  Player player;
  player.box("fire", {0, 20}, {63, 35});
  player.frames(20);
  player.box("stone", {0, 0}, {5, 5});
  player.frames(20);
  const std::uint64_t present = player.world().hash();
  seek(player, kStill + 10);
  player.run("step");
  player.run("step_back");
  EXPECT_EQ(player.readout().timeline_length, kStill + 41);

  player.run("pause");
  player.frames(20);
  EXPECT_EQ(player.readout().timeline_length, kStill + 30);
  EXPECT_EQ(player.count("stone"), 0);
  player.run("undo");
  EXPECT_EQ(player.world().hash(), present);
}

TEST(Rewind, StillReachesWhatHappenedBeforeALongRest) {
  Player player;
  player.box("sand", {5, 0}, {5, 0});
  player.frames(3000, 0.05);
  const std::uint64_t present = player.world().hash();
  seek(player, kStill);
  EXPECT_EQ(player.at({5, 0}), "sand");
  seek(player, 9999);
  EXPECT_EQ(player.world().hash(), present);
}

TEST(Rewind, HasTheHouseUnlitWhetherItWasDrawnPausedOrAtRest) {
  for (const bool paused : {true, false}) {
    Player player;
    if (paused) player.run("pause");
    for (const int x : {10, 20, 30}) {
      player.box("wood", {x, 20}, {x + 9, 35});
      player.frames(60);
    }
    const Lines house = player.picture(bounds_of(player.world()));
    player.box("ember", {10, 35}, {39, 35});
    if (paused) player.run("pause");
    player.frames(400);
    ASSERT_LT(player.count("wood"), 400);

    int unlit = 0;
    for (int position = 0; position <= player.readout().timeline_length; ++position) {
      seek(player, position);
      unlit += player.picture(bounds_of(player.world())) == house ? 1 : 0;
    }
    EXPECT_GE(unlit, kStill);
    while (player.count("wood") < 480 && player.readout().timeline_position > 0)
      player.run("rewind");
    EXPECT_EQ(player.picture(bounds_of(player.world())), house) << "the key passed over it";
  }
}

TEST(Rewind, StepsThroughEditsOneByOne) {
  Player player;
  player.run("pause");
  for (int x = 0; x < 3; ++x) player.box("stone", {x, 0}, {x, 0});
  for (const int stones : {2, 1, 0}) {
    player.run("step_back");
    EXPECT_EQ(player.count("stone"), stones);
  }
  EXPECT_EQ(player.readout().moment, "−3 edits");
  for (const int stones : {1, 2, 3}) {
    player.run("step");
    EXPECT_EQ(player.count("stone"), stones);
  }
  EXPECT_EQ(player.readout().moment, "now");
}

TEST(Rewind, TheFutureLeftByPaintingIsOneUndoAway) {
  Player player;
  player.box("fire", {0, 20}, {63, 35});
  player.frames(40);
  const std::uint64_t present = player.world().hash();
  seek(player, kStill + 10);
  player.box("stone", {0, 0}, {5, 5});
  player.run("undo");
  EXPECT_EQ(player.world().hash(), present);
  player.run("redo");
  EXPECT_EQ(player.count("stone"), 36);
}

TEST(Rewind, GoesBackThroughClearToTheWorldAndItsName) {
  Player player;
  player.box("stone", {0, 0}, {3, 3});
  player.run("rename", "Castle");
  player.run("clear");
  EXPECT_EQ(player.readout().title, "Untitled");
  player.run("rewind");
  EXPECT_EQ(player.count("stone"), 16);
  EXPECT_EQ(player.readout().title, "Castle");
}

TEST(Redo, SurvivesAllThatChangesNothing) {
  Player player;
  player.run("pause");
  player.box("stone", {0, 0}, {9, 9});
  player.box("wood", {20, 0}, {29, 9});
  player.run("undo");
  player.take("stone");
  for (const char* tool : {"tool_round", "tool_line", "tool_box", "tool_fill", "tool_pick"}) {
    player.run(tool);
    player.click({5, 5});
  }
  for (const char* tool : {"tool_erase", "tool_heat", "tool_tint", "tool_select"}) {
    player.run(tool);
    player.drag({40, 20}, {45, 25});
  }
  for (const char* command : {"delete", "cut", "flip_vertical", "paste"}) player.run(command);
  player.click({50, 20});
  player.run("redo");
  EXPECT_EQ(player.count("wood"), 100);
}

/// Burns for 20 seconds, with many edits, and returns the steps that can then be rewound.
int ticks_kept(Size size, std::size_t cap, bool undoable) {
  World world = value_of(World::create(value_of(Pack::load("classic")), {.size = size}));
  History history(cap);
  for (int tick = 0; tick < 1200; ++tick) {
    if (tick % 20 == 0) {
      history.begin(world);
      const op::Brush fire{shape(bounds_of(world), Outline::kSquare),
                           {.element = *world.pack().find("fire")}};
      EXPECT_TRUE(history.apply(fire, world));
    }
    history.step(world);
    EXPECT_LE(history.bytes(), cap);
  }
  EXPECT_EQ(history.can_undo(), undoable);
  if (history.timeline().length() > 0) {
    EXPECT_TRUE(history.seek(0, world));
  }
  return history.timeline().ahead().steps;
}

TEST(HistoryMemory, StaysUnderItsCapSoABiggerWorldHasAShorterPast) {
  constexpr std::size_t kCap = 2 << 20;
  EXPECT_EQ(ticks_kept({32, 32}, kCap, true), 1200);
  EXPECT_THAT(ticks_kept({128, 128}, kCap, true),
              testing::AllOf(testing::Gt(100), testing::Lt(600)));
  EXPECT_EQ(ticks_kept({128, 128}, 30000, false), 0);
}

}  // namespace
}  // namespace scree::editor
