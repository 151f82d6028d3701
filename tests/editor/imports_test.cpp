// Pictures, and worlds that an importer has made.
#include "editor/player.h"

namespace scree::editor {
namespace {

constexpr std::uint32_t kWaterBlue = 0xFFD88434;
constexpr std::uint32_t kWoodBrown = 0xFF2A4A73;

Image small_flag() { return {{3, 2}, {kWaterBlue, 0, kWoodBrown, kWoodBrown, kWoodBrown, 0}}; }

std::string last_panel(Player& player) {
  player.serve();
  return player.asked(Request::Kind::kShowPanel).back().name;
}

TEST(Picture, BecomesAPausedWorldOfTheNearestElementsAndCanBeUndone) {
  Player player;
  player.box("stone", {0, 0}, {1, 1});
  player.editor.open_picture(small_flag(), "flag.png");
  EXPECT_EQ(last_panel(player), "picture");
  EXPECT_EQ(player.count("stone"), 4) << "nothing changes until the player chooses";
  for (const std::string& id : player.listed(List::kPictureChoices)) {
    EXPECT_FALSE(player.editor.thumbnail(List::kPictureChoices, id).pixels.empty()) << id;
  }

  player.run("picture", "world");
  EXPECT_EQ(player.world().size(), (Size{320, 180}));
  EXPECT_EQ(player.count("water"), 1);
  EXPECT_EQ(player.count("wood"), 3);
  EXPECT_EQ(player.readout().title, "flag");
  EXPECT_TRUE(player.readout().paused);
  EXPECT_EQ(player.listed(List::kPictureChoices), Lines{});
  player.run("undo");
  EXPECT_EQ(player.count("stone"), 4);
}

TEST(Picture, BecomesAStampOfTheElementInHandTinted) {
  Player player;
  player.take("stone");
  player.editor.open_picture(small_flag(), "flag.png");
  player.run("picture", "stamp_tinted");
  player.click({11, 11});
  EXPECT_EQ(player.picture({10, 10, 3, 2}), (Lines{"#.#", "##."}));
  const std::uint32_t corner = render(player.world(), {{10, 10, 1, 1}, 1, Look::kFlat}).pixels[0];
  EXPECT_GT(corner >> 16 & 0xFF, (corner & 0xFF) + 100) << "it is blue";
}

TEST(Picture, AsAStampIsShrunkToTheWorld) {
  Player player;
  player.editor.open_picture({{640, 360}, std::vector(std::size_t{640} * 360, kWoodBrown)}, "big");
  player.run("picture", "stamp");
  player.run("rotate");
  player.click({32, 18});
  EXPECT_EQ(player.count("wood"), 36 * 36);
}

TEST(Import, OpensPausedWithAReportThatStaysWithItsWorld) {
  Player player;
  player.click({1, 1});
  player.editor.open({.scene = {value_of(World::create(player.world().pack()))},
                      .origin = Opening::Origin::kForeign,
                      .report = "These have no counterpart:\nWIFI\t60\n"});
  EXPECT_EQ(last_panel(player), "report");
  EXPECT_TRUE(player.readout().paused);
  EXPECT_EQ(player.listed(List::kReport, &Item::label),
            (Lines{"These have no counterpart:", "WIFI"}));
  EXPECT_EQ(player.listed(List::kReport, &Item::detail), (Lines{"", "60"}));

  player.run("save");
  EXPECT_EQ(player.asked(Request::Kind::kSave).back().location, "");
  player.run("undo");
  EXPECT_EQ(player.listed(List::kReport), Lines{});
  player.run("redo");
  EXPECT_EQ(player.listed(List::kReport).size(), 2U);

  player.leave();
  Player next_day({.machine = &player.machine});
  next_day.run("resume");
  next_day.run("show_report");
  EXPECT_EQ(last_panel(next_day), "report");
  EXPECT_EQ(next_day.listed(List::kReport), player.listed(List::kReport));
}

}  // namespace
}  // namespace scree::editor
