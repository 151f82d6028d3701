// The panels and icons, drawn by ImGui without a display.
#include "desktop/ui/interface.h"

#include <gmock/gmock.h>

#include <cmath>
#include <cstdlib>

#include "desktop/sdl/window.h"
#include "desktop/ui/svg_path.h"
#include "editor/ui/icons.h"
#include "support/scratch.h"
#include "words/pseudo.h"

namespace scree::desktop_test {
namespace {

/// The ImGui ids of the controls that Tab reaches while a panel is open.
std::vector<ImGuiID> controls_of(std::string_view panel, const test::Scratch& folder) {
  setenv("SDL_VIDEODRIVER", "dummy", 1);
  setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
  const auto window = test::value_of(desktop::Window::open());
  editor::Editor editor({}, {{*World::create(*Pack::load("classic"))}});
  desktop::Interface interface(editor, window->renderer());
  const auto frame = [&](bool tab) {
    interface.update(window->size());
    window->begin_frame();
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    ImGui::GetIO().KeysDown[SDL_SCANCODE_TAB] = tab;
    ImGui::NewFrame();
    // As in `Input`: left to itself, ImGui's Tab always goes to the first control.
    if (GImGui->NavTabbingDir == 0 && tab) GImGui->NavTabbingDir = 1;
    interface.draw();
    ImGui::Render();
  };

  if (panel == "picture") editor.open_picture({{2, 1}, {0xff0000ff, 0xffff0000}}, "two.png");
  if (panel == "file") {
    setenv("PATH", folder.path().c_str(), 1);  // So that no dialog of the desktop's is found.
    interface.state.files.folder = folder.path();
    interface.ask({.title = "Open"});
  } else {
    interface.show(panel);
  }
  do frame(false);
  while (interface.settling());

  std::vector<ImGuiID> reached;
  for (int press = 0; press < 200; ++press) {
    for (const bool tab : {true, false, false}) frame(tab);
    if (!reached.empty() && GImGui->NavId == reached.front()) break;
    reached.push_back(GImGui->NavId);
  }
  return reached;
}

TEST(Panels, KeepTheirControlsInAnotherLanguage) {
  const test::Scratch folder;
  const char* inherited = std::getenv("PATH");
  const std::string path = inherited != nullptr ? inherited : "";
  for (const editor::PanelInfo& panel : editor::kPanels) {
    const std::vector<ImGuiID> in_english = controls_of(panel.id, folder);
    use_translation(pseudo_translation);
    EXPECT_EQ(controls_of(panel.id, folder), in_english) << panel.id;
    use_translation({});
  }
  setenv("PATH", path.c_str(), 1);

  // Tab does go round them: seven switches and buttons, and sixteen rows of the menu.
  EXPECT_GE(controls_of("settings", folder).size(), 7);
  EXPECT_GE(controls_of("menu", folder).size(), 16);
}

TEST(Panels, CloseWhenAskedForAgainIfTheyToggle) {
  for (const editor::PanelInfo& panel : editor::kPanels) {
    desktop::OpenPanels open;
    open.show(panel.id);
    EXPECT_TRUE(open.is_open(panel.id));
    open.show(panel.id);
    EXPECT_EQ(open.is_open(panel.id), !panel.toggles) << panel.id;
  }
}

TEST(Icons, ExistForEveryToolViewAndCommandThatShowsOne) {
  editor::Editor editor({}, {{*World::create(*Pack::load("classic"))}});
  std::vector<editor::Item> items;
  const auto add = [&](editor::List which) {
    for (const editor::Item& item : editor.list(which)) {
      if (!item.color) items.push_back(item);
    }
  };
  add(editor::List::kViews);
  add(editor::List::kTools);
  for (const editor::Item& tool : editor.list(editor::List::kTools)) {
    editor.run(tool.command);
    add(editor::List::kToolOptions);
  }
  for (const editor::Item& command : editor.list(editor::List::kCommands)) {
    const std::string& group = command.group;
    if (group == "view" || group == "world" || group == "panels") items.push_back(command);
  }
  for (const char* id : {"undo", "redo", "clear", "pause", "step", "step_back", "rewind"}) {
    items.push_back({.id = id});
  }
  ASSERT_GT(items.size(), 50);
  for (const editor::Item& item : items) EXPECT_NE(editor::icon_path(item.id), "") << item.id;
}

TEST(Icons, AreAllUnderstoodAndStayOnTheirGrid) {
  for (const editor::Icon& icon : editor::icons()) {
    EXPECT_EQ(editor::icon_path(icon.name), icon.path) << icon.name << " is there twice";
    const auto lines = desktop::flatten_svg_path(icon.path);
    ASSERT_TRUE(lines) << icon.name;
    for (const desktop::Polyline& line : lines.value_or(std::vector<desktop::Polyline>{})) {
      for (const ImVec2 point : line)
        EXPECT_TRUE(ImRect(1, 1, 23, 23).Contains(point)) << icon.name;
    }
  }
}

std::string points_of(std::string_view path, std::size_t stride = 1) {
  const auto lines = desktop::flatten_svg_path(path);
  if (!lines) return "refused";
  std::string text;
  for (const desktop::Polyline& line : *lines) {
    for (std::size_t at = 0; at < line.size(); at += stride) {
      text += std::to_string(std::lround(line[at].x)) + "," +
              std::to_string(std::lround(line[at].y)) + " ";
    }
    text.back() = ';';
  }
  return text;
}

TEST(SvgPath, FollowsLinesCurvesAndArcs) {
  EXPECT_EQ(points_of("M1 2 3 4h2V9l-1-1 1-2zm1 1H7v1"),
            "1,2 3,4 5,4 5,9 4,8 5,6 1,2;2,3 7,3 7,4;");
  EXPECT_EQ(points_of("M0 0c0 8 8 8 8 0", 4), "0,0 4,6 8,0;");
  EXPECT_EQ(points_of("M0 10a10 5 0 0 1 20 0", 6), "0,10 10,5 20,10;");
  EXPECT_EQ(points_of("M0 10a1 1 0 0 0 20 0", 6), "0,10 10,20 20,10;") << "the radius grows";
  EXPECT_THAT(points_of("M0 10A10 10 0 1 0 10 0"), testing::HasSubstr("17,17"));
}

TEST(SvgPath, RefusesWhatItCannotDraw) {
  for (const char* path : {"L1 1", "M1", "M0 0q1 1 2 2", "M0 0z1 1", "M0 0a2 1 45 0 0 3 3"}) {
    EXPECT_EQ(points_of(path), "refused") << path;
  }
}

}  // namespace
}  // namespace scree::desktop_test
