#include "desktop/ui/interface.h"

#include <algorithm>
#include <utility>

#include "desktop/ui/bars.h"
#include "desktop/ui/stage.h"

namespace scree::desktop {
namespace {

using editor::Placement;

// One frame to appear, and two for ImGui to move the focus into a field.
constexpr int kFramesToSettle = 3;
// In points. With less than this left for the world, the tray and a drawer take turns.
constexpr float kLeastStageWidth = 320;
// On a lower stage a hint would hide too much of the world, and goes in the line of status.
constexpr float kLeastHeightForHint = 720;

// In points. The default world still fits beside a drawer at three points a cell, and beside a
// sidebar at two.
float width_of(const editor::PanelInfo& panel) {
  switch (panel.placement) {
    case Placement::kMenu:
      return 600;
    case Placement::kDropDown:
      return 354;
    case Placement::kTray:
      return 312;
    case Placement::kDrawer:
      return 320;
    case Placement::kSidebar:
      return 640;
    default:
      return static_cast<float>(panel.width);
  }
}

void begin_layer(const char* name, ImGuiWindowFlags flags = 0) {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse);
}

// The ground of a panel beside the world.
void draw_dock(ImRect box) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(box.Min, box.Max, kRaised);
  draw.AddRectFilled(box.Min + ImVec2(1, 1), box.Max - ImVec2(0, 1), kPanel);
}

float docked_width(const editor::PanelInfo* panel, float window_width) {
  return panel == nullptr ? 0 : std::min(px(width_of(*panel)), ImFloor(window_width / 2));
}

// Draws a panel's title and takes it off the top of `box`. Returns whether to close the panel.
bool draw_header(std::string_view title, ImRect& box) {
  const float side = px(kControlHeight);
  draw_line(box.Min + ImVec2(0, side / 2), title, {kInk, Font::kTitle}, box.GetWidth() - side);
  ImGui::SetCursorScreenPos({box.Max.x - side, box.Min.y});
  box.Min.y += side + px(10);
  // Esc does the same, so Tab goes straight to what the panel holds.
  ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop | ImGuiItemFlags_NoNavDefaultFocus, true);
  const bool closed = button("close", {.icon = "close", .kind = ButtonStyle::Kind::kQuiet});
  ImGui::PopItemFlag();
  return closed;
}

}  // namespace

float Interface::docks_width(float window_width) const {
  return docked_width(model_.panels.side, window_width) +
         docked_width(model_.panels.tray, window_width);
}

bool Interface::update(Size window) {
  const bool answered = state.files.poll();
  if (!model_.panels.is_open("file")) {
    state.files.cancel();
  } else if (!state.files.asking()) {
    model_.panels.modal = nullptr;
  }

  OpenPanels& panels = model_.panels;
  const auto width = static_cast<float>(window.width);
  if (panels.side != nullptr && panels.tray != nullptr &&
      width - docks_width(width) < px(kLeastStageWidth)) {
    (told_.tray != nullptr ? panels.tray : panels.side) = nullptr;
  }
  if (panels.side == nullptr) side_has_keys_ = false;
  if (std::exchange(told_, panels) != panels) model_.editor.run("panel_changed");

  const float lesson = lesson_height(model_, width - docks_width(width));
  const editor::Insets insets{.top = static_cast<int>(px(kTopBarHeight) + lesson),
                              .right = static_cast<int>(docks_width(width)),
                              .bottom = static_cast<int>(px(kBottomBarHeight))};
  const bool resized = window != window_ || insets != insets_;
  if (resized) model_.editor.resize(window_ = window, insets_ = insets, px(100) / 100);

  frame_ = &model_.editor.frame();
  cells_.update(frame_->image, frame_->dirty);
  const bool thumbnails_pending = model_.thumbnails_pending();
  const bool changed = model_.refresh();
  return changed || answered || resized || thumbnails_pending || frame_->changed || settling();
}

void Interface::show(std::string_view panel) {
  model_.panels.show(panel);
  model_.forget_thumbnails(List::kKeptWorlds);
  model_.forget_thumbnails(List::kKeptVersions);
  model_.forget_thumbnails(List::kPictureChoices);
}

void Interface::ask(FileQuestion question) {
  state.files.ask(std::move(question));
  model_.panels.show("file");
}

void Interface::share(std::string fragment) {
  state.link.fragment = std::move(fragment);
  copy_link(state.link);
  model_.panels.show("share");
}

bool Interface::close_panel() {
  // While the tray offers to cancel something, Esc is the key of that button.
  const std::vector<Item> options = model_.editor.list(List::kToolOptions);
  const bool cancels = std::ranges::find(options, "cancel", &Item::id) != options.end();
  if (cancels && !modal() && model_.panels.side == nullptr) return false;
  return model_.panels.close_topmost();
}

bool Interface::covers(ImVec2 point) const {
  return modal() ||
         std::ranges::any_of(covered_, [&](const ImRect& box) { return box.Contains(point); });
}

void Interface::note_press(ImVec2 point) {
  if (!modal() && side_box_.Contains(point)) side_has_keys_ = true;
  if (!covers(point)) side_has_keys_ = false;
}

bool Interface::focus_search() {
  if (modal() || !side_has_keys_ || !model_.panels.is_open("palette")) return false;
  state.palette.wants_focus = true;
  settling_frames_ = kFramesToSettle + 1;
  return true;
}

void Interface::draw_side_panel(ImRect box, bool just_opened) {
  const editor::PanelInfo* panel = model_.panels.side;
  if (panel == nullptr) return;
  draw_dock(box);
  box = shrunk(box, px(kMargin));
  if (draw_header(model_.title_of(*panel), box)) model_.panels.side = nullptr;
  const Region region("side", box);
  PanelContext context{model_, state, just_opened};
  draw_body(*panel, context);
  // The keys can be led here without a click, too.
  side_has_keys_ |=
      (typing() || using_keyboard()) && ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows);
}

void Interface::draw_tray(ImRect box, bool just_opened) {
  const editor::PanelInfo* panel = model_.panels.tray;
  if (panel == nullptr) return;
  draw_dock(box);
  box.Expand({-px(8), -px(3)});
  // The tools may be icons alone, so the heading names the one in hand.
  ImGui::PushID(panel->id);
  if (draw_header(model_.command(model_.readout.tool).label, box)) model_.panels.tray = nullptr;
  ImGui::PopID();
  box.Min.y -= px(10);
  const Region region("tray", box);
  PanelContext context{model_, state, just_opened};
  draw_body(*panel, context);
}

MenuChoice Interface::draw_modal(bool just_opened) {
  const editor::PanelInfo& panel = *drawn_.modal;
  const bool is_menu = panel.placement != Placement::kDialog;
  const bool chooses_file = &panel == editor::find_panel("file");
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  // A panel is as tall as what it holds, which it measures in a first frame that is not shown.
  if (just_opened) modal_height_ = FLT_MAX;
  const ImVec2 room =
      screen - ImVec2(px(kMargin) * 2, px(is_menu ? kTopBarHeight + kMargin : kMargin * 4));
  const ImVec2 size = ImMin({px(width_of(panel)), modal_height_}, room);
  ImVec2 corner = ImFloor((screen - size) / 2);
  if (is_menu) corner.y = px(kTopBarHeight + kGap);
  if (panel.placement == Placement::kMenu) corner.x = px(kMargin);
  const ImRect card(corner, corner + size);

  // A window of its own for each panel starts it afresh, with the focus.
  if (just_opened) ImGui::SetNextWindowFocus();
  begin_layer(panel.id);
  ImGui::GetCurrentWindow()->Hidden |= just_opened;
  ImGui::GetWindowDrawList()->AddRectFilled({0, 0}, screen, IM_COL32(8, 9, 13, is_menu ? 60 : 170));
  draw_card(card, px(16));
  ImRect box = shrunk(card, px(is_menu ? kMargin : 20));
  const std::string title = chooses_file ? state.files.title() : model_.title_of(panel);
  bool closed = !is_menu && draw_header(title, box);
  PanelContext context{model_, state, just_opened};
  {
    const Region region("content", box);
    draw_body(panel, context);
    const ImGuiWindowTempData& layout = ImGui::GetCurrentWindow()->DC;
    modal_height_ = size.y - box.GetHeight() + layout.CursorMaxPos.y - layout.CursorStartPos.y;
    if (chooses_file) modal_height_ = px(560);  // Its list fills whatever there is.
  }
  closed |= ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !card.Contains(ImGui::GetMousePos());
  if (closed || context.choice != MenuChoice::kNone) model_.panels.modal = nullptr;
  ImGui::End();
  return context.choice;
}

MenuChoice Interface::draw() {
  const OpenPanels before = std::exchange(drawn_, model_.panels);
  settling_frames_ = drawn_ != before ? kFramesToSettle : std::max(settling_frames_ - 1, 0);

  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImRect top({0, 0}, {screen.x, px(kTopBarHeight)});
  const ImRect bottom({0, screen.y - px(kBottomBarHeight)}, screen);
  side_box_ = {screen.x - docked_width(drawn_.side, screen.x), top.Max.y, screen.x, bottom.Min.y};
  const ImRect tray(screen.x - docks_width(screen.x), top.Max.y, side_box_.Min.x, bottom.Min.y);
  const ImRect lesson(0, top.Max.y, tray.Min.x, top.Max.y + lesson_height(model_, tray.Min.x));
  const ImRect stage({0, lesson.Max.y}, {tray.Min.x, bottom.Min.y});
  covered_ = {top, bottom, side_box_, tray, lesson};
  const std::string_view hint =
      model_.readout.offer.empty() ? model_.readout.hint : std::string_view();
  const bool hint_on_stage = stage.GetHeight() >= px(kLeastHeightForHint);

  if (before.modal != nullptr && drawn_.modal == nullptr) ImGui::SetNextWindowFocus();
  begin_layer("game", ImGuiWindowFlags_NoBringToFrontOnFocus);
  draw_world(*frame_, cells_, stage);
  draw_lesson(model_, lesson);
  draw_tray(tray, drawn_.tray != before.tray);
  draw_banners(model_, stage, hint_on_stage ? hint : "", covered_);
  draw_side_panel(side_box_, drawn_.side != before.side);
  draw_top_bar(model_, top);
  draw_bottom_bar(model_, bottom, hint_on_stage ? "" : hint);
  ImGui::End();

  const MenuChoice choice =
      drawn_.modal != nullptr ? draw_modal(drawn_.modal != before.modal) : MenuChoice::kNone;

  begin_layer("notice", ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoInputs |
                            ImGuiWindowFlags_NoFocusOnAppearing);
  // A notice stays for as long as a file is asked for, so it keeps clear of the name's field.
  const bool asking = drawn_.is_open("file");
  draw_notice(model_.readout, asking ? ImRect({0, 0}, screen) : stage, !asking);
  ImGui::End();
  if (std::exchange(model_.rearranged, false)) settling_frames_ = kFramesToSettle;
  return choice;
}

}  // namespace scree::desktop
