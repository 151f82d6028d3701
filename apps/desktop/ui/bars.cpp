#include "desktop/ui/bars.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace scree::desktop {
namespace {

constexpr ButtonStyle::Kind kQuiet = ButtonStyle::Kind::kQuiet;

float buttons_width(int count) {
  return static_cast<float>(count) * (px(kControlHeight) + px(kGap));
}

void draw_time_controls(Model& model, float timeline_width, bool with_speed) {
  const editor::Readout& readout = model.readout;
  model.command_button("pause", {.icon = readout.paused ? "play" : "pause"});
  ImGui::SameLine();
  model.command_button("step");
  ImGui::SameLine();
  int position = readout.timeline_position;
  if (slider("##timeline", position, {0, readout.timeline_length}, timeline_width)) {
    model.editor.run("seek", std::to_string(position));
  }
  tooltip(tr("Drag back to rewind: {moment}", readout.moment), model.command("rewind").keys);
  if (!with_speed) return;

  ImGui::SameLine();

  if (button("speed", {.label = readout.speed, .kind = kQuiet, .width = px(54)})) {
    model.panels.show("speed");
  }
  tooltip(tr("Speed"), tr("{slower} slower   {faster} faster", model.command("slower").keys,
                          model.command("faster").keys));
}

// A long one is set smaller, in up to three lines.
void draw_title(std::string_view title, ImRect box) {
  const float width = box.GetWidth();
  const float height = text_size(title, Font::kSmall, width).y;
  if (text_size(title, Font::kStrong).x <= width || height > box.GetHeight()) {
    draw_line({box.Min.x, box.GetCenter().y}, title, {kInk, Font::kStrong}, width);
  } else {
    draw_wrapped({box.Min.x, std::floor(box.GetCenter().y - height / 2)}, title,
                 {kInk, Font::kSmall}, width);
  }
}

// Where room is short the last elements lose their names, and then go. The one in hand stays.
std::vector<ButtonStyle> fit_elements(const std::vector<Item>& elements, float room) {
  const float whole = room - px(kGap);
  std::vector<ButtonStyle> styles;
  for (const Item& element : elements) {
    styles.push_back(style_for(element));
    styles.back().width = std::min(button_width(styles.back()), whole);
    room -= styles.back().width + px(kGap);
  }
  for (const float width : {px(kControlHeight), 0.0F}) {
    for (auto style = styles.rbegin(); style != styles.rend() && room < 0; ++style) {
      if (style->on) continue;
      room += style->width - width + (width == 0 ? px(kGap) : 0);
      *style = {.swatch = style->swatch,
                .keys = style->keys.size() == 1 ? style->keys : "",
                .width = width};
    }
  }
  return styles;
}

void draw_quick_palette(Model& model, float room) {
  const std::vector<Item>& elements = model.list(List::kQuickPalette);
  const std::vector<ButtonStyle> styles = fit_elements(elements, room);
  for (std::size_t index = 0; index < elements.size(); ++index) {
    const Item& element = elements[index];
    if (styles[index].width == 0) continue;
    if (button(element.id, styles[index])) model.choose(element);
    tooltip(element.detail.empty() ? element.label
                                   : tr("{name}: {description}", element.label, element.detail));
    ImGui::SameLine();
  }
}

// A strip of colour from `left`, with each stop's label on it. Returns where it ends.
float draw_legend(const std::vector<Item>& stops, ImVec2 left, float room) {
  if (stops.empty()) return left.x;
  const float pitch = std::floor(std::min(px(68), room / static_cast<float>(stops.size())));
  const auto color_of = [](const Item& stop) { return stop.color.value_or(Color{}); };
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const auto blend = [&](float from, float to, const Item& lower, const Item& upper) {
    const ImU32 first = to_imgui(color_of(lower));
    const ImU32 last = to_imgui(color_of(upper));
    draw.AddRectFilledMultiColor({from, left.y - px(10)}, {to, left.y + px(10)}, first, last, last,
                                 first);
  };
  float x = left.x + pitch / 2;
  blend(left.x, x, stops.front(), stops.front());
  for (const Item& stop : stops) {
    const bool last = &stop == &stops.back();
    blend(x, x + (last ? pitch / 2 : pitch), stop, last ? stop : *(&stop + 1));
    const float width = std::min(text_size(stop.label, Font::kSmall).x, pitch);
    draw_line({std::floor(x - width / 2), left.y}, stop.label,
              {ink_on(color_of(stop)), Font::kSmall}, width);
    x += pitch;
  }
  return x - pitch / 2 + px(kMargin);
}

// `pointed_at` is what the mouse is on, or is changing.
void draw_status(Model& model, ImRect box, std::string_view hint, std::string_view pointed_at) {
  const editor::Readout& readout = model.readout;
  const float y = box.Max.y - px(15);
  const float start = box.Min.x + px(kMargin + 4);
  constexpr TextStyle kHintStyle{kAccent, Font::kSmall};
  if (text_size(hint, Font::kSmall).x > box.GetWidth() - px(270)) {
    // It takes the whole line, or two.
    const float wrap = box.GetWidth() - px(kMargin + 4) * 2;
    const float height = std::min(text_size(hint, Font::kSmall, wrap).y, px(32));
    draw_wrapped({start, std::floor(y - height / 2)}, hint, kHintStyle, wrap);
    return;
  }

  float right = box.Max.x - px(kMargin + 4);
  draw_line({right - text_size(readout.pace, Font::kSmall).x, y}, readout.pace, kNoteStyle);
  right -= px(96);

  const float hover_width = std::min(text_size(pointed_at, Font::kSmall).x, box.GetWidth() / 2);
  right -= hover_width;
  draw_line({right, y}, pointed_at, {kInk, Font::kSmall}, hover_width);
  right -= px(kMargin);
  float left = draw_legend(model.list(List::kLegend), {start, y}, box.GetWidth() - px(230));
  if (!hint.empty()) {
    draw_line({left, y}, hint, kHintStyle, right - left);
    left += text_size(hint, Font::kSmall).x + px(kMargin);
  }
  draw_line({left, y}, readout.help, kNoteStyle, right - left);
}

}  // namespace

void draw_top_bar(Model& model, ImRect box) {
  ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, kPanel);
  const float y = box.Min.y + px((kTopBarHeight - kControlHeight) / 2);
  const bool wide = box.GetWidth() >= px(1100);

  ImGui::SetCursorScreenPos({box.Min.x + px(kMargin), y});
  if (button("menu", {.icon = "menu", .kind = kQuiet})) model.panels.show("menu");
  tooltip(tr("Menu"));
  ImGui::SameLine();
  model.command_button("undo");
  ImGui::SameLine();
  model.command_button("redo");
  const float title_x = ImGui::GetItemRectMax().x + px(kMargin);

  const ButtonStyle gallery{
      .label = wide ? tr("Gallery") : "", .icon = "show_gallery", .kind = kQuiet};
  const ButtonStyle workshop{.label = wide ? tr("Workshop") : "",
                             .icon = "show_workshop",
                             .kind = kQuiet,
                             .on = model.panels.is_open("workshop")};
  const std::vector<Item>& views = model.list(List::kViews);
  // The timeline needs the room more, and Help is in the menu too.
  const bool with_help = box.GetWidth() >= px(720);
  const float panels_x = box.Max.x - px(kMargin) -
                         buttons_width(static_cast<int>(views.size()) + (with_help ? 2 : 1)) -
                         px(kGap) - button_width(gallery) - button_width(workshop);

  const bool with_speed = box.GetWidth() >= px(600);
  const float around_timeline = buttons_width(2) + (with_speed ? px(54) + px(kGap) : 0);
  const float spare = panels_x - title_x - around_timeline - px(kGap);
  const float timeline_width = std::clamp(spare * 0.5F, std::min(spare, px(130)), px(420));
  const float time_x =
      std::clamp(std::floor(box.GetCenter().x - (timeline_width + around_timeline) / 2), title_x,
                 title_x + spare - timeline_width);

  if (const float room = time_x - title_x - px(kMargin); room >= px(60)) {
    draw_title(model.readout.title, {title_x, box.Min.y, title_x + room, box.Max.y});
  }
  ImGui::SetCursorScreenPos({time_x, y});
  draw_time_controls(model, timeline_width, with_speed);

  ImGui::SetCursorScreenPos({panels_x, y});
  for (const Item& view : views) {
    model.command_button(view.id);
    ImGui::SameLine();
  }
  model.command_button("show_gallery", gallery);
  ImGui::SameLine();
  model.command_button("show_workshop", workshop);
  ImGui::SameLine();
  const bool muted = model.command("mute").checked.value_or(false);
  model.command_button("mute", {.icon = muted ? "mute" : "sound", .kind = kQuiet});
  if (!with_help) return;
  ImGui::SameLine();
  model.command_button("show_help");
}

void draw_bottom_bar(Model& model, ImRect box, std::string_view hint) {
  ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, kPanel);
  const float y = box.Min.y + px(kMargin);
  const bool wide = box.GetWidth() >= px(1100);

  const ButtonStyle more{.label = wide ? tr("More") : "",
                         .icon = "show_palette",
                         .on = model.panels.is_open("palette")};
  const ButtonStyle tools{
      .label = tr("Tools"), .icon = model.readout.tool, .on = model.panels.is_open("tools")};
  // The scale is logarithmic, and at this width each size up to 16 has a place on it.
  const float size_width = px(124);
  const float brush_x =
      box.Max.x - px(kMargin) - size_width - buttons_width(1) - button_width(tools) - px(kGap);

  ImGui::SetCursorScreenPos({box.Min.x + px(kMargin), y});
  ImGui::PushID("elements");
  draw_quick_palette(model, brush_x - button_width(more) - px(kMargin) * 2);
  ImGui::PopID();
  model.command_button("show_palette", more);

  ImGui::SetCursorScreenPos({brush_x, y});
  model.command_button("tool_erase", {});
  ImGui::SameLine();
  if (button("tools", tools)) model.panels.show("tools");
  ImGui::SameLine();
  int size = model.readout.brush_size;
  if (slider("##size", size, {1, editor::kMaxBrushSize, true}, size_width)) {
    model.editor.run("brush_size", std::to_string(size));
  }
  const bool sizing = ImGui::IsItemActive();
  const std::string size_words = tr("Brush size: {size}", size);
  tooltip(size_words,
          model.command("brush_smaller").keys + "  " + model.command("brush_larger").keys);

  draw_status(model, box, hint, sizing ? size_words : model.readout.hover);
}

}  // namespace scree::desktop
