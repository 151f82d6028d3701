#include "editor/player.h"
#include "scree/save.h"

namespace scree::editor {
namespace {

using Kind = Request::Kind;
using testing::HasSubstr;

std::uint64_t hash_of(const std::string& save) { return value_of(open_scene(save)).world.hash(); }

TEST(Save, AsksWhereOnceAndThenKeepsTheName) {
  Player player;
  player.click({5, 5});
  EXPECT_TRUE(player.readout().unsaved);
  player.press("KeyS", "s", kControl);
  const Request first = player.asked(Kind::kSave).at(0);
  EXPECT_EQ(first.name, "Untitled.scree");
  EXPECT_EQ(first.location, "");
  EXPECT_EQ(hash_of(first.data), player.world().hash());

  player.editor.saved("Château.scree", "/worlds/Château.scree");
  EXPECT_EQ(player.readout().title, "Château");
  EXPECT_FALSE(player.readout().unsaved);
  player.run("save");
  player.run("save_as");
  EXPECT_EQ(player.asked(Kind::kSave).at(1).location, "/worlds/Château.scree");
  EXPECT_EQ(player.asked(Kind::kSave).at(2).location, "");
}

TEST(Save, DoesNotCoverWhatWasDoneWhileTheDialogWasUp) {
  Player player;
  player.run("save");
  player.click({5, 5});
  player.editor.saved("a.scree", "/a.scree");
  EXPECT_TRUE(player.readout().unsaved);

  player.run("save");
  player.run("new_world", "32x18");
  player.editor.saved("a.scree", "/a.scree");
  player.run("save");
  EXPECT_EQ(player.asked(Kind::kSave).back().location, "");
}

TEST(Open, RefusesDamageAndLeavesTheWorldUntouched) {
  Player player;
  player.click({5, 5});
  const std::uint64_t hash = player.world().hash();
  const std::string whole = save(player.world());
  for (const std::string& bytes :
       {whole.substr(0, whole.size() / 2), std::string("\x01\x02junk"), std::string(),
        std::string("[elements.x]\nmovement = \"jelly\"")}) {
    EXPECT_FALSE(player.editor.open(bytes, "bad.scree"));
    EXPECT_TRUE(player.readout().notice_is_error);
    EXPECT_THAT(player.readout().notice, HasSubstr("bad.scree"));
    EXPECT_EQ(player.world().hash(), hash);
  }
}

TEST(Open, NeverSavesOverAScene) {
  Player player;
  ASSERT_TRUE(
      player.editor.open("size = [9, 4]\ntitle = \"../a\\u001b[2J\"", "tiny.toml", "/tiny.toml"));
  EXPECT_EQ(player.world().size(), (Size{9, 4}));
  player.run("save");
  EXPECT_EQ(player.asked(Kind::kSave).at(0).location, "");
  EXPECT_EQ(player.asked(Kind::kSave).at(0).name.find_first_of("/\x1b"), std::string::npos);
}

Caption caption_saved_after_an_edit(Player& player) {
  player.click({1, 1});
  player.run("save");
  return value_of(open_scene(player.asked(Kind::kSave).back().data)).caption;
}

TEST(Open, KeepsTheWordsOfAFileHoweverItArrives) {
  const std::string lesson = "title = 'Rods'\ndescription = 'Which is first?'\nhint = 'Heat one.'";
  const Caption words{"Rods", "Which is first?", "Heat one."};
  Player player;
  player.editor.open(lesson, "lesson.toml");
  EXPECT_EQ(player.readout().hint, words.hint);
  EXPECT_EQ(caption_saved_after_an_edit(player), words);
  EXPECT_EQ(player.readout().hint, "");
  player.editor.open({value_of(open_scene(lesson))});
  EXPECT_EQ(caption_saved_after_an_edit(player), words);
}

TEST(Open, ShowsTheWordsOfABuiltInSceneButLeavesThemOutOfASave) {
  Player player;
  player.run("scene", "hourglass");
  EXPECT_NE(player.readout().hint, "");
  EXPECT_EQ(caption_saved_after_an_edit(player), Caption{"Hourglass"});
}

TEST(Open, CanBeUndoneWithTheOldNameAndPlace) {
  Player player;
  player.box("stone", {0, 0}, {3, 3});
  player.run("save");
  player.editor.saved("old.scree", "/old.scree");
  player.run("scene", "welcome");
  EXPECT_EQ(player.readout().world_size, (Size{320, 180}));
  player.run("undo");
  EXPECT_EQ(player.count("stone"), 16);
  EXPECT_EQ(player.editor.frame().placement, (Box{0, 0, 640, 360}));
  player.run("save");
  EXPECT_EQ(player.asked(Kind::kSave).back().location, "/old.scree");
}

TEST(NewWorld, ComesWithABrushOfItsOwnScale) {
  Player player;
  player.run("new_world", "1280x720");
  EXPECT_EQ(player.readout().brush_size, 28);
  player.run("brush_size", "2");
  player.run("new_world", "1280x720");
  EXPECT_EQ(player.readout().brush_size, 2);
}

TEST(NewWorld, OffersSizesAndRefusesWhatCannotBe) {
  Player player;
  player.editor.resize({1080, 1920});
  EXPECT_THAT(player.listed(List::kWorldSizes),
              testing::IsSupersetOf({"320x180", "3840x2160", "180x320"}));
  for (const char* size : {"", "wide", "0x10", "99999999999x2", "-5x5"}) {
    player.run("new_world", size);
    EXPECT_TRUE(player.readout().notice_is_error) << size;
  }
  EXPECT_EQ(player.world().size(), (Size{64, 36}));
  player.run("new_world", " 100 × 50 ");
  EXPECT_EQ(player.world().size(), (Size{100, 50}));
}

TEST(Autosave, FollowsAFewSecondsOfChangeAndIsOfferedAtTheNextStart) {
  Machine machine;
  std::uint64_t hash = 0;
  {
    Player player({.machine = &machine});
    player.run("scene", "welcome");
    player.frames(100, 0.1);
    EXPECT_TRUE(machine.store.empty());
    player.run("pause");
    player.click({5, 5});
    player.frames(600);
    EXPECT_EQ(player.asked(Kind::kKeep).size(), 1);
    hash = player.world().hash();
  }
  machine.time += 7300;
  Player player({.machine = &machine});
  EXPECT_THAT(player.readout().offer, HasSubstr("2 hours ago"));
  EXPECT_EQ(player.editor.thumbnail(List::kKeptWorlds, "w1-1").size, (Size{160, 90}));
  player.run("resume");
  EXPECT_EQ(player.world().hash(), hash);
  EXPECT_EQ(player.readout().offer, "");
  EXPECT_TRUE(player.readout().unsaved);
}

TEST(Autosave, OfABigWorldIsSpreadOverFrames) {
  Player player({.size = {1920, 1080}});
  player.run("pause");
  player.box("stone", {0, 0}, {1919, 1079});
  int frames = 0;
  // With frames this long it begins in the first.
  for (; player.machine.store.empty() && frames < 999; ++frames) player.frames(1, 10);
  EXPECT_GT(frames, 3);
  EXPECT_EQ(hash_of(player.machine.store.at("w1-1").data), player.world().hash());
}

TEST(Autosave, OfTwoWindowsDoNotMeet) {
  Machine machine;
  Player first({.machine = &machine});
  first.box("stone", {0, 0}, {3, 3});
  first.editor.flush();
  first.serve();
  Player second({.machine = &machine});
  second.run("resume");
  second.box("wood", {0, 0}, {9, 9});
  second.editor.flush();
  second.serve();
  ASSERT_EQ(machine.store.size(), 2);
  EXPECT_EQ(hash_of(machine.store.begin()->second.data), first.world().hash());
  EXPECT_EQ(hash_of(machine.store.rbegin()->second.data), second.world().hash());
}

TEST(Autosave, KeepsWhatClearNewAndOpenTakeAway) {
  for (const auto& [command, argument] :
       {std::pair{"clear", ""}, {"new_world", "32x18"}, {"scene", "welcome"}}) {
    Player player;
    player.box("stone", {0, 0}, {3, 3});
    const std::uint64_t hash = player.world().hash();
    player.run(command, argument);
    player.click({9, 9});
    player.frames(300);
    const std::vector<Item> kept = player.editor.list(List::kKeptWorlds);
    ASSERT_EQ(kept.size(), 2) << command;
    player.run(kept[1].command, kept[1].argument);
    EXPECT_EQ(player.world().hash(), hash) << command;
  }
}

TEST(Autosave, GivesUpDoodlesBeforeLongWork) {
  Player player;
  for (int edit = 0; edit < 9; ++edit) player.click({edit, 5});
  for (int doodle = 0; doodle < 60; ++doodle) {
    player.run("clear");
    player.click({5, 5});
  }
  EXPECT_EQ(player.machine.store.size(), 40);
  EXPECT_TRUE(player.machine.store.contains("w1-1"));
}

TEST(Autosave, SaysWhenItFailsAndTriesAgain) {
  Player player;
  player.machine.full = true;
  player.box("stone", {0, 0}, {3, 3});
  player.frames(300);
  EXPECT_THAT(player.readout().notice, HasSubstr("the store refused"));
  EXPECT_THAT(player.listed(List::kKeptWorlds, &Item::detail),
              testing::ElementsAre(HasSubstr("Not saved")));

  // It can still be had, and is not forgotten when another world takes its place.
  player.run("new_world", "32x18");
  player.run("fetch", player.listed(List::kKeptWorlds).at(0));
  EXPECT_EQ(player.count("stone"), 16);
  player.run("new_world", "32x18");
  player.machine.full = false;
  player.frames(300, 0.1);
  EXPECT_EQ(player.machine.store.size(), 1);
  EXPECT_THAT(player.listed(List::kKeptWorlds, &Item::detail),
              testing::ElementsAre(HasSubstr("Autosaved")));
}

TEST(Recents, ListAFileOnceAndSurviveADamagedCard) {
  Player player;
  const std::string bytes = save(player.world());
  for (int times = 0; times < 3; ++times) player.editor.open(bytes, "a.scree", "/a.scree");
  player.run("show_recent");
  EXPECT_EQ(player.listed(List::kKeptWorlds, &Item::label), Lines{"a"});

  const std::string card = player.machine.store.begin()->second.card;
  for (std::size_t length = 0; length < 60; ++length)
    player.editor.list_kept("cut", card.substr(0, length));
  EXPECT_EQ(player.listed(List::kKeptWorlds, &Item::label), (Lines{"a", "Recovered world"}));
}

TEST(Share, OffersTheFileIfTheLinkIsTooLong) {
  Player player;
  player.run("share_failed");
  EXPECT_THAT(player.readout().notice, HasSubstr("too large"));
  EXPECT_EQ(player.asked(Kind::kExport).at(0).name, "Untitled.scree");
}

TEST(Pictures, ShowTheWholeWorldWhateverTheZoom) {
  Player player;
  player.box("fire", {0, 20}, {63, 35});
  player.run("zoom_in");
  player.run("screenshot");
  const Request shot = player.asked(Kind::kScreenshot).at(0);
  EXPECT_EQ(shot.image.pixels, render(player.world()).pixels);
  EXPECT_EQ(shot.scale, 20);

  player.run("record");
  player.frames(61);
  player.run("record");
  const std::vector<Request> frames = player.asked(Kind::kRecordFrame);
  ASSERT_EQ(frames.size(), 21);
  EXPECT_NE(frames[0].image.pixels, frames[1].image.pixels);
  EXPECT_EQ(player.asked(Kind::kRecordEnd).at(0).name, "Untitled.gif");
}

TEST(Pictures, ARecordingEndsAtItsLimitOrWithItsWorld) {
  Player player;
  player.run("record");
  player.frames(700, 0.05);
  EXPECT_EQ(player.asked(Kind::kRecordFrame).size(), 600);
  player.run("record");
  player.run("new_world", "32x18");
  player.frames(9);
  EXPECT_EQ(player.asked(Kind::kRecordFrame).size(), 601);
  EXPECT_EQ(player.asked(Kind::kRecordEnd).size(), 2);
}

}  // namespace
}  // namespace scree::editor
