#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "desktop/ui/bars.h"
#include "desktop/ui/icons.h"

namespace scree::desktop {
namespace {

constexpr float kToolWidth = 58;
constexpr float kToolHeight = 52;

// The icon says the rest of a name such as "Round brush".
std::string short_name(const Item& tool) {
  if (tool.id == "tool_round") return tr("Round");
  if (tool.id == "tool_square") return tr("Square");
  if (tool.id == "tool_fill") return tr("Flood");
  if (tool.id == "tool_pick") return tr("Pick");
  if (tool.id == "tool_pan") return tr("Move");
  return tool.label;
}

void draw_tool(Model& model, const Item& tool) {
  const Pressable area = pressable(tool.id, {px(kToolWidth), px(kToolHeight)}, px(10));
  const bool on = tool.id == model.readout.tool;
  if (on || area.hovered) {
    const ImRect fill = shrunk(area.box, has_keyboard_focus() ? px(3) : 0);
    ImGui::GetWindowDrawList()->AddRectFilled(fill.Min, fill.Max, on ? kAccentWash : kRaised,
                                              px(10));
  }
  const float x = area.box.GetCenter().x;
  draw_icon(tool.id, {x, area.box.Min.y + px(18)}, on ? kAccent : kInk);
  const std::string name = short_name(tool);
  const float width = std::min(text_size(name, Font::kSmall).x, px(kToolWidth));
  draw_line({x - width / 2, area.box.Max.y - px(12)}, name, {on ? kAccent : kMuted, Font::kSmall},
            width);
  if (area.pressed) model.choose(tool);
  tooltip(tool.label, tool.keys);
}

void draw_commands(Model& model, std::initializer_list<std::string_view> ids) {
  for (const std::string_view id : ids) {
    model.command_button(id, {});
    same_line_if_fits(px(kControlHeight));
  }
}

void draw_option(Model& model, const Item& option) {
  if (!option.color) return draw_commands(model, {option.id});
  if (button(option.id, {.swatch = option.color, .on = option.checked.value_or(false)}))
    model.choose(option);
  tooltip(option.label);
  same_line_if_fits(px(kControlHeight));
}

// What goes with the tool in hand.
void draw_tool_options(Model& model) {
  const std::string& tool = model.readout.tool;
  if (const std::vector<Item>& options = model.list(List::kToolOptions); !options.empty()) {
    for (const Item& option : options) draw_option(model, option);
  } else if (tool == "tool_box" || tool == "tool_ellipse") {
    model.command_button("outline_shapes", {.label = tr("Hollow"), .icon = tool});
  } else {
    draw_commands(model, {"zoom_out", "zoom_in", "zoom_fit"});
    const ButtonStyle spare{.label = tr("Only into empty space"), .icon = "tool_ellipse"};
    same_line_if_fits(button_width(spare));
    model.command_button("spare_matter", spare);
  }
}

}  // namespace

ImRect draw_tool_tray(Model& model, ImRect stage) {
  const std::vector<Item>& tools = model.list(List::kTools);
  const float padding = px(8);
  const auto count = static_cast<float>(tools.size());
  const float most = std::max(1.0F, std::floor((stage.GetWidth() - padding * 4) / px(kToolWidth)));
  const float lines = std::ceil(count / most);
  const float columns = std::ceil(count / lines);
  // The options wrap in a narrow tray, so their height is the one measured in the last frame.
  float& options_height =
      *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("options height"), px(kControlHeight));
  const ImVec2 size(columns * px(kToolWidth) + padding * 2,
                    lines * px(kToolHeight) + options_height + padding * 3);
  const ImVec2 corner(std::floor(stage.GetCenter().x - size.x / 2), stage.Min.y + padding);
  const ImRect box(corner, corner + size);
  draw_card(box, px(14));

  const Region region("tools", shrunk(box, padding));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (const Item& tool : tools) {
    if (&tool != tools.data()) same_line_if_fits(px(kToolWidth));
    draw_tool(model, tool);
  }
  ImGui::PopStyleVar();

  const ImVec2 close_corner(box.Max.x - padding - px(kControlHeight),
                            box.Max.y - padding - options_height);
  {
    const Region options(
        "options", {box.Min.x + padding, close_corner.y, close_corner.x, box.Max.y - padding});
    draw_tool_options(model);
    options_height = ImGui::GetItemRectMax().y - close_corner.y + ImGui::GetScrollY();
  }
  ImGui::SetCursorScreenPos(close_corner);
  if (button("close", {.icon = "close", .kind = ButtonStyle::Kind::kQuiet}))
    model.panels.tray = nullptr;
  return box;
}

}  // namespace scree::desktop
