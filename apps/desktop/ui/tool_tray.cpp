#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "desktop/ui/bars.h"
#include "desktop/ui/icons.h"

namespace scree::desktop {
namespace {

// In points. A lower tray shows icons alone, so that the options stay in sight.
constexpr float kLeastHeightForNames = 508;
constexpr float kNamedToolHeight = 64;

void draw_named_tool(Model& model, const Item& tool, float width) {
  const Pressable area = pressable(tool.id, {width, px(kNamedToolHeight)}, px(10));
  const bool on = tool.id == model.readout.tool;
  if (on || area.hovered) {
    const ImRect fill = shrunk(area.box, has_keyboard_focus() ? px(3) : 0);
    ImGui::GetWindowDrawList()->AddRectFilled(fill.Min, fill.Max, on ? kAccentWash : kRaised,
                                              px(10));
  }
  const ImVec2 top(area.box.GetCenter().x, area.box.Min.y);
  draw_icon(tool.id, top + ImVec2(0, px(18)), on ? kAccent : kInk);
  draw_centred(top + ImVec2(0, px(31)), tool.label, {on ? kAccent : kMuted, Font::kSmall},
               width - px(3));
  if (area.pressed) model.choose(tool);
  tooltip(tool.label, tool.keys);
}

void draw_tools(Model& model, bool named) {
  const std::vector<Item>& tools = model.list(List::kTools);
  const float width = named ? column_width(4, 0) : px(kControlHeight);
  for (const Item& tool : tools) {
    if (&tool != tools.data()) same_line_if_fits(width);
    if (named) {
      draw_named_tool(model, tool, width);
    } else {
      model.command_button(tool.id);
    }
  }
}

// An icon alone would not say what these do.
std::string words_on(const Item& option) {
  if (option.id == "spare_matter") return tr("Only into empty space");
  if (option.id == "loose") return tr("Loose");
  return option.id == "put_down" || option.id == "cancel" ? option.label : "";
}

// What goes with the tool in hand.
std::vector<Item> options_of(Model& model) {
  std::vector<Item> options = model.list(List::kToolOptions);
  if (!options.empty() && options[0].group != "brush") return options;

  // A switch keeps its place when it is turned on.
  options = model.list(List::kBrushSwitches);
  std::erase_if(options, [](const Item& option) { return option.id == "outline_shapes"; });
  const std::string& tool = model.readout.tool;
  if (tool == "tool_box" || tool == "tool_ellipse") {
    options.push_back(model.command("outline_shapes"));
  } else {
    for (const char* id : {"zoom_out", "zoom_in", "zoom_fit"}) options.push_back(model.command(id));
  }
  return options;
}

void draw_options(Model& model) {
  const std::vector<Item> options = options_of(model);
  for (const Item& option : options) {
    ButtonStyle style{.label = words_on(option),
                      .icon = option.color ? std::string_view() : option.id,
                      .swatch = option.color,
                      .on = option.checked.value_or(false),
                      .enabled = option.enabled};
    if (option.id == "put_down") style.kind = ButtonStyle::Kind::kPrimary;
    if (option.id == "outline_shapes") {
      style.label = tr("Hollow");
      style.icon = model.readout.tool;
    }
    if (&option != options.data()) same_line_if_fits(button_width(style));
    if (button(option.id, style)) model.choose(option);
    tooltip(option.label, option.keys);
  }
}

}  // namespace

void draw_tool_tray(Model& model) {
  const bool named = ImGui::GetWindowHeight() >= px(kLeastHeightForNames);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  draw_tools(model, named);
  ImGui::Dummy({0, px(named ? kMargin : 2)});
  ImGui::PopStyleVar();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(2), px(2)});
  draw_options(model);
  ImGui::PopStyleVar();
}

}  // namespace scree::desktop
