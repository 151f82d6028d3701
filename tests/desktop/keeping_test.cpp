// Files, autosave and pictures, in the real window.
#include <gmock/gmock.h>

#include <csignal>

#include "desktop/desk.h"
#include "io/native/pictures.h"
#include "scree/scene.h"

namespace scree::desktop_test {
namespace {

std::vector<Path> files_in(const Path& folder, const std::string& extension) {
  std::vector<Path> found;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
    if (entry.path().extension() == extension) found.push_back(entry.path());
  }
  return found;
}

bool holds(const Path& file, Point cell, const std::string& element) {
  const Result<Scene> scene = load_scene(file);
  return scene && element_at(scene->world, cell) == element;
}

// How many of the autosaved worlds have this element in this cell.
int kept_with(const Desk& desk, Point cell, const std::string& element) {
  int found = 0;
  for (Path card : files_in(desk.home.path(".local/share/scree/worlds"), ".card")) {
    found += holds(card.replace_extension(".scree"), cell, element) ? 1 : 0;
  }
  return found;
}

// Whether the home folder comes to hold a file of this kind that starts like this.
bool writes_picture(const Desk& desk, const std::string& extension, const std::string& magic) {
  return eventually([&] {
    const std::vector<Path> files = files_in(desk.home.path(), extension);
    return files.size() == 1 && test::contents(files[0]).starts_with(magic);
  });
}

TEST(Keeping, SavesAndOpensThroughItsOwnDialog) {
  Desk desk;
  const auto game = desk.start_paused();
  desk.press("3");
  desk.click(at(50, 50));
  desk.press("ctrl+shift+s");
  desk.enter("100%s ##wall");
  const Path saved = desk.home.path("100%s ##wall.scree");
  ASSERT_TRUE(eventually([&] { return holds(saved, {50, 50}, "stone"); }));

  desk.press("c ctrl+shift+s");
  desk.enter("100%s ##wall");
  desk.photograph("replace");
  desk.press("Escape ctrl+o");
  desk.enter("100%s ##wall.scree");
  EXPECT_TRUE(desk.shows(at(50, 50), "stone")) << "nothing is replaced unless the player agrees";

  desk.home.write("broken.scree", test::contents(saved).substr(0, 100));
  desk.press("ctrl+o");
  desk.enter("broken.scree");
  EXPECT_TRUE(desk.complains());
  desk.photograph("refusal");
  remove(saved);
  desk.press("ctrl+s");
  EXPECT_TRUE(eventually([&] { return holds(saved, {50, 50}, "stone"); }));
}

TEST(Keeping, NeverSavesOverASceneWhateverItIsCalled) {
  Desk desk;
  const std::string scene = "title = 'Lesson'\nsize = [320, 180]";
  const auto game = desk.start({desk.home.write("lesson.scree", scene)});
  desk.press("ctrl+s");
  desk.enter("mine");
  EXPECT_TRUE(eventually([&] { return holds(desk.home.path("mine.scree"), {0, 0}, "empty"); }));
  EXPECT_EQ(desk.home.read("lesson.scree"), scene);
}

TEST(Keeping, OpensAPictureAsAStamp) {
  Desk desk;
  const Image plank{{40, 10}, std::vector<std::uint32_t>(400, 0xff2a4a73)};
  desk.home.write("plank.png", value_of(io::encode_png(plank)));
  const auto game = desk.start_paused();
  desk.press("ctrl+o");
  desk.enter("plank.png");
  desk.click({770, 350});  // The third choice.
  desk.click(at(100, 100));
  EXPECT_EQ(count(desk.world(), "wood", {80, 95, 40, 10}), 400);
}

TEST(Keeping, UsesTheDesktopsDialog) {
  Desk desk;
  const std::string zenity = desk.home.write("zenity", "#!/bin/sh\necho \"$HOME/chosen.scree\"\n");
  std::filesystem::permissions(zenity, std::filesystem::perms::owner_all);
  const auto game = desk.start_paused();
  desk.press("3");
  desk.click(at(50, 50));
  desk.press("ctrl+shift+s");
  EXPECT_TRUE(eventually([&] { return holds(desk.home.path("chosen.scree"), {50, 50}, "stone"); }));
}

/// In a dab at {160, 40}, whose middle has a mark on it.
Point beside_the_pin() { return at(162, 40); }

TEST(Keeping, OffersToGoOnAfterBeingKilled) {
  Desk desk;
  auto game = desk.start();
  desk.press("c 4");
  desk.click(at(160, 40));
  ASSERT_TRUE(eventually([&] { return kept_with(desk, {160, 40}, "wood") == 1; }));
  game->end(SIGKILL);

  game = desk.start();
  ASSERT_TRUE(desk.shows(beside_the_pin(), "empty"));
  desk.photograph("offer");
  desk.press("Tab Return");
  EXPECT_TRUE(desk.shows(beside_the_pin(), "wood"));
}

TEST(Keeping, TwoWindowsEachKeepTheirWorldOnExit) {
  Desk desk;
  const auto first = desk.start();
  desk.press("c 3");
  desk.click(at(160, 40));
  ASSERT_TRUE(desk.shows(beside_the_pin(), "stone"));
  const auto second = desk.start();
  desk.press("c 4");
  desk.click(at(160, 40));
  ASSERT_TRUE(desk.shows(beside_the_pin(), "wood"));

  EXPECT_EQ(first->end(SIGTERM), 0);
  EXPECT_EQ(second->end(SIGTERM), 0);
  EXPECT_EQ(kept_with(desk, {160, 40}, "stone"), 1);
  EXPECT_EQ(kept_with(desk, {160, 40}, "wood"), 1);
}

TEST(Keeping, RecentHasTheWorldOfAnotherWindow) {
  Desk desk;
  const auto first = desk.start();
  const auto second = desk.start();
  desk.press("c 4");
  desk.click(at(160, 40));
  ASSERT_TRUE(eventually([&] { return kept_with(desk, {160, 40}, "wood") == 1; }));

  desk.focus(*first);
  desk.press("shift+n");
  constexpr Point kFirstCard{250, 430};
  ASSERT_TRUE(eventually([&] {
    desk.click(kFirstCard);
    return desk.title().find("Untitled") != std::string::npos;
  }));
  EXPECT_TRUE(desk.shows(beside_the_pin(), "wood"));
}

TEST(Keeping, AsksBeforeSavingOverWhatAnotherWindowSaved) {
  Desk desk;
  const auto first = desk.start_paused();
  const Path shared = desk.home.path("world.scree");
  const auto second = desk.start({shared});
  desk.press("4");
  desk.click(at(160, 40));
  desk.press("ctrl+s");
  ASSERT_TRUE(eventually([&] { return holds(shared, {160, 40}, "wood"); }));

  desk.focus(*first);
  desk.press("3");
  desk.click(at(160, 40));
  desk.press("ctrl+s");
  desk.enter("other");
  EXPECT_TRUE(eventually([&] { return holds(desk.home.path("other.scree"), {160, 40}, "stone"); }));
  EXPECT_TRUE(holds(shared, {160, 40}, "wood"));
}

TEST(Keeping, SaysWhenItCannotAutosave) {
  Desk desk;
  desk.home.write(".local/share/scree/worlds", "A file, where the folder should be.");
  const auto game = desk.start();
  desk.click(at(160, 40));
  EXPECT_TRUE(desk.complains());
  desk.photograph("autosave");
  EXPECT_EQ(game->end(SIGTERM), 1);
}

TEST(Keeping, ReloadsAPackFileAndOutlivesABadOne) {
  Desk desk;
  const std::string pack = desk.home.write("mine.toml", "extends = 'classic'\n");
  const auto game =
      desk.start_paused("size = [320, 180]\nfill = [{element = 'stone', rect = [0, 170, 320, 10]}]",
                        {"--pack", pack});
  desk.home.write("mine.toml", "extends = 'classic'\n[elements.jade]\ncolor = '#00c080'\n");
  EXPECT_TRUE(eventually([&] { return desk.world().pack().find("jade").has_value(); }));

  desk.home.write("mine.toml", "extends = 'classic'\n[elements.jade]\ncolour = 3\n");
  EXPECT_TRUE(desk.complains());
  EXPECT_TRUE(desk.world().pack().find("jade").has_value());
}

TEST(Keeping, TakesAScreenshotAndARecording) {
  Desk desk;
  const auto game = desk.start();
  desk.press("F2");
  EXPECT_TRUE(writes_picture(desk, ".png", "\x89PNG"));
  desk.press("shift+F2 3");
  desk.click(at(160, 40));
  ASSERT_TRUE(desk.shows(beside_the_pin(), "stone"));
  desk.photograph("recording");
  EXPECT_EQ(game->end(SIGTERM), 0);
  EXPECT_TRUE(writes_picture(desk, ".gif", "GIF89a")) << "quitting ends a recording, and keeps it";
}

}  // namespace
}  // namespace scree::desktop_test
