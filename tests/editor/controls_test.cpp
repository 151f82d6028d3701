#include <cmath>
#include <set>

#include "editor/player.h"

namespace scree::editor {
namespace {

using testing::Contains;

void touch(Player& player, PointerAction action, int id, double x, double y) {
  player.editor.pointer({.action = action, .x = x, .y = y, .kind = PointerKind::kTouch, .id = id});
}

TEST(Opening, IsALivingSceneWithAHintThatGoesOnceThePlayerBegins) {
  Editor editor({}, {value_of(built_in_scene("welcome")), Opening::Origin::kUnasked});
  editor.resize({1280, 720});
  EXPECT_EQ(editor.frame().image.size, (Size{320, 180}));
  EXPECT_EQ(editor.frame().placement, (Box{0, 0, 1280, 720}));
  editor.advance(kFrame);
  EXPECT_TRUE(editor.frame().changed);
  EXPECT_THAT(editor.readout().hint, testing::HasSubstr("wood"));
  editor.pointer({PointerAction::kDown, 600, 100});
  EXPECT_EQ(editor.readout().hint, "");
}

TEST(Opening, IsStretchedToFillTheRoomThatItIsGiven) {
  const Editor editor({.room = {720, 1200}},
                      {value_of(built_in_scene("welcome")), Opening::Origin::kUnasked});
  EXPECT_EQ(editor.world().size(), (Size{360, 600}));
  EXPECT_EQ(editor.world().element_at({180, 200}), kEmpty);
  EXPECT_NE(editor.world().element_at({180, 599}), kEmpty);
}

TEST(Readout, SaysHowTimeGoes) {
  Player player;
  EXPECT_EQ(player.readout().pace, "At rest");
  player.box("water", {0, 0}, {9, 9});
  player.frames(120);
  EXPECT_EQ(player.readout().pace, "60 steps/s");
  EXPECT_EQ(player.readout().moment, "now");
  player.run("seek", std::to_string(player.readout().timeline_length - 90));
  EXPECT_EQ(player.readout().pace, "Paused");
  EXPECT_EQ(player.readout().moment, "−1.5 s");
}

TEST(ClassicControls, PickPauseSizeAndClear) {
  Player player;
  player.press("Digit2", "2");
  player.press("Space", " ");
  player.editor.wheel({.notches = -9});
  player.click({5, 5});
  player.frames(10);
  EXPECT_EQ(player.picture({4, 5, 3, 2}), (Lines{".w.", "..."}));
  player.press("KeyF", "f");
  EXPECT_EQ(player.picture({4, 5, 3, 2}), (Lines{"...", ".w."}));
  player.editor.wheel({.notches = 0.6});
  EXPECT_EQ(player.readout().brush_size, 1);
  player.editor.wheel({.notches = 0.6});
  player.press("BracketRight", "]");
  EXPECT_EQ(player.readout().brush_size, 3);
  player.press("KeyC", "c");
  EXPECT_EQ(player.count("water"), 0);
}

TEST(Pace, IsSixtyStepsASecondOnAnyDisplay) {
  for (const int hertz : {30, 60, 75, 120, 144}) {
    Player player;
    player.box("water", {0, 0}, {9, 9});
    player.frames(3 * hertz, 1.0 / hertz);
    EXPECT_EQ(player.world().steps(), 180) << hertz;
    EXPECT_NEAR(std::stoi(player.readout().pace), 60, 1);
  }
}

TEST(Pace, TakesOneStepAFrameThroughJitter) {
  Player player;
  for (int frame = 1; frame <= 100; ++frame) {
    player.frames(1, kFrame + (frame % 2 == 0 ? 0.002 : -0.002));
    ASSERT_EQ(player.world().steps(), frame);
  }
}

TEST(Pace, RunsFromAQuarterToEightTimes) {
  Player player;
  for (int times = 0; times < 9; ++times) player.run("slower");
  player.frames(60);
  EXPECT_EQ(player.world().steps(), 15);
  for (int times = 0; times < 9; ++times) player.run("faster");
  player.frames(60);
  EXPECT_EQ(player.world().steps(), 15 + 480);
  EXPECT_EQ(player.readout().speed, "8×");
}

TEST(Pace, SlowsAHeavyWorldAndNeverRacesToCatchUp) {
  Player player;
  player.box("fire", {0, 0}, {63, 35});
  player.frames(1, 600);
  EXPECT_EQ(player.world().steps(), 6);
  player.machine.seconds_per_look = 0.05;
  player.frames(30, 0.1);
  EXPECT_EQ(player.world().steps(), 36);
  EXPECT_NEAR(std::stoi(player.readout().pace), 10, 1);
  player.machine.seconds_per_look = 0;
  player.frames(10);
  EXPECT_LE(player.world().steps(), 48);
}

TEST(Rest, DrawsNothingAndLetsTheShellSleep) {
  Player player;
  player.box("sand", {20, 20}, {25, 25});
  for (int frame = 0; frame < 600; ++frame) {
    player.frames(1);
    player.editor.frame();
  }
  player.frames(1);
  EXPECT_FALSE(player.editor.frame().changed);
  EXPECT_TRUE(player.editor.idle());

  player.run("view_awake");
  const auto awake = testing::Field(&Overlay::shape, Overlay::Shape::kArea);
  EXPECT_THAT(player.editor.frame().overlays, testing::Not(Contains(awake)));
  player.click({5, 5});
  EXPECT_THAT(player.editor.frame().overlays, Contains(awake));
  EXPECT_FALSE(player.editor.idle());
}

TEST(Keys, WorkOnAzerty) {
  Player player;
  player.press("Digit3", "\"");
  EXPECT_EQ(player.in_hand(), "stone");
  player.press("Digit6", "-");
  EXPECT_EQ(player.in_hand(), "smoke");
  player.press("Digit4", "4", kShift);
  EXPECT_EQ(player.in_hand(), "wood");
  player.press("Digit5", "[");
  EXPECT_EQ(player.readout().brush_size, 5);
  player.press("BracketRight", "$");
  EXPECT_EQ(player.readout().brush_size, 7);

  player.click({9, 9});
  EXPECT_FALSE(player.press("KeyZ", "w", kControl));
  EXPECT_GT(player.count("wood"), 0);
  player.press("KeyW", "z", kControl);
  EXPECT_EQ(player.count("wood"), 0);
  player.press("KeyM", ",");
  EXPECT_EQ(player.readout().speed, "½×");
}

TEST(Keys, GoByPlaceInAnotherAlphabetAndIgnoreCapsLock) {
  Player player;
  player.click({9, 9});
  player.press("KeyZ", "я", kControl);
  EXPECT_EQ(player.count("sand"), 0);
  player.press("KeyY", "Y", kControl);
  EXPECT_GT(player.count("sand"), 0);
}

TEST(Keys, RepeatOnlyWhereThatHelps) {
  Player player;
  player.editor.key({.code = "Space", .repeat = true});
  EXPECT_FALSE(player.readout().paused);
  player.editor.key({.code = "KeyF", .text = "f", .repeat = true});
  EXPECT_EQ(player.world().steps(), 1);
}

TEST(Keys, CanBeReboundForGood) {
  Machine machine;
  {
    Player player({.machine = &machine});
    player.run("rebind", "pause");
    player.press("ShiftLeft", "", kShift);
    EXPECT_EQ(player.readout().rebinding, "pause");
    player.press("KeyC", "c");
    player.run("view_flat");
  }
  // As a text editor on Windows would leave it.
  machine.settings =
      "\xEF\xBB\xBF" + machine.settings + "from_the_future 3\r\nReduced_Motion  ON\r\n";
  Player player({.machine = &machine});
  player.click({9, 9});
  EXPECT_FALSE(player.press("Space", " "));
  player.press("KeyC", "c");
  EXPECT_TRUE(player.readout().paused);
  EXPECT_GT(player.count("sand"), 0);
  EXPECT_TRUE(player.readout().reduced_motion);
  EXPECT_EQ(player.editor.frame().image.pixels,
            render(player.world(), {.look = Look::kFlat}).pixels);
  player.run("reset_keys");
  EXPECT_TRUE(player.press("Space", " "));
}

TEST(Settings, AreReadHoweverTheFileWasSaved) {
  std::string utf16 = "\xFF\xFE";
  for (const char letter : std::string("flat off\r\nreduced_motion on")) utf16 += {letter, '\0'};
  for (const std::string& text : {utf16, std::string("flat off\rreduced_motion on\r"),
                                  std::string("recent caf\xE9\nreduced_motion on\n")}) {
    Machine machine;
    machine.settings = text;
    EXPECT_TRUE(Player({.machine = &machine}).readout().reduced_motion) << text;
  }
}

TEST(Keys, ThatThePlayerChoseOutrankThoseOfANewerCommand) {
  Machine machine{.settings = "key pause F5 Q\n"};
  Player player({.machine = &machine});
  player.press("KeyQ", "q");
  EXPECT_TRUE(player.readout().paused);
  EXPECT_THAT(player.listed(List::kTools, &Item::keys), testing::Not(testing::Contains("Q")));
}

TEST(Keys, AreAllOnTheHelpSheetAndNoneIsUsedTwice) {
  const Player player;
  const Lines help = player.listed(List::kHelp);
  for (const std::string& id : player.listed(List::kCommands)) EXPECT_THAT(help, Contains(id));
  std::set<std::string> used;
  for (const std::string& keys : player.listed(List::kHelp, &Item::keys)) {
    for (std::size_t start = 0; start < keys.size();) {
      const std::size_t end = std::min(keys.find(" or ", start), keys.size());
      EXPECT_TRUE(used.insert(keys.substr(start, end - start)).second) << keys;
      start = end + 4;
    }
  }
}

TEST(Keys, PaintWithoutAMouse) {
  Player player;
  player.take("stone");
  player.press("Enter");
  for (int times = 0; times < 3; ++times) player.press("ArrowRight");
  player.press("Enter");
  player.press("ArrowDown");
  EXPECT_EQ(player.picture({31, 18, 6, 2}), (Lines{".####.", "......"}));
}

TEST(Camera, FitsClearOfTheControlsOnWholePixels) {
  Player player;
  player.editor.resize({700, 450}, {.top = 40});
  EXPECT_EQ(player.editor.frame().placement, (Box{30, 65, 640, 360}));
}

TEST(Camera, ZoomsAboutThePointerAndBackToFit) {
  Player player;
  const Point at = player.editor.view_position({50, 10});
  const WheelEvent wheel{static_cast<double>(at.x), static_cast<double>(at.y), 2, kControl};
  player.editor.wheel(wheel);
  EXPECT_EQ(player.readout().zoom_percent, 1600);
  EXPECT_EQ(player.editor.view_position({50, 10}), at);
  EXPECT_LE(player.editor.frame().image.size.width, 41);
  player.click({52, 12});
  EXPECT_EQ(player.at({52, 12}), "sand");
  player.editor.wheel({0, 0, -9, kControl});
  EXPECT_EQ(player.editor.frame().placement, (Box{0, 0, 640, 360}));
}

TEST(Camera, PansWithTheMiddleButtonButCannotLoseTheWorld) {
  Player player;
  player.drag({10, 10}, {15, 12}, Button::kMiddle);
  EXPECT_EQ(player.editor.view_position({0, 0}), (Point{55, 25}));
  player.drag({10, 10}, {900, 900}, Button::kMiddle);
  EXPECT_EQ(player.editor.view_position({0, 0}), (Point{325, 185}));
}

TEST(Camera, DrawsNoMorePixelsThanTheViewHas) {
  Player player({.size = {4096, 2048}});
  const Size size = player.editor.frame().image.size;
  EXPECT_LE(size.width, 640);
  EXPECT_LE(size.height, 360);
}

TEST(Touch, OneFingerPaintsFromWhereItLanded) {
  Player player;
  player.take("stone");
  touch(player, PointerAction::kDown, 4, 5, 5);
  touch(player, PointerAction::kMove, 4, 35, 5);
  player.frames(10);
  EXPECT_EQ(player.count("stone"), 4);
  touch(player, PointerAction::kUp, 4, 35, 25);
  touch(player, PointerAction::kDown, 5, 5, 25);
  touch(player, PointerAction::kUp, 5, 5, 25);
  EXPECT_EQ(player.picture({0, 0, 4, 3}), (Lines{"####", "...#", "#..#"}));
}

TEST(Touch, WhatWasLastTouchedIsStillRead) {
  Player player;
  player.take("stone");
  touch(player, PointerAction::kDown, 4, 5, 5);
  touch(player, PointerAction::kUp, 4, 5, 5);
  // A browser says next that the finger has left.
  touch(player, PointerAction::kLeave, 4, 5, 5);
  EXPECT_THAT(player.readout().hover, testing::StartsWith("Stone"));
  player.point(PointerAction::kMove, {9, 9});
  player.point(PointerAction::kLeave, {9, 9});
  EXPECT_EQ(player.readout().hover, "");
}

TEST(Touch, TwoFingersZoomAndPanWithoutPainting) {
  Player player;
  touch(player, PointerAction::kDown, 1, 255, 185);
  player.frames(2);
  touch(player, PointerAction::kDown, 2, 355, 185);
  touch(player, PointerAction::kMove, 1, 205, 205);
  touch(player, PointerAction::kMove, 2, 405, 205);
  touch(player, PointerAction::kUp, 1, 205, 205);
  touch(player, PointerAction::kMove, 2, 500, 300);
  player.frames(10);
  touch(player, PointerAction::kUp, 2, 500, 300);
  EXPECT_EQ(player.readout().zoom_percent, 2000);
  EXPECT_EQ(player.editor.view_position({30, 18}), (Point{305, 205}));
  EXPECT_EQ(player.count("sand"), 0);
}

TEST(Input, ThatMakesNoSenseChangesNothing) {
  Player player;
  const Readout before = player.readout();
  player.editor.pointer({PointerAction::kDown, NAN, 5});
  player.editor.wheel({0, 0, INFINITY});
  player.editor.advance(NAN);
  player.editor.advance(-1);
  EXPECT_FALSE(player.editor.run("no_such_command"));
  for (const char* command : {"element", "brush_size", "speed", "rebind"}) player.run(command, "?");
  for (const char* command : {"undo", "redo", "paste", "rotate", "delete", "resume"})
    player.run(command);
  EXPECT_EQ(player.readout(), before);
}

}  // namespace
}  // namespace scree::editor
