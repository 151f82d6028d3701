// The wind tool, the wind view, switches and hidden elements.
#include "editor/player.h"

namespace scree::editor {
namespace {

const Table kWorkbench{.pack = R"(extends = "classic"
  [elements]
  smoke = { drag = 1 }
  cell = { supplies_current = true }
  wire = { conducts_current = true, color = "#803010" }
  lever = { toggles_into = "lever_down" }
  lever_down = { toggles_into = "lever", conducts_current = true, hidden = true }
  bulb = { when_powered = "lit_bulb" }
  lit_bulb = { when_unpowered = "bulb", hidden = true })"};

std::uint32_t pixel_at(const World& world, Look look, Point at) {
  return render(world, {.look = look}).pixels[at.y * world.size().width + at.x];
}

TEST(WindTool, BlowsTheWayItIsDraggedAndIsUndone) {
  Player player(kWorkbench);
  player.run("tool_wind");
  player.drag({40, 18}, {20, 18});
  EXPECT_EQ(player.world().wind_at({30, 18}).x, -2);
  EXPECT_EQ(player.world().wind_at({30, 18}).y, 0);
  player.run("undo");
  EXPECT_EQ(player.world().wind_at({30, 18}).x, 0);
  player.drag({30, 30}, {30, 10}, Button::kLeft, kShift);
  EXPECT_EQ(player.world().wind_at({30, 18}).y, -2);
}

TEST(WindTool, SaysSoWhereThePackHasNoAir) {
  Player player;
  player.run("tool_wind");
  player.drag({40, 18}, {20, 18});
  EXPECT_THAT(player.readout().notice, testing::HasSubstr("moved by wind"));
}

TEST(WindView, ShowsWindUntilItDiesAway) {
  Player player(kWorkbench);
  const std::uint32_t still = pixel_at(player.world(), Look::kFlow, {30, 18});
  player.run("tool_wind");
  player.drag({40, 18}, {20, 18});
  EXPECT_NE(pixel_at(player.world(), Look::kFlow, {30, 18}), still);
  player.run("view_flow");
  EXPECT_EQ(player.listed(List::kLegend, &Item::label).back(), "120 cells/s");
  player.frames(600);
  EXPECT_TRUE(player.world().at_rest());
  EXPECT_EQ(pixel_at(player.world(), Look::kFlow, {30, 18}), still);
}

TEST(Switch, FlipsWholeAtAClickAndIsPaintedOverByAStroke) {
  Player player(kWorkbench);
  player.box("cell", {2, 10}, {3, 12});
  player.box("lever", {4, 10}, {7, 12});
  player.box("wire", {8, 11}, {20, 11});
  player.box("bulb", {21, 11}, {21, 11});
  player.frames(4);
  const std::uint32_t dead = pixel_at(player.world(), Look::kNormal, {12, 11});

  player.take("stone");
  player.click({5, 11});
  player.frames(4);
  EXPECT_EQ(player.count("lever_down"), 12);
  EXPECT_EQ(player.at({21, 11}), "lit_bulb");
  EXPECT_NE(pixel_at(player.world(), Look::kNormal, {12, 11}), dead);

  player.click({5, 11});
  player.frames(4);
  EXPECT_EQ(player.at({21, 11}), "bulb");
  EXPECT_EQ(player.count("stone"), 0);
  player.drag({5, 11}, {5, 20});
  EXPECT_EQ(player.count("stone"), 10);
}

TEST(HiddenElements, AreLeftOutOfThePalette) {
  Player player(kWorkbench);
  EXPECT_THAT(player.listed(List::kFound), testing::Contains("bulb"));
  EXPECT_THAT(player.listed(List::kFound), testing::Not(testing::Contains("lit_bulb")));
  player.take("lever");
  player.run("next_element");
  player.click({5, 5});
  EXPECT_EQ(player.at({5, 5}), "bulb");
}

}  // namespace
}  // namespace scree::editor
