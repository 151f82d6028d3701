// Kept worlds, their files and their names, as a player comes to them.
#include <gmock/gmock.h>

#include <random>

#include "desktop/seat.h"
#include "scree/save.h"

namespace scree::desktop_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class Kept : public Seat {
 protected:
  void save_as(const std::string& name) {
    press(SDLK_s, KMOD_LCTRL | KMOD_LSHIFT);
    enter(name);
    ASSERT_TRUE(exists(Path(data.path(name + ".scree"))));
  }

  /// Clears the world, and makes one with stone in this cell and a file of this name.
  void build(const std::string& name, Point cell) {
    press(SDLK_c);
    paint(cell);
    save_as(name);
  }

  void show_recent() { press(SDLK_n, KMOD_LSHIFT); }

  [[nodiscard]] std::string key_of(const std::string& title) const {
    for (const editor::Item& card : editor().list(List::kKeptWorlds)) {
      if (card.label == title) return card.id;
    }
    return "no card for " + title;
  }

  void show_more_of(const std::string& title) {
    show_recent();
    click("more " + key_of(title));
    ASSERT_TRUE(is_open("kept"));
  }

  void type_name(const std::string& name) {
    click("menu");
    click("##title");
    type(name);
  }

  bool stone_comes_to(Point cell) {
    return comes([&] { return element_at(editor().world(), cell) == "stone"; });
  }
};

TEST_F(Kept, OpenClearPaintAndSaveLeavesTheFileAlone) {
  build("Castle", {50, 50});
  const std::string castle = data.read("Castle.scree");
  for (int day = 0; day < 2; ++day) {
    restart();
    press(SDLK_o, KMOD_LCTRL);
    enter("Castle.scree");
    ASSERT_TRUE(stone_comes_to({50, 50}));
    press(SDLK_c);
    paint({200, 50});
    press(SDLK_s, KMOD_LCTRL);
    EXPECT_TRUE(is_open("file"));
    press(SDLK_ESCAPE);
    EXPECT_EQ(data.read("Castle.scree"), castle);
  }
  restart();
  EXPECT_THAT(labels(List::kKeptWorlds), UnorderedElementsAre("Castle", "Untitled", "Untitled"));
}

TEST_F(Kept, SaveAsksIfSomethingElseHasWrittenTheFile) {
  build("Castle", {50, 50});
  paint({60, 50});
  press(SDLK_s, KMOD_LCTRL);
  EXPECT_FALSE(is_open("file"));

  data.write("Castle.scree", "Somebody else's work");
  for (int day = 0; day < 2; ++day) {
    paint({70 + day * 10, 50});
    press(SDLK_s, KMOD_LCTRL);
    EXPECT_TRUE(is_open("file"));
    EXPECT_THAT(readout().notice, HasSubstr("has changed"));
    const ImRect field = desktop::shrunk(find("##name").value_or(ImRect({0, 0}, {640, 50})), 4);
    EXPECT_EQ(pixels_of(desktop::kPanel, field), 0) << "the notice is not over the name";
    press(SDLK_ESCAPE);
    restart();
    press(SDLK_RETURN);
    ASSERT_TRUE(stone_comes_to({70 + day * 10, 50}));
  }
  EXPECT_EQ(data.read("Castle.scree"), "Somebody else's work");
}

// That release gave a cleared world the location of the file that had been open.
TEST_F(Kept, AWorldKeptByVersion1NeverOverwritesAFileUnasked) {
  const std::string castle = data.write("Castle.scree", "The castle");
  data.write("worlds/1-1.scree", save(value_of(built_in_scene("welcome")).world));
  data.write("worlds/1-1.card",
             "scree card 1\nLast year\n1700000000000\n12\n1\n2\n1\nAAzz" + castle);
  restart();
  press(SDLK_RETURN);
  ASSERT_TRUE(comes([&] { return readout().title == "Last year"; }));
  press(SDLK_s, KMOD_LCTRL);
  EXPECT_TRUE(is_open("file"));
  EXPECT_EQ(data.read("Castle.scree"), "The castle");
}

TEST_F(Kept, EnterGoesOnPausedPoursNothingAndAddsAVersion) {
  press(SDLK_SPACE);
  paint({50, 50});
  for (int day = 1; day <= 2; ++day) {
    const std::uint64_t left = editor().world().hash();
    restart();
    ASSERT_NE(readout().offer, "");
    press(SDLK_RETURN);
    ASSERT_TRUE(stone_comes_to({50, 50}));
    EXPECT_TRUE(readout().paused);
    EXPECT_EQ(editor().world().hash(), left);
    paint({50 + day * 50, 50});
  }
  show_more_of("Untitled");
  EXPECT_THAT(labels(List::kKeptWorlds), ElementsAre("Untitled"));
  ASSERT_THAT(labels(List::kKeptVersions), ElementsAre("3 edits", "2 edits", "1 edit"));

  click(editor().list(List::kKeptVersions).back().id);
  EXPECT_TRUE(comes([&] { return element_at(editor().world(), {100, 50}) == "empty"; }));
  EXPECT_EQ(element_at(editor().world(), {50, 50}), "stone");
}

TEST_F(Kept, ACardIsRenamedPinnedAndDeleted) {
  build("Castle", {50, 50});
  build("Bridge", {200, 50});
  show_more_of("Castle");
  click("kept_pin");
  click("##title");
  type("Old fort");
  restart();
  EXPECT_THAT(labels(List::kKeptWorlds), ElementsAre("Old fort", "Bridge"));

  show_more_of("Bridge");
  click("kept_delete");
  click("kept_cancel_delete");
  click("back");
  ASSERT_TRUE(is_open("recent"));
  click("more " + key_of("Bridge"));
  click("kept_delete");
  click("kept_confirm_delete");
  ASSERT_TRUE(is_open("recent"));
  click(key_of("Old fort"));
  EXPECT_TRUE(stone_comes_to({50, 50}));
  restart();
  EXPECT_THAT(labels(List::kKeptWorlds), ElementsAre("Old fort"));
}

TEST_F(Kept, AWorldThatAnotherWindowDeletedLeavesTheList) {
  build("Castle", {50, 50});
  restart();
  ASSERT_THAT(labels(List::kKeptWorlds), ElementsAre("Castle"));
  std::filesystem::remove_all(data.path("worlds"));
  show_recent();
  EXPECT_TRUE(comes([&] { return labels(List::kKeptWorlds).empty(); }));
}

TEST_F(Kept, ADoubleClickOnDeleteDoesNotConfirmIt) {
  build("Castle", {50, 50});
  resize({640, 360});
  show_more_of("Castle");
  const std::optional<ImRect> asks = find("kept_delete");
  click("kept_delete");
  const std::optional<ImRect> confirms = find("kept_confirm_delete");
  EXPECT_TRUE(asks && confirms && !asks->Overlaps(*confirms));
}

TEST_F(Kept, ACardGrowsToShowALongName) {
  build("Castle", {50, 50});
  const auto card_height = [&] {
    show_recent();
    const float height = find(key_of(readout().title)).value_or(ImRect()).GetHeight();
    press(SDLK_ESCAPE);
    return height;
  };
  const float with_one_line = card_height();
  type_name("The castle on the hill, before the flood");
  press(SDLK_ESCAPE);
  EXPECT_EQ(card_height(), with_one_line + desktop::font(desktop::Font::kStrong)->FontSize);
}

TEST_F(Kept, AFailedAutosaveIsListedAsNotSavedAndStillOpens) {
  data.write("worlds", "A file, where the folder should be.");
  paint({50, 50});
  press(SDLK_c);
  show_recent();
  ASSERT_TRUE(comes([&] { return readout().notice_is_error; }));
  EXPECT_THAT(editor().list(List::kKeptWorlds).at(0).detail, HasSubstr("Not saved"));
  click("foot " + key_of("Untitled"));
  EXPECT_TRUE(stone_comes_to({50, 50}));
}

TEST_F(Kept, ANewWorldHasTheUsualElementsUnlessTheseAreChosen) {
  data.write("gems.toml", "extends = 'classic'\n[elements.jade]\ncolor = '#00c080'\n");
  const std::string scene = data.write("mine.toml", "pack = 'gems.toml'\nsize = [32, 18]\n");
  for (const bool own : {false, true}) {
    drop(scene);
    press(SDLK_n);
    if (own) click("own", List::kNewPacks);
    click("320x180");
    EXPECT_EQ(editor().world().size(), (Size{320, 180}));
    EXPECT_EQ(editor().world().pack().find("jade").has_value(), own);
  }
}

TEST_F(Kept, ACopyForSharingDoesNotChangeWhereSaveWrites) {
  build("Castle", {50, 50});
  press(SDLK_l, KMOD_LSHIFT);
  click("export_save");
  enter("Copy");
  const std::string copy = data.read("Copy.scree");
  EXPECT_EQ(element_at(value_of(open_scene(copy)).world, {50, 50}), "stone");

  paint({200, 50});
  press(SDLK_s, KMOD_LCTRL);
  EXPECT_EQ(element_at(value_of(load_scene(data.path("Castle.scree"))).world, {200, 50}), "stone");
  EXPECT_EQ(data.read("Copy.scree"), copy);
}

TEST_F(Kept, AWorldTooLargeForALinkIsOfferedAsACopy) {
  std::string noise = "pack = 'classic'\nlegend = {a = 'stone', b = 'wood'}\nmap = '''\n";
  std::mt19937 dice(1);
  for (int y = 0; y < 1100; ++y) {
    for (int x = 0; x < 1200; ++x) noise += "ab."[dice() % 3];
    noise += '\n';
  }
  drop(data.write("Noise.scree", save(value_of(open_scene(noise + "'''")).world)));
  press(SDLK_l, KMOD_LSHIFT);
  ASSERT_TRUE(is_open("file"));
  EXPECT_THAT(readout().notice, HasSubstr("too large for a link"));
  enter("Copy");
  EXPECT_THAT(readout().notice, HasSubstr("Copy.scree"));
  press(SDLK_s, KMOD_LCTRL);
  EXPECT_EQ(readout().notice, "Saved Noise.scree");
}

TEST_F(Kept, ANameIsKeptHoweverItsFieldIsLeft) {
  build("Castle", {50, 50});
  type_name("By escape");
  press(SDLK_ESCAPE);
  EXPECT_EQ(readout().title, "By escape");

  type_name("By a click");
  click(Point{900, 500});
  EXPECT_FALSE(is_open("menu"));
  EXPECT_EQ(readout().title, "By a click");

  type_name("By saving");
  press(SDLK_s, KMOD_LCTRL);
  EXPECT_EQ(value_of(load_scene(data.path("Castle.scree"))).caption.title, "By saving");
  press(SDLK_ESCAPE);

  type_name("By quitting");
  restart();
  EXPECT_THAT(labels(List::kKeptWorlds), ElementsAre("By quitting"));
}

TEST_F(Kept, ANameFieldKeepsSpacesAndMayBeEmptied) {
  build("Castle", {50, 50});
  for (const bool in_menu : {true, false}) {
    if (in_menu) click("menu");
    if (!in_menu) show_more_of("Old fort");
    click("##title");
    press(SDLK_BACKSPACE);
    for (const char* part : {"Old", " ", in_menu ? "fort" : "mill"}) {
      type(part);
      catch_up();
    }
    press(SDLK_ESCAPE);
    EXPECT_EQ(readout().title, in_menu ? "Old fort" : "Old mill");
  }
}

}  // namespace
}  // namespace scree::desktop_test
