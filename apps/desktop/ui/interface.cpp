#include "desktop/ui/interface.h"

#include <algorithm>
#include <utility>

#include "desktop/ui/bars.h"
#include "desktop/ui/stage.h"

namespace scree::desktop {
namespace {

struct DrawerPlan {
  Drawer drawer;
  std::string_view name;
  std::string_view title;
  float width;
};

// At 320 points, the default world still fits beside a drawer at three points a cell,
// and at 640 at two.
constexpr DrawerPlan kDrawers[] = {
    {Drawer::kPalette, "palette", "Palette", 320},
    {Drawer::kElement, "element", "Element", 320},
    {Drawer::kWorkshop, "workshop", "Workshop", 640},
};

struct SheetPlan {
  Sheet sheet;
  std::string_view name;
  std::string_view title;
  float width;
};

constexpr SheetPlan kSheets[] = {
    {Sheet::kMenu, "menu", "", 600},
    {Sheet::kSpeed, "speed", "", 354},
    {Sheet::kGallery, "gallery", "Gallery", 1060},
    {Sheet::kNew, "new", "New world", 460},
    {Sheet::kRecent, "recent", "Recent worlds", 1060},
    {Sheet::kHelp, "help", "Controls", 1200},
    {Sheet::kSettings, "settings", "Settings", 520},
    {Sheet::kShare, "share", "Share", 520},
    {Sheet::kReport, "report", "What was imported", 560},
    {Sheet::kPicture, "picture", "Open the picture as", 1060},
    {Sheet::kFile, "file", "", 680},
};

void begin_layer(const char* name, ImGuiWindowFlags flags = 0) {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse);
}

// Draws a panel's title and takes it off the top of `box`. Returns whether to close the panel.
bool draw_header(std::string_view title, ImRect& box) {
  const float side = px(kControlHeight);
  draw_line(box.Min + ImVec2(0, side / 2), title, {kInk, Font::kTitle}, box.GetWidth() - side);
  ImGui::SetCursorScreenPos({box.Max.x - side, box.Min.y});
  box.Min.y += side + px(10);
  // Esc does the same, so Tab goes straight to what the panel holds.
  ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop | ImGuiItemFlags_NoNavDefaultFocus, true);
  const bool closed = pill("close", {.icon = "close", .kind = Pill::Kind::kQuiet});
  ImGui::PopItemFlag();
  return closed;
}

}  // namespace

float Interface::drawer_width(float window_width) const {
  const auto* plan = std::ranges::find(kDrawers, model_.panels.drawer, &DrawerPlan::drawer);
  return plan == std::end(kDrawers) ? 0 : std::min(px(plan->width), ImFloor(window_width / 2));
}

bool Interface::update(Size window) {
  const bool answered = files.poll();
  if (model_.panels.sheet != Sheet::kFile) files.cancel();
  if (model_.panels.sheet == Sheet::kFile && !files.asking()) model_.panels.sheet = Sheet::kNone;

  const editor::Insets insets{
      .top = static_cast<int>(px(kTopBarHeight)),
      .right = static_cast<int>(drawer_width(static_cast<float>(window.width))),
      .bottom = static_cast<int>(px(kBottomBarHeight))};
  const bool resized = window != window_ || insets != insets_;
  if (resized) model_.editor.resize(window_ = window, insets_ = insets);

  frame_ = &model_.editor.frame();
  cells_.update(frame_->image, frame_->dirty);
  const bool thumbnails_pending = model_.thumbnails_pending();
  const bool changed = model_.refresh();
  return changed || answered || resized || thumbnails_pending || frame_->changed || settling();
}

void Interface::show(std::string_view panel) {
  Panels& panels = model_.panels;
  if (const auto* plan = std::ranges::find(kSheets, panel, &SheetPlan::name);
      plan != std::end(kSheets)) {
    // Asked for again, these two are about another file.
    const bool about_a_file = plan->sheet == Sheet::kReport || plan->sheet == Sheet::kPicture;
    panels.sheet = panels.sheet == plan->sheet && !about_a_file ? Sheet::kNone : plan->sheet;
    model_.forget_thumbnails(List::kKeptWorlds);
    model_.forget_thumbnails(List::kPictureChoices);
    return;
  }
  const auto* plan = std::ranges::find(kDrawers, panel, &DrawerPlan::name);
  if (plan == std::end(kDrawers)) {
    panels.sheet = Sheet::kNone;
    return;
  }
  // Asked for again, an element's page is that of another element.
  const bool closing = panels.drawer == plan->drawer && plan->drawer != Drawer::kElement;
  panels.drawer = closing ? Drawer::kNone : plan->drawer;
  panels.sheet = Sheet::kNone;
}

void Interface::ask(FileQuestion question) {
  files.ask(std::move(question));
  model_.panels.sheet = Sheet::kFile;
}

void Interface::share(std::string fragment) {
  link.fragment = std::move(fragment);
  copy_link(link);
  model_.panels.sheet = Sheet::kShare;
}

bool Interface::close_panel() {
  Panels& panels = model_.panels;
  return std::exchange(panels.sheet, Sheet::kNone) != Sheet::kNone ||
         std::exchange(panels.drawer, Drawer::kNone) != Drawer::kNone ||
         std::exchange(panels.tools, false);
}

bool Interface::covers(ImVec2 point) const {
  return modal() ||
         std::ranges::any_of(covered_, [&](const ImRect& box) { return box.Contains(point); });
}

void Interface::draw_drawer(ImRect box, bool just_opened) {
  const Drawer drawer = model_.panels.drawer;
  if (drawer == Drawer::kNone) return;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(box.Min, box.Max, kRaised);
  draw.AddRectFilled(box.Min + ImVec2(1, 1), box.Max - ImVec2(0, 1), kPanel);

  box = shrunk(box, px(kMargin));
  if (draw_header(std::ranges::find(kDrawers, drawer, &DrawerPlan::drawer)->title, box)) {
    model_.panels.drawer = Drawer::kNone;
  }
  const Region region("drawer", box);
  if (drawer == Drawer::kPalette) palette_.draw(model_, just_opened);
  if (drawer == Drawer::kElement) draw_element_page(model_);
  if (drawer == Drawer::kWorkshop) workshop_.draw(model_);
}

MenuChoice Interface::draw_sheet_content(Sheet sheet) {
  if (sheet == Sheet::kMenu) return draw_menu(model_, typed_title_);
  if (sheet == Sheet::kSpeed && model_.choices(List::kSpeeds, px(50))) close_panel();
  if (sheet == Sheet::kGallery) draw_worlds(model_, List::kGallery);
  if (sheet == Sheet::kRecent) draw_worlds(model_, List::kKeptWorlds);
  if (sheet == Sheet::kNew) draw_new_world(model_, typed_size_);
  if (sheet == Sheet::kHelp) draw_help(model_);
  if (sheet == Sheet::kSettings) draw_settings(model_);
  if (sheet == Sheet::kShare) draw_share(model_, link);
  if (sheet == Sheet::kReport) draw_report(model_);
  if (sheet == Sheet::kPicture) draw_picture_choices(model_);
  if (sheet == Sheet::kFile) files.draw();
  return MenuChoice::kNone;
}

MenuChoice Interface::draw_sheet(bool just_opened) {
  const SheetPlan& plan = *std::ranges::find(kSheets, drawn_.sheet, &SheetPlan::sheet);
  const bool is_menu = plan.sheet == Sheet::kMenu || plan.sheet == Sheet::kSpeed;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  // A sheet is as tall as what it holds, which it measures in a first frame that is not shown.
  if (just_opened) sheet_height_ = FLT_MAX;
  const ImVec2 room =
      screen - ImVec2(px(kMargin) * 2, px(is_menu ? kTopBarHeight + kMargin : kMargin * 4));
  const ImVec2 size = ImMin({px(plan.width), sheet_height_}, room);
  ImVec2 corner = ImFloor((screen - size) / 2);
  if (is_menu) corner.y = px(kTopBarHeight + kGap);
  if (plan.sheet == Sheet::kMenu) corner.x = px(kMargin);
  const ImRect card(corner, corner + size);

  // A window of its own for each sheet starts it afresh, with the focus.
  if (just_opened) ImGui::SetNextWindowFocus();
  begin_layer(std::string(plan.name).c_str());
  ImGui::GetCurrentWindow()->Hidden |= just_opened;
  ImGui::GetWindowDrawList()->AddRectFilled({0, 0}, screen, IM_COL32(8, 9, 13, is_menu ? 60 : 170));
  draw_card(card, px(16));
  ImRect box = shrunk(card, px(is_menu ? kMargin : 20));
  const std::string title(plan.sheet == Sheet::kFile ? files.title() : plan.title);
  bool closed = !is_menu && draw_header(title, box);
  MenuChoice choice = MenuChoice::kNone;
  {
    const Region region("content", box);
    choice = draw_sheet_content(plan.sheet);
    const ImGuiWindowTempData& layout = ImGui::GetCurrentWindow()->DC;
    sheet_height_ = size.y - box.GetHeight() + layout.CursorMaxPos.y - layout.CursorStartPos.y;
    if (plan.sheet == Sheet::kFile) sheet_height_ = px(560);  // Its list fills whatever there is.
  }
  closed |= ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !card.Contains(ImGui::GetMousePos());
  if (closed || choice != MenuChoice::kNone) model_.panels.sheet = Sheet::kNone;
  ImGui::End();
  return choice;
}

MenuChoice Interface::draw() {
  // One frame to appear, and two for ImGui to move the focus into a field.
  constexpr int kFramesToSettle = 3;
  const Panels before = std::exchange(drawn_, model_.panels);
  settling_frames_ = drawn_ != before ? kFramesToSettle : std::max(settling_frames_ - 1, 0);

  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImRect top({0, 0}, {screen.x, px(kTopBarHeight)});
  const ImRect bottom({0, screen.y - px(kBottomBarHeight)}, screen);
  const ImRect drawer({screen.x - drawer_width(screen.x), top.Max.y}, {screen.x, bottom.Min.y});
  const ImRect stage({0, top.Max.y}, {drawer.Min.x, bottom.Min.y});
  covered_ = {top, bottom, drawer};

  if (before.sheet != Sheet::kNone && drawn_.sheet == Sheet::kNone) ImGui::SetNextWindowFocus();
  begin_layer("game", ImGuiWindowFlags_NoBringToFrontOnFocus);
  draw_world(*frame_, cells_, stage);
  ImRect clear = stage;
  if (drawn_.tools) {
    covered_.push_back(draw_tool_tray(model_, stage));
    clear.Min.y = covered_.back().Max.y;
  }
  draw_banners(model_, clear, covered_);
  draw_drawer(drawer, drawn_.drawer != before.drawer);
  draw_top_bar(model_, top);
  draw_bottom_bar(model_, bottom);
  ImGui::End();

  const MenuChoice choice =
      drawn_.sheet != Sheet::kNone ? draw_sheet(drawn_.sheet != before.sheet) : MenuChoice::kNone;

  begin_layer("notice", ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoInputs |
                            ImGuiWindowFlags_NoFocusOnAppearing);
  draw_notice(model_.readout, stage);
  ImGui::End();
  return choice;
}

}  // namespace scree::desktop
