// A world has an identity of its own, whatever file it is in and however often it is taken up
// again.
#include "editor/documents/kept_worlds.h"
#include "editor/player.h"
#include "scree/save.h"

namespace scree::editor {
namespace {

Lines titles(const Player& player) { return player.listed(List::kKeptWorlds, &Item::label); }

Request last_save(Player& player, const char* command = "save") {
  player.run(command);
  return player.asked(Request::Kind::kSave).back();
}

void build(Player& player, const std::string& title, int stones = 1) {
  player.run("new_world", "64x36");
  for (int x = 0; x < stones; ++x) player.box("stone", {x, 0}, {x, 0});
  player.run("rename", title);
  player.frames(200);
}

void manage(Player& player, const std::string& title) {
  for (const Item& item : player.editor.list(List::kKeptWorlds)) {
    if (item.label == title) player.run("kept", item.id);
  }
  ASSERT_EQ(player.readout().kept_title, title);
}

std::vector<std::int64_t> stones_in_versions(Player& player, const std::string& title) {
  manage(player, title);
  std::vector<std::int64_t> stones;
  for (const std::string& key : player.listed(List::kKeptVersions)) {
    const World world = value_of(open_scene(player.machine.store.at(key).data)).world;
    stones.push_back(world.counts()[*world.pack().find("stone")]);
  }
  return stones;
}

TEST(Clear, LeavesTheOpenedWorldItsCardAndItsFile) {
  Player player;
  player.box("stone", {0, 0}, {3, 3});
  Player reader;
  reader.editor.open(save(player.world()), "Castle.scree", "/Castle.scree");
  reader.run("clear");
  reader.click({9, 9});
  reader.frames(300);
  EXPECT_EQ(titles(reader), (Lines{"Untitled", "Castle"}));
  EXPECT_EQ(last_save(reader).location, "");
  reader.run("undo");
  reader.run("undo");
  EXPECT_FALSE(reader.readout().unsaved);
  EXPECT_EQ(last_save(reader).location, "/Castle.scree");
}

TEST(Download, LeavesOtherWorldsAloneAndNamesTheWorld) {
  Player player;
  for (const std::string title : {"Castle", "Bridge"}) {
    build(player, title);
    player.editor.saved(last_save(player).name, "downloads");
    player.frames(200);
  }
  EXPECT_EQ(titles(player), (Lines{"Bridge", "Castle"}));
  last_save(player, "save_as");
  player.editor.saved("Bridge v2.scree", "downloads");
  EXPECT_EQ(last_save(player).name, "Bridge v2.scree");
}

TEST(Save, GoesToTheWorldThatAskedHoweverLateTheAnswer) {
  Player player;
  build(player, "Castle");
  const int ticket = last_save(player).ticket;
  build(player, "Bridge");
  last_save(player);
  player.editor.saved("Castle.scree", "/Castle.scree", ticket);
  EXPECT_EQ(player.readout().title, "Bridge");
  EXPECT_EQ(last_save(player).location, "");
}

TEST(Save, SaysWhatItsFileShouldStillHold) {
  Player player;
  build(player, "Castle");
  const Request first = last_save(player);
  player.editor.saved("Castle.scree", "/Castle.scree");
  player.leave();
  Player next_day({.machine = &player.machine});
  next_day.run("resume");
  next_day.click({9, 9});
  const Request second = last_save(next_day);
  EXPECT_EQ(second.expected.size(), 8);
  EXPECT_TRUE(first.data.ends_with(second.expected));
  EXPECT_FALSE(second.data.ends_with(second.expected));
}

TEST(Share, ACopyLeavesTheWorldItsFile) {
  Player player;
  build(player, "Castle");
  last_save(player);
  player.editor.saved("Castle.scree", "/Castle.scree");
  player.click({9, 9});
  player.run("export_save");
  EXPECT_TRUE(player.readout().unsaved);
  EXPECT_EQ(last_save(player).location, "/Castle.scree");
}

TEST(GoOn, FortyTimesMakesOneCardWithItsLatestVersions) {
  Machine machine;
  {
    Player player({.machine = &machine});
    build(player, "Bridge");
    build(player, "Castle", 9);
  }
  for (int day = 0; day < 45; ++day) {
    Player player({.machine = &machine});
    player.run("resume");
    player.box("stone", {day, 9}, {day, 9});
    player.leave();
  }
  Player player({.machine = &machine});
  EXPECT_EQ(titles(player), (Lines{"Castle", "Bridge"}));
  const std::vector<std::int64_t> stones = stones_in_versions(player, "Castle");
  ASSERT_EQ(stones.size(), kMaxVersions);
  EXPECT_EQ(stones.front(), 54);
  EXPECT_EQ(stones.back(), 9);
  EXPECT_EQ(machine.store.size(), kMaxVersions + 1);
}

TEST(GoOn, KeepsWhatIsThenPlayedAndWhatWasThereBefore) {
  Machine machine;
  {
    Player player({.machine = &machine});
    player.box("wood", {0, 20}, {63, 35});
    player.box("ember", {0, 35}, {63, 35});
    player.leave();
  }
  const Kept unburnt = machine.store.begin()->second;
  for (int day = 0; day < 12; ++day) {
    Player player({.machine = &machine});
    player.run("resume");
    const std::uint64_t before = player.world().hash();
    player.run("undo");
    EXPECT_EQ(player.world().hash(), before) << "Undo led to the scene that nobody asked for";
    player.frames(20);
    player.leave();
    Player next({.machine = &machine});
    next.run("resume");
    EXPECT_EQ(next.world().hash(), player.world().hash());
  }
  EXPECT_EQ(machine.store.at("w1-1").data, unburnt.data);
}

TEST(GoOn, AddsNoVersionIfNothingHappens) {
  Player first;
  build(first, "Castle");
  Player player({.machine = &first.machine});
  player.run("resume");
  player.frames(600);
  player.run("new_world", "32x18");
  player.leave();
  EXPECT_EQ(first.machine.store.size(), 1);
}

TEST(GoOn, IsWhatEnterDoesWhileItIsOffered) {
  Player first;
  build(first, "Castle");
  Player player({.machine = &first.machine});
  player.press("Enter");
  EXPECT_EQ(player.readout().title, "Castle");
  EXPECT_EQ(player.count("sand"), 0);
}

TEST(Paused, AWorldComesBackAsItWasLeftSharedOrSaved) {
  Player player;
  build(player, "Castle");
  player.run("pause");
  player.frames(200);
  player.run("share");
  for (const std::string& bytes :
       {player.asked(Request::Kind::kShare).back().data, last_save(player).data}) {
    Player friend_of_theirs;
    friend_of_theirs.editor.open(bytes, "Shared world");
    EXPECT_TRUE(friend_of_theirs.readout().paused);
    EXPECT_TRUE(Editor({}, {value_of(open_scene(bytes))}).readout().paused);
  }
  Player next_day({.machine = &player.machine});
  next_day.run("resume");
  EXPECT_TRUE(next_day.readout().paused);
  next_day.run("new_world", "32x18");
  EXPECT_FALSE(next_day.readout().paused);
  next_day.run("undo");
  EXPECT_TRUE(next_day.readout().paused);
}

TEST(Versions, HoldWhatUndoAndRewindTakeAway) {
  for (const char* command : {"undo", "rewind"}) {
    Player player;
    player.run("pause");
    for (int x = 0; x < 9; ++x) player.box("stone", {x, 0}, {x, 0});
    for (int times = 0; times < 8; ++times) player.run(command);
    player.leave();
    Player next_day({.machine = &player.machine});
    EXPECT_THAT(stones_in_versions(next_day, "Untitled"), testing::ElementsAre(1, 9)) << command;
  }
}

TEST(Versions, OfABigWorldAreKeptWhenItIsLeftInMidWrite) {
  Player player({.size = {1920, 1080}});
  player.run("pause");
  player.box("stone", {0, 0}, {99, 99});
  player.run("rename", "Castle");
  player.run("clear");
  player.box("stone", {0, 0}, {9, 9});
  player.run("undo");
  player.run("undo");
  player.leave();
  EXPECT_THAT(stones_in_versions(player, "Castle"), testing::Each(100 * 100));
  EXPECT_EQ(player.listed(List::kKeptVersions).size(), 1);
}

TEST(Versions, OfAnotherWindowStayOnceItHasGoneOnWithThem) {
  Player first;
  build(first, "Castle");
  Player second({.machine = &first.machine});
  second.run("resume");
  first.box("stone", {0, 9}, {49, 9});
  first.leave();
  for (int x = 0; x < 12; ++x) {
    for (int y = 1; y < 4; ++y) second.box("stone", {x, y}, {x, y});
    second.frames(40, 10);
  }
  Player third({.machine = &first.machine});
  EXPECT_THAT(stones_in_versions(third, "Castle"), testing::IsSupersetOf({37, 51}));
}

TEST(Cards, AreRenamedPinnedAndDeleted) {
  Player player;
  build(player, "Castle");
  build(player, "Bridge");
  manage(player, "Castle");
  player.run("kept_rename", "Fort");
  player.run("kept_pin");
  manage(player, "Bridge");
  player.run("kept_rename", "Viaduct");
  EXPECT_EQ(player.readout().title, "Viaduct");
  for (int doodle = 0; doodle < 45; ++doodle) build(player, "Doodle", 2);

  Player next_day({.machine = &player.machine});
  EXPECT_EQ(titles(next_day).size(), kMaxKeptWorlds + 1);
  EXPECT_EQ(titles(next_day).front(), "Fort");
  next_day.run("fetch", next_day.listed(List::kKeptWorlds).front());
  EXPECT_EQ(next_day.readout().title, "Fort");

  manage(next_day, "Fort");
  next_day.run("kept_confirm_delete");
  next_day.run("kept_delete");
  next_day.run("kept_cancel_delete");
  EXPECT_EQ(titles(next_day).front(), "Fort");
  next_day.run("kept_delete");
  next_day.run("kept_confirm_delete");
  next_day.frames(300);
  EXPECT_THAT(titles(Player({.machine = &player.machine})), testing::Each("Doodle"));
}

TEST(Cards, ThatAnotherWindowDeletedGoUnlessTheyAreBeingWritten) {
  Player player;
  build(player, "Castle");
  build(player, "Bridge");
  const Lines keys = player.listed(List::kKeptWorlds);
  player.editor.run("rename", "Viaduct");
  player.editor.flush();
  for (const std::string& key : keys) player.editor.unlist_kept(key);
  EXPECT_EQ(titles(player), Lines{"Viaduct"});
}

TEST(NewWorld, HasTheUsualPackUnlessThePlayerChoseAnother) {
  Player player;
  const auto new_world_has_mud = [&] {
    player.run("new_world", "32x18");
    return player.world().pack().find("mud").has_value();
  };
  const std::string scene = "size = [9, 9]\n[pack.elements.mud]\nmovement = 'powder'";
  EXPECT_EQ(player.listed(List::kNewPacks), Lines{});
  ASSERT_TRUE(player.editor.open(scene, "mud.toml"));
  EXPECT_FALSE(new_world_has_mud());

  ASSERT_TRUE(player.editor.open(scene, "mud.toml"));
  player.run("new_pack", player.listed(List::kNewPacks).at(1));
  EXPECT_TRUE(new_world_has_mud());
  EXPECT_TRUE(new_world_has_mud());
  player.run("new_pack", player.listed(List::kNewPacks).at(0));
  EXPECT_FALSE(new_world_has_mud());

  player.run("workshop_text", "[elements.mud]\nmovement = 'powder'");
  EXPECT_TRUE(new_world_has_mud());

  Editor started_on_a_file({}, {value_of(open_scene(scene))});
  started_on_a_file.run("new_world", "32x18");
  EXPECT_TRUE(started_on_a_file.world().pack().find("lava"));
}

}  // namespace
}  // namespace scree::editor
