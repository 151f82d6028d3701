// Who has the keys, and how the panels share a small window with the world.
#include <gmock/gmock.h>

#include <set>

#include "desktop/seat.h"

namespace scree::desktop_test {
namespace {

constexpr Size kSmallWindows[] = {{640, 360}, {640, 480}, {1000, 720}};
constexpr const char* kPlank =
    "size = [320, 180]\nfill = [{element = 'stone', rect = [100, 80, 60, 10]}]";

class Keys : public Seat {};

TEST_F(Keys, TypingAfterAClickOnACategorySearches) {
  drop(data.write("plank.toml", kPlank));
  press(SDLK_p);
  click("Metals", List::kCategories);
  type("copper");
  catch_up();
  EXPECT_EQ(readout().search, "copper");
  EXPECT_EQ(labels(List::kFound).at(0), "Copper");
  EXPECT_EQ(count(editor().world(), "stone"), 600);
}

TEST_F(Keys, AreADrawersFromAClickInItUntilOneOnTheWorld) {
  paint({50, 50});
  press(SDLK_i, KMOD_LSHIFT);
  click("element");
  press(SDLK_c);
  EXPECT_EQ(element_at(editor().world(), {50, 50}), "stone");
  paint({50, 50});
  press(SDLK_c);
  EXPECT_TRUE(is_open("element"));
  EXPECT_EQ(count(editor().world(), "stone"), 0);
}

TEST_F(Keys, NoShortcutFiresBehindADialog) {
  press(SDLK_F1);
  press(SDLK_o, KMOD_LCTRL);
  EXPECT_FALSE(is_open("file"));
  press(SDLK_F1);
  EXPECT_FALSE(is_open("help"));
}

TEST_F(Keys, ARowOfHelpShowsThatItWaitsUntilHelpCloses) {
  resize({1280, 1400});
  for (const char* id : {"tool_box", "slot_2"}) {
    press(SDLK_F1);
    const ImRect row = find(id).value_or(ImRect());
    EXPECT_EQ(pixels_of(desktop::kAccentWash, row), 0);
    click(id);
    EXPECT_GT(pixels_of(desktop::kAccentWash, row), row.GetArea() / 2) << id;
    click("close");
    press(SDLK_e);
    EXPECT_EQ(readout().tool, "tool_erase") << id;
    press(SDLK_b);
  }
}

class SmallWindow : public Seat {
 protected:
  [[nodiscard]] bool all_the_world_shows() const {
    const Size world = editor().world().size();
    for (int y = 1; y < world.height; y += 2) {
      for (int x = 1; x < world.width; x += 2) {
        const Point at = editor().view_position({x, y});
        const Rect window{0, 0, window_size().width, window_size().height};
        if (!window.contains(at) ||
            is_covered({static_cast<float>(at.x), static_cast<float>(at.y)}))
          return false;
      }
    }
    return true;
  }
};

TEST_F(SmallWindow, HasRedoAndASliderThatReachesEverySmallBrush) {
  resize({640, 360});
  paint({50, 50});
  click("undo");
  EXPECT_EQ(count(editor().world(), "stone"), 0);
  click("redo");
  EXPECT_GT(count(editor().world(), "stone"), 0);

  const ImRect slider = find("##size").value_or(ImRect());
  const auto y = static_cast<int>(slider.GetCenter().y);
  const auto left = static_cast<int>(slider.Min.x);
  hold({left, y});
  std::set<int> sizes;
  for (int x = left; x < static_cast<int>(slider.Max.x); ++x) {
    move_to({x, y});
    sizes.insert(readout().brush_size);
  }
  for (int size = 1; size <= 16; ++size) EXPECT_TRUE(sizes.contains(size)) << size;
  EXPECT_TRUE(sizes.contains(editor::kMaxBrushSize));
}

TEST_F(SmallWindow, ChoosingACategoryShowsItsElements) {
  drop(data.write("plank.toml", kPlank));
  for (const Size size : kSmallWindows) {
    resize(size);
    press(SDLK_p);
    click("Liquids", List::kCategories);
    EXPECT_TRUE(find("water")) << size.height;
    press(SDLK_ESCAPE);
  }
}

TEST_F(SmallWindow, TheToolsAndTheirOptionsAreInSightBesideTheWorld) {
  click("tools");
  for (const Size size : kSmallWindows) {
    resize(size);
    click("tool_tint");
    EXPECT_TRUE(find("tool_pan")) << size.height;
    EXPECT_TRUE(find(editor().list(List::kToolOptions).back().id)) << size.height;
    EXPECT_TRUE(all_the_world_shows()) << size.height;
  }
  resize({640, 480});
  press(SDLK_p);
  EXPECT_TRUE(is_open("palette"));
  EXPECT_FALSE(is_open("tools")) << "there is no room for both";
}

TEST_F(SmallWindow, AHintLeavesTheWorldUncovered) {
  resize({640, 360});
  drop(data.write("lesson.toml",
                  "hint = 'Pour some sand, and then some water.'\nsize = [320, 180]"));
  ASSERT_NE(readout().hint, "");
  EXPECT_EQ(pixels_of(desktop::kPanel, {0, 52, 640, 280}), 0);
  const ImRect status(0, 330, 640, 360);
  const int with_hint = pixels_of(desktop::kPanel, status);
  drop(data.write("plain.toml", "size = [320, 180]"));
  EXPECT_NE(pixels_of(desktop::kPanel, status), with_hint);
}

TEST_F(SmallWindow, ARotationIsPutDownOrCancelledFromTheTray) {
  resize({640, 360});
  drop(data.write("plank.toml", kPlank));
  click("tools");
  for (const std::string ending : {"cancel", "Esc", "put_down"}) {
    click("tool_select");
    drag(editor().view_position({95, 75}), editor().view_position({164, 94}));
    click("rotate");
    EXPECT_EQ(count(editor().world(), "stone", {100, 80, 60, 10}), 600) << "it only floats";
    ending == "Esc" ? press(SDLK_ESCAPE) : click(ending);
    EXPECT_FALSE(find("put_down")) << ending;
    EXPECT_EQ(count(editor().world(), "stone", {100, 80, 60, 10}),
              ending == "put_down" ? 100 : 600);
    EXPECT_EQ(count(editor().world(), "stone"), 600);
  }
}

TEST_F(SmallWindow, OnlyIntoEmptySpaceIsSwitchedInOnePlace) {
  resize({640, 360});
  click("tools");
  const ImRect place = find("spare_matter").value_or(ImRect());
  click("spare_matter");
  EXPECT_GT(pixels_of(desktop::kAccentWash, place), place.GetArea() / 2);
  EXPECT_THAT(readout().help, testing::StartsWith("Only into empty space"));
  click("spare_matter");
  EXPECT_EQ(pixels_of(desktop::kAccentWash, place), 0);
}

}  // namespace
}  // namespace scree::desktop_test
