// Input that was not meant for the world does it no harm.
#include "editor/player.h"

namespace scree::editor {
namespace {

const Table kSwitchboard{.pack = R"([elements]
  spark = { hidden = true }
  stone = {}
  lever = { toggles_into = "lever_down" }
  lever_down = { toggles_into = "lever", hidden = true }
  wood = {})"};

void finger(Player& player, PointerAction action, int id, Point cell) {
  const Point at = player.editor.view_position(cell);
  player.editor.pointer(
      {.action = action, .x = 1.0 * at.x, .y = 1.0 * at.y, .kind = PointerKind::kTouch, .id = id});
}

bool is_enabled(const Player& player, std::string_view command) {
  for (const Item& item : player.editor.list(List::kCommands)) {
    if (item.id == command) return item.enabled;
  }
  return false;
}

TEST(Panel, WhileItHasTheKeysTheyAreNoShortcuts) {
  Player player;
  player.box("stone", {0, 0}, {3, 3});
  const Readout before = player.readout();
  for (char typed = ' '; typed <= '~'; ++typed) {
    EXPECT_FALSE(player.editor.key({.code = "KeyA", .text = {&typed, 1}, .in_panel = true}))
        << typed;
  }
  for (const char* code : {"Space", "Enter", "Delete", "ArrowLeft"}) {
    EXPECT_FALSE(player.editor.key({.code = code, .in_panel = true})) << code;
  }
  EXPECT_FALSE(player.editor.key({"KeyZ", "z", kControl, false, true}));
  EXPECT_EQ(player.readout(), before);
  EXPECT_TRUE(player.editor.key({.code = "Escape", .in_panel = true}));
}

TEST(Rebinding, EndsWithItsPanel) {
  Player player;
  player.run("rebind", "slot_3");
  EXPECT_EQ(player.readout().rebinding, "slot_3");
  player.run("panel_changed");
  player.press("Space", " ");
  EXPECT_TRUE(player.readout().paused);
  EXPECT_EQ(player.machine.settings.find("key"), std::string::npos);
}

TEST(Pinch, LeavesNoTraceOfItsFirstFinger) {
  for (const int frames_late : {0, 7, 12, 22}) {
    for (const char* before : {"tool_round", "tool_erase", "undo", "step_back"}) {
      Player player;
      player.run("pause");
      player.box("stone", {0, 10}, {63, 35});
      player.box("wood", {0, 0}, {1, 1});
      player.take("wood", 5);
      player.run(before);
      const std::uint64_t hash = player.world().hash();
      const Readout readout = player.readout();
      const bool could_redo = is_enabled(player, "redo");

      finger(player, PointerAction::kDown, 1, {20, 20});
      player.frames(frames_late);
      finger(player, PointerAction::kMove, 1, {18, 20});
      finger(player, PointerAction::kDown, 2, {40, 20});
      finger(player, PointerAction::kUp, 1, {18, 20});
      finger(player, PointerAction::kUp, 2, {40, 20});
      EXPECT_EQ(player.world().hash(), hash) << before << ", " << frames_late;
      EXPECT_EQ(player.readout().timeline_length, readout.timeline_length);
      EXPECT_EQ(is_enabled(player, "redo"), could_redo);
    }
  }
}

TEST(Pinch, SparesAStrokeThatWasWellUnderWay) {
  Player player;
  player.take("stone");
  finger(player, PointerAction::kDown, 1, {20, 20});
  player.frames(40);
  finger(player, PointerAction::kDown, 2, {40, 20});
  EXPECT_EQ(player.count("stone"), 1);
}

void select_a_post_on_a_floor(Player& player) {
  player.box("stone", {0, 10}, {63, 12});
  player.box("wood", {5, 9}, {13, 9});
  player.run("tool_select");
  player.drag({5, 9}, {13, 9});
}

TEST(Rotation, FloatsUntilItIsPutDown) {
  Player player;
  select_a_post_on_a_floor(player);
  const std::uint64_t hash = player.world().hash();
  const Image plain = player.editor.frame().image;
  for (int turn = 0; turn < 5; ++turn) player.run("rotate");
  EXPECT_NE(player.editor.frame().image.pixels, plain.pixels);
  player.drag({30, 30}, {30, 26});
  EXPECT_EQ(player.world().hash(), hash);

  player.press("Enter");
  EXPECT_EQ(player.count("stone"), 64 * 3);
  EXPECT_EQ(player.count("wood"), 9);
  EXPECT_EQ(player.picture({8, 8, 3, 3}), (Lines{".w.", ".w.", "###"}));
  player.run("undo");
  EXPECT_EQ(player.world().hash(), hash);
}

TEST(Rotation, ThatIsGivenUpLeavesTheWorldAndItsPicture) {
  for (const char* command : {"cancel", "undo", "tool_round"}) {
    Player player;
    select_a_post_on_a_floor(player);
    const Image plain = player.editor.frame().image;
    player.run("rotate");
    player.editor.frame();
    player.run(command);
    player.run("put_down");
    EXPECT_EQ(player.editor.frame().image.pixels, plain.pixels) << command;
  }
}

TEST(Switch, IsFlippedByAClickOfAnyPaintingTool) {
  for (const char* tool :
       {"tool_round", "tool_spray", "tool_line", "tool_box", "tool_ellipse", "tool_fill"}) {
    Player player(kSwitchboard);
    player.box("lever", {5, 5}, {7, 7});
    player.take("stone", 3);
    player.run(tool);
    player.click({6, 6});
    EXPECT_EQ(player.count("lever_down"), 9) << tool;
    EXPECT_EQ(player.count("stone"), 0) << tool;
  }
}

TEST(Switch, CanStillBeTheCornerOfABox) {
  Player player(kSwitchboard);
  player.box("lever", {5, 5}, {5, 5});
  player.box("stone", {5, 5}, {14, 14});
  EXPECT_EQ(player.count("stone"), 100);
}

TEST(OnlyIntoEmptySpace, HoldsForFloodFillAndShows) {
  Player player;
  player.box("stone", {0, 0}, {3, 3});
  EXPECT_EQ(player.listed(List::kToolOptions), Lines{});
  player.run("spare_matter");
  player.take("wood");
  player.run("tool_fill");
  EXPECT_EQ(player.listed(List::kToolOptions), Lines{"spare_matter"});
  EXPECT_THAT(player.readout().help, testing::StartsWith("Only into empty space"));
  player.click({1, 1});
  EXPECT_EQ(player.count("stone"), 16);
  player.click({9, 9});
  EXPECT_EQ(player.count("wood"), 64 * 36 - 16);
}

TEST(Hidden, AnElementIsInNoHandBarOrList) {
  Machine machine{.settings = "recent spark\n"};
  Player player({.machine = &machine, .pack = kSwitchboard.pack});
  EXPECT_EQ(player.in_hand(), "stone");
  EXPECT_EQ(player.listed(List::kRecentElements), Lines{});
  EXPECT_EQ(player.listed(List::kQuickPalette), (Lines{"stone", "lever", "wood"}));
  EXPECT_EQ(player.listed(List::kQuickPalette, &Item::keys), (Lines{"1", "2", "3"}));
  EXPECT_THAT(player.listed(List::kHelp, &Item::label), testing::Not(testing::Contains("Spark")));

  player.box("lever", {5, 5}, {5, 5});
  player.click({5, 5});
  player.click({5, 5}, Button::kMiddle);
  player.run("element", "spark");
  EXPECT_EQ(player.in_hand(), "lever");
  player.press("Digit3", "3");
  EXPECT_EQ(player.in_hand(), "wood");
  player.run("workshop_text", "[elements.wood]\nhidden = true\n[elements.ghost]\nhidden = true");
  EXPECT_EQ(player.in_hand(), "stone");
}

}  // namespace
}  // namespace scree::editor
