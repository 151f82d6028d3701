// The mouse and the keys, in the real window.
#include <gmock/gmock.h>

#include <csignal>

#include "desktop/desk.h"

namespace scree::desktop_test {
namespace {

// Stone over the left half, and one cell of wood in the bottom right corner.
constexpr const char* kHalfStone = R"(
size = [320, 180]
fill = [{element = "stone", rect = [0, 0, 160, 180]}, {element = "wood", rect = [319, 179, 1, 1]}]
)";

TEST(Window, WithNoDisplayNamesTheOtherWay) {
  Process game({"sh", "-c", R"(exec env -i "$0" 2>&1)", SCREE_PROGRAM});
  EXPECT_THAT(game.read(), testing::ContainsRegex("no display.*scree run"));
  EXPECT_EQ(game.end(0), 1);
}

TEST(Window, ShowsEachCellAsFourPixelsWithNothingOverThem) {
  Desk desk;
  const auto game = desk.start_paused(kHalfStone);
  EXPECT_TRUE(desk.shows({0, 52}, "stone"));
  EXPECT_TRUE(desk.shows({639, 771}, "stone"));
  EXPECT_TRUE(desk.shows({640, 771}, "empty"));
  EXPECT_TRUE(desk.shows({1276, 768}, "wood"));
  EXPECT_EQ(desk.pixel({1276, 768}), desk.pixel({1279, 771}));
  EXPECT_TRUE(desk.shows({1275, 768}, "empty"));
  EXPECT_TRUE(desk.shows({1276, 767}, "empty"));
}

TEST(Window, LeavesRoomForItsTitleBarOnALaptop) {
  Desk desk({1366, 768});
  const auto game = desk.start();
  EXPECT_EQ(desk.window_size(), (Size{1280, 688}));
}

TEST(Window, HasTheClassicControls) {
  Desk desk;
  const auto game = desk.start_paused();

  desk.press("3");
  desk.drag(at(20, 100), at(300, 100));
  EXPECT_EQ(count(desk.world(), "stone", {20, 100, 281, 1}), 281) << "a fast stroke has no gaps";
  EXPECT_TRUE(desk.shows(at(100, 100), "stone"));

  desk.click(at(100, 100), kRight);
  EXPECT_EQ(element_at(desk.world(), {100, 100}), "empty");

  desk.press("4");
  desk.click(at(50, 40));
  for (int notch = 0; notch < 3; ++notch) desk.click(at(250, 40), kWheelUp);
  desk.click(at(250, 40));
  const World brushed = desk.world();
  EXPECT_GT(count(brushed, "wood", {0, 0, 160, 90}), 0);
  EXPECT_GT(count(brushed, "wood", {160, 0, 160, 90}), count(brushed, "wood", {0, 0, 160, 90}));

  desk.click({50, 802});  // The first element of the palette.
  desk.click(at(160, 40));
  const int sand = count(desk.world(), "sand");
  EXPECT_GT(sand, 0);
  EXPECT_EQ(count(desk.world(), "sand", {0, 0, 320, 60}), sand) << "paused, it hangs in the air";
  desk.press("space");
  EXPECT_TRUE(eventually([&] { return count(desk.world(), "sand", {0, 60, 320, 40}) == sand; }));

  desk.press("c");
  // The cleared world has no file to save to, so it is read from the screen.
  for (const Point cell : {at(50, 40), at(250, 40), at(160, 99), at(20, 100), at(300, 100)}) {
    EXPECT_TRUE(desk.shows(cell, "empty"));
  }
  desk.press("ctrl+z");
  EXPECT_EQ(count(desk.world(), "sand"), sand);
  EXPECT_EQ(game->end(SIGTERM), 0);
}

TEST(Window, ZoomsAboutThePointerPansAndFits) {
  Desk desk;
  const auto game = desk.start_paused(kHalfStone);
  desk.press("4");

  desk.click(at(200, 60), kWheelUp, "ctrl");
  desk.click(at(200, 60), kWheelUp, "ctrl");
  EXPECT_TRUE(desk.shows(at(150, 60), "empty")) << "the edge of the stone has moved away";
  desk.click(at(200, 60));
  EXPECT_EQ(element_at(desk.world(), {200, 60}), "wood");

  desk.drag(at(100, 100), at(250, 100), kMiddle);
  EXPECT_TRUE(desk.shows(at(220, 150), "stone"));

  desk.press("Home");
  EXPECT_TRUE(desk.shows({1276, 768}, "wood"));
}

TEST(Window, WorksFromTheKeyboardAlone) {
  Desk desk;
  const auto game = desk.start_paused();
  desk.press("3");
  desk.click(at(50, 50));
  desk.press("Tab Tab Return Escape");  // The menu, then Undo.
  EXPECT_EQ(count(desk.world(), "stone"), 0);

  desk.press("p");
  desk.enter("woo");
  desk.click(at(50, 50));
  EXPECT_EQ(element_at(desk.world(), {50, 50}), "wood");
}

TEST(Window, CopiesTurnsAndPastes) {
  Desk desk;
  const auto game = desk.start_paused();
  desk.press("3");
  desk.drag(at(20, 20), at(59, 29), kLeft, "ctrl");
  desk.press("s");
  desk.drag(at(20, 20), at(59, 29));
  desk.press("ctrl+x ctrl+v r");
  desk.click(at(200, 100));
  const World world = desk.world();
  EXPECT_EQ(count(world, "stone", {195, 80, 10, 40}), 400);
  EXPECT_EQ(count(world, "stone"), 400);
}

TEST(Window, KeepsAReboundKeyForTheNextStart) {
  Desk desk;
  auto game = desk.start_paused();
  desk.press("F1");
  desk.click({200, 566});  // The square brush.
  desk.press("q Escape q");
  desk.click(at(50, 50));
  ASSERT_EQ(count(desk.world(), "sand"), 7 * 7);
  EXPECT_EQ(game->end(SIGTERM), 0);

  game = desk.start_paused();
  desk.press("q");
  desk.click(at(50, 50));
  EXPECT_EQ(count(desk.world(), "sand"), 7 * 7);
}

TEST(Window, UnderstandsAzerty) {
  Desk desk;
  desk.run({"setxkbmap", "fr"});
  const auto game = desk.start_paused();
  desk.press("quotedbl");  // The key of the 3, without Shift.
  desk.click(at(50, 50));
  desk.press("bracketright bracketright");  // With AltGr.
  desk.click(at(250, 50));
  const World world = desk.world();
  EXPECT_EQ(element_at(world, {50, 50}), "stone");
  EXPECT_GT(count(world, "stone", {160, 0, 160, 180}), count(world, "stone", {0, 0, 160, 180}));
  desk.press("ctrl+z");
  EXPECT_EQ(element_at(desk.world(), {250, 50}), "empty");
}

}  // namespace
}  // namespace scree::desktop_test
