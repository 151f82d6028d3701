// Choosing flowing or quick liquids, and the tools that set them moving.
#include <cmath>

#include "editor/player.h"
#include "io/operation_log.h"
#include "scree/save.h"
#include "support/flowing.h"

namespace scree::editor {
namespace {

using testing::Each;
using testing::HasSubstr;

/// Two pixels to a cell.
Table flowing_table() { return {.size = {320, 180}, .pack = test::kFlowingPack}; }

std::vector<Item> settings_of_matter(const Player& player) {
  std::vector<Item> items = player.editor.list(List::kWorldSettings);
  std::erase_if(items, [](const Item& item) { return item.group == "time_of_day"; });
  return items;
}

Lines checked_settings(const Player& player) {
  Lines ids;
  for (const Item& item : settings_of_matter(player)) {
    if (item.checked == true) ids.push_back(item.id);
  }
  return ids;
}

TEST(LiquidsChoice, IsOneStepOfUndoAndAMomentOfTheTimeline) {
  Player player(flowing_table());
  player.run("liquids", "flowing");
  player.run("liquids", "runny");
  EXPECT_FALSE(player.readout().unsaved);
  EXPECT_EQ(checked_settings(player), Lines{"flowing"});

  const Item quick = settings_of_matter(player).at(1);
  player.run(quick.command, quick.argument);
  EXPECT_EQ(player.world().liquids(), Liquids::kQuick);
  EXPECT_TRUE(player.readout().unsaved);
  player.run("rewind");
  EXPECT_EQ(checked_settings(player), Lines{"flowing"});
  player.run("seek", "100000");
  EXPECT_EQ(checked_settings(player), Lines{"quick"});
  player.run("undo");
  EXPECT_EQ(checked_settings(player), Lines{"flowing"});
  player.run("redo");
  EXPECT_EQ(checked_settings(player), Lines{"quick"});
}

TEST(LiquidsChoice, OutlastsClearTheWorkshopAndTheWindowButNotANewWorld) {
  Player player(flowing_table());
  player.run("liquids", "quick");
  player.box("stone", {1, 1}, {4, 4});
  player.run("clear");
  player.run("workshop_add");
  player.box("stone", {1, 1}, {2, 2});
  EXPECT_EQ(checked_settings(player), Lines{"quick"});
  player.frames(2);
  player.leave();

  Player next_day({.machine = &player.machine, .pack = test::kFlowingPack});
  next_day.run("resume");
  EXPECT_EQ(checked_settings(next_day), Lines{"quick"});
  next_day.run("new_world", "64x36");
  EXPECT_EQ(checked_settings(next_day), Lines{"flowing"});
  next_day.run("new_world", "1920x1080");
  EXPECT_EQ(checked_settings(next_day), Lines{"quick"});
}

TEST(LiquidsChoice, OutlastsTheStretchingOfTheFirstScene) {
  const Editor editor({.room = {700, 600}},
                      {value_of(built_in_scene("welcome", {.liquids = Liquids::kQuick})),
                       Opening::Origin::kUnasked});
  EXPECT_EQ(editor.world().size(), (Size{350, 300}));
  EXPECT_EQ(editor.world().liquids(), Liquids::kQuick);
}

TEST(LiquidsChoice, IsNotOfferedIfNothingCanFlow) {
  Player player;
  EXPECT_THAT(settings_of_matter(player), Each(testing::Field(&Item::enabled, false)));
  EXPECT_THAT(settings_of_matter(player).at(0).detail, HasSubstr("nothing to choose"));
  EXPECT_EQ(checked_settings(player), Lines{});
  const std::uint64_t hash = player.world().hash();
  player.run("liquids", "quick");
  EXPECT_EQ(player.world().hash(), hash);
}

TEST(WindTool, PushesFlowingLiquidInAPackWithoutAir) {
  Player player(flowing_table());
  player.box("water", {0, 170}, {319, 179});
  player.run("tool_wind");
  player.drag({50, 175}, {20, 175});
  EXPECT_EQ(player.readout().notice, "");
  EXPECT_EQ(player.world().velocity_at({30, 175}), (Velocity{-1, 0}));

  player.run("liquids", "quick");
  player.drag({50, 175}, {20, 175});
  EXPECT_THAT(player.readout().notice, HasSubstr("while liquids are quick"));
}

struct Sweep {
  Point stride{2, 0};  ///< In cells a frame.
  double frame = kFrame;
  PointerKind kind = PointerKind::kMouse;
  Modifiers held{};
};

class MovingBrush : public testing::Test {
 protected:
  MovingBrush() { player.take("water"); }

  /// Presses, and moves on in each of twelve frames. Gives the velocity of the last ink.
  Velocity sweep(const Sweep& how = {}) {
    at = {20, 90};
    log.clear();
    send(PointerAction::kDown, how);
    for (int frame = 0; frame < 12; ++frame) {
      player.frames(1, how.frame);
      at = {at.x + how.stride.x, at.y + how.stride.y};
      send(PointerAction::kMove, how);
    }
    send(PointerAction::kUp, how);
    EXPECT_EQ(player.at(at), player.in_hand());
    Velocity velocity;
    for (const Operation& operation : log) {
      if (const auto* brush = std::get_if<op::Brush>(&operation)) velocity = brush->ink.velocity;
    }
    player.run("clear");
    return velocity;
  }

  void send(PointerAction action, const Sweep& how = {}) {
    const Point pixel = player.editor.view_position(at);
    player.editor.pointer({action, static_cast<double>(pixel.x), static_cast<double>(pixel.y),
                           Button::kLeft, how.held, how.kind});
  }

  std::vector<Operation> log;
  Player player{{.size = {320, 180},
                 .pack = test::kFlowingPack,
                 .recorder = [this](const Operation& operation) { log.push_back(operation); }}};
  Point at;
};

MATCHER_P2(IsAbout, x, y, "") { return std::hypot(arg.x - x, arg.y - y) < 0.01; }

TEST_F(MovingBrush, ThrowsLiquidAsFastAsThePointerOnAnyDisplayAtAnySpeed) {
  EXPECT_THAT(sweep({.stride = {2, -1}}), IsAbout(2, -1));
  EXPECT_THAT(sweep({.stride = {1, 0}, .frame = kFrame / 2}), IsAbout(2, 0));
  EXPECT_THAT(sweep({.stride = {6, 0}, .frame = kFrame * 6}), IsAbout(1, 0));
  player.run("faster");
  EXPECT_THAT(sweep(), IsAbout(1, 0));
}

TEST_F(MovingBrush, ThrowsAlikeUnderAFingerFromItsFirstCell) {
  EXPECT_THAT(sweep({.kind = PointerKind::kTouch}), IsAbout(2, 0));
  std::vector<Velocity> thrown;
  for (const Operation& operation : log) {
    if (const auto* brush = std::get_if<op::Brush>(&operation))
      thrown.push_back(brush->ink.velocity);
  }
  EXPECT_GT(thrown.size(), 5U);
  for (const Velocity velocity : thrown) EXPECT_NEAR(velocity.x, 2, 0.5);
}

TEST_F(MovingBrush, ThrowsNoFasterThanFourCellsAStep) {
  EXPECT_THAT(sweep({.stride = {8, -6}}), IsAbout(3.2, -2.4));
}

TEST_F(MovingBrush, ThrowsNothingElseAndAtNoOtherTime) {
  EXPECT_EQ(sweep({.held = kShift}), Velocity{});
  EXPECT_EQ(sweep({.held = kControl}), Velocity{});
  for (const char* id : {"sand", "tar"}) {
    player.take(id);
    EXPECT_EQ(sweep(), Velocity{}) << id;
  }
  player.take("water");
  player.run("liquids", "quick");
  EXPECT_EQ(sweep(), Velocity{});
  player.run("liquids", "flowing");
  player.run("pause");
  EXPECT_EQ(sweep(), Velocity{});
}

TEST_F(MovingBrush, PoursStraightSoonAfterItStops) {
  at = {20, 20};
  send(PointerAction::kDown);
  player.frames(1);
  at = {40, 20};
  send(PointerAction::kMove);
  EXPECT_GT(player.world().velocity_at(at).x, 1);
  player.frames(6);
  log.clear();
  player.frames(30);
  int pours = 0;
  for (const Operation& operation : log) {
    const auto* brush = std::get_if<op::Brush>(&operation);
    if (brush == nullptr) continue;
    EXPECT_EQ(brush->ink.velocity, (Velocity{0, 1.5}));
    ++pours;
  }
  EXPECT_GT(pours, 0);
}

TEST_F(MovingBrush, IsExactInRewindAndInTheLog) {
  World copy = value_of(open_scene(save(player.world()))).world;
  at = {20, 90};
  send(PointerAction::kDown);
  for (int frame = 0; frame < 10; ++frame) {
    at.x += frame % 3 + 1;
    send(PointerAction::kMove);
    player.frames(1);
  }
  send(PointerAction::kUp);
  const std::uint64_t hash = player.world().hash();
  for (const Operation& operation : value_of(io::read_operations(io::write_operations(log)))) {
    value_of(copy.apply(operation));
  }
  EXPECT_EQ(copy.hash(), hash);

  player.frames(3);
  for (int step = 0; step < 3; ++step) player.run("step_back");
  EXPECT_EQ(player.world().hash(), hash);
}

}  // namespace
}  // namespace scree::editor
