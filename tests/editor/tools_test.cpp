#include "editor/player.h"

namespace scree::editor {
namespace {

TEST(Brush, PaintsWithTheLeftButtonAndErasesWithTheRight) {
  Player player;
  player.take("stone", 5);
  player.click({3, 3});
  EXPECT_EQ(player.picture({0, 1, 7, 5}),
            (Lines{"..###..", ".#####.", ".#####.", ".#####.", "..###.."}));
  player.take("stone", 3);
  player.click({3, 3}, Button::kRight);
  EXPECT_EQ(player.picture({0, 1, 7, 5}),
            (Lines{"..###..", ".##.##.", ".#...#.", ".##.##.", "..###.."}));
}

TEST(Brush, IsSquareOrSprays) {
  Player player;
  player.take("stone", 20);
  player.run("tool_square");
  player.click({15, 15});
  EXPECT_EQ(player.count("stone"), 400);

  player.take("wood", 20);
  player.run("tool_spray");
  player.run("pause");
  player.point(PointerAction::kDown, {45, 15});
  const std::int64_t first = player.count("wood");
  EXPECT_THAT(first, testing::AllOf(testing::Gt(2), testing::Lt(40)));
  player.frames(10);
  EXPECT_GT(player.count("wood"), 3 * first);
}

TEST(Brush, LeavesNoGapInAFastStroke) {
  for (const Point end : {Point{63, 35}, Point{63, 4}, Point{5, 35}, Point{900, 300}}) {
    Player player;
    player.take("stone");
    player.drag({0, 0}, end);
    EXPECT_EQ(player.count("stone"), std::min(std::max(end.x, end.y), 63) + 1);
  }
}

TEST(Brush, KeepsPouringWhileHeldAndStopsWhenFocusGoes) {
  Player player;
  player.take("sand");
  player.point(PointerAction::kDown, {30, 0});
  player.frames(20);
  EXPECT_EQ(player.count("sand"), 20);
  player.editor.lose_focus();
  player.frames(20);
  EXPECT_EQ(player.count("sand"), 20);
}

TEST(Brush, CanSpareWhatIsThere) {
  Player player;
  player.box("stone", {2, 0}, {2, 0});
  player.run("spare_matter");
  player.take("wood");
  player.drag({0, 0}, {4, 0});
  EXPECT_EQ(player.picture({0, 0, 6, 1}), Lines{"ww#ww."});
}

TEST(Shapes, ShiftDragsALineAndControlABox) {
  Player player;
  player.take("stone");
  player.point(PointerAction::kDown, {0, 0}, Button::kLeft, kShift);
  player.point(PointerAction::kMove, {0, 9});
  EXPECT_EQ(player.count("stone"), 0);
  player.point(PointerAction::kUp, {2, 2});
  player.drag({6, 1}, {4, 0}, Button::kLeft, kControl);
  EXPECT_EQ(player.picture({0, 0, 8, 4}), (Lines{"#...###.", ".#..###.", "..#.....", "........"}));
}

TEST(Shapes, AnEllipseTouchesAllSidesOfItsBox) {
  Player player;
  player.take("stone");
  player.run("tool_ellipse");
  player.drag({0, 0}, {8, 4});
  EXPECT_EQ(player.picture({0, 0, 9, 5}),
            (Lines{"..#####..", "#########", "#########", "#########", "..#####.."}));
}

TEST(Shapes, AHollowEllipseHoldsAFloodFill) {
  for (const Point corner : {Point{60, 8}, Point{9, 33}, Point{30, 30}, Point{7, 6}}) {
    Player player;
    player.take("stone");
    player.run("outline_shapes");
    player.run("tool_ellipse");
    player.drag({2, 2}, corner);
    player.take("wood");
    player.run("tool_fill");
    player.click({0, 0});
    EXPECT_EQ(player.at({63, 35}), "wood");
    EXPECT_EQ(player.at({corner.x / 2 + 1, corner.y / 2 + 1}), "empty");
  }
}

TEST(Shapes, ShowAsAGhostThatEscapeTakesAway) {
  Player player;
  player.run("view_flat");
  const std::vector<std::uint32_t> before = player.editor.frame().image.pixels;
  player.point(PointerAction::kDown, {5, 5}, Button::kLeft, kControl);
  player.point(PointerAction::kMove, {9, 9});
  EXPECT_NE(player.editor.frame().image.pixels, before);
  EXPECT_FALSE(player.editor.frame().changed);
  player.press("Escape");
  player.point(PointerAction::kUp, {9, 9});
  const Frame& frame = player.editor.frame();
  EXPECT_EQ(frame.image.pixels, before);
  ASSERT_EQ(frame.dirty.size(), 1);
  EXPECT_EQ(intersect(frame.dirty[0], {5, 5, 5, 5}), (Rect{5, 5, 5, 5}));
  EXPECT_EQ(player.count("sand"), 0);
}

TEST(Fill, StopsAtADiagonalWall) {
  Player player;
  player.take("stone");
  player.drag({3, 0}, {0, 3});
  player.take("water");
  player.click({0, 0}, Button::kLeft, {.shift = true, .control = true});
  EXPECT_EQ(player.picture({0, 0, 4, 4}), (Lines{"www#", "ww#.", "w#..", "#..."}));
}

TEST(Pick, TakesTheElementUnderAMiddleClickButNotADrag) {
  Player player;
  player.box("wood", {0, 0}, {20, 20});
  player.take("sand");
  player.click({5, 5}, Button::kMiddle);
  EXPECT_EQ(player.in_hand(), "wood");
  player.take("sand");
  player.drag({5, 5}, {10, 10}, Button::kMiddle);
  EXPECT_EQ(player.in_hand(), "sand");
}

TEST(Replace, ChangesOnlyTheElementThatItStartsOn) {
  Player player;
  player.box("stone", {0, 0}, {5, 0});
  player.box("wood", {2, 0}, {3, 0});
  player.take("sand");
  player.run("tool_replace");
  player.drag({1, 0}, {7, 0});
  EXPECT_EQ(player.picture({0, 0, 8, 1}), Lines{"#swwss.."});
}

TEST(HeatAndCool, WorkForAsLongAsTheyAreHeld) {
  Player player;
  player.box("stone", {0, 0}, {9, 0});
  player.run("pause");
  for (const auto& [tool, x] : {std::pair{"tool_heat", 0}, std::pair{"tool_cool", 9}}) {
    player.run(tool);
    player.point(PointerAction::kDown, {x, 0});
    player.frames(60);
    player.point(PointerAction::kUp, {x, 0});
  }
  EXPECT_GT(player.world().temperature_at({0, 0}), 200);
  EXPECT_LT(player.world().temperature_at({9, 0}), -100);
  player.point(PointerAction::kMove, {5, 0});
  EXPECT_EQ(player.readout().hover, "Stone · 20 °C");
}

TEST(Hover, AddsWhatIsDissolvedThePhAndInItsViewThePressure) {
  Player player({.size = {100, 2}, .pack = "extends = 'standard'"});
  player.box("water", {0, 0}, {99, 1});
  player.box("acid", {50, 0}, {50, 1});
  while (!player.world().at_rest() && player.world().steps() < 20'000) player.frames(60);
  player.point(PointerAction::kMove, {1, 1});
  EXPECT_EQ(player.readout().hover, "Acid · 20 °C · Acid 1% · pH 2");
  player.run("view_pressure");
  EXPECT_EQ(player.readout().hover, "Acid · 20 °C · 101.4 kPa · Acid 1% · pH 2");
}

TEST(Tint, ColoursMatterUntilItIsWashedOff) {
  Player player;
  player.box("stone", {0, 0}, {0, 0});
  const auto pixels = [&] { return render(player.world(), {.look = Look::kFlat}).pixels; };
  const auto before = pixels();
  player.run("tint", "#00ff00");
  player.drag({0, 0}, {1, 0});
  EXPECT_GT(pixels()[0] >> 8 & 0xFF, 240);
  EXPECT_EQ(pixels()[1], before[1]);
  player.click({0, 0}, Button::kRight);
  EXPECT_EQ(pixels(), before);
}

/// Draws an L of stone with a wooden tip, and selects it.
void select_an_ell(Player& player) {
  player.box("stone", {1, 1}, {1, 2});
  player.box("wood", {2, 2}, {3, 2});
  player.run("tool_select");
  player.drag({1, 1}, {3, 2});
}

TEST(Selection, FlipsAndRotatesInPlace) {
  Player player;
  select_an_ell(player);
  player.run("flip_horizontal");
  EXPECT_EQ(player.picture({1, 1, 3, 2}), (Lines{"..#", "ww#"}));
  player.run("flip_vertical");
  EXPECT_EQ(player.picture({1, 1, 3, 2}), (Lines{"ww#", "..#"}));
  player.run("rotate");
  player.run("put_down");
  EXPECT_EQ(player.picture({1, 1, 3, 3}), (Lines{".w.", ".w.", "##."}));
  for (int turn = 0; turn < 3; ++turn) player.run("rotate");
  player.run("put_down");
  EXPECT_EQ(player.picture({1, 1, 3, 3}), (Lines{"ww#", "..#", "..."}));
}

TEST(Selection, LosesNoCellsWhenItTurnsAtTheEdge) {
  Player player;
  player.box("stone", {0, 35}, {20, 35});
  player.run("tool_select");
  player.drag({0, 35}, {20, 35});
  player.run("rotate");
  player.run("put_down");
  EXPECT_EQ(player.at({10, 15}), "stone");
  EXPECT_EQ(player.count("stone"), 21);
  player.run("select_all");
  player.run("rotate");
  EXPECT_EQ(player.count("stone"), 21);
  EXPECT_TRUE(player.readout().notice_is_error);
}

TEST(Clipboard, CutsAndPastesWithTheUsualKeys) {
  Player player;
  player.box("stone", {10, 9}, {12, 9});
  select_an_ell(player);
  player.press("KeyX", "x", kControl);
  EXPECT_EQ(player.count("wood"), 0);
  player.press("KeyV", "v", kControl);
  player.run("flip_horizontal");
  player.click({11, 10});
  // Its empty cells leave the stone that was there.
  EXPECT_EQ(player.picture({10, 9, 3, 2}), (Lines{"###", "ww#"}));
}

TEST(Clipboard, CopyWaitsForABoxAndCarriesHeatIntoAnotherWorld) {
  Player player;
  player.box("stone", {1, 1}, {1, 1});
  player.run("tool_heat");
  player.click({1, 1});
  player.press("KeyC", "c", kControl);
  player.drag({0, 0}, {2, 2});
  player.run("new_world", "32x18");
  player.run("paste");
  player.click({5, 5});
  EXPECT_EQ(player.at({5, 5}), "stone");
  EXPECT_NEAR(player.world().temperature_at({5, 5}), 22, 0.5);
}

}  // namespace
}  // namespace scree::editor
