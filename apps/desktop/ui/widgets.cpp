#include "desktop/ui/widgets.h"

#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

#include "desktop/ui/icons.h"

namespace scree::desktop {
namespace {

constexpr float kButtonPadding = 11;
constexpr float kSwatchSize = 20;
constexpr float kPartGap = 6;

void draw_focus_ring(float rounding) {
  if (!has_keyboard_focus()) return;
  const ImRect box = shrunk({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, px(1));
  ImGui::GetWindowDrawList()->AddRect(box.Min, box.Max, kInk, rounding, 0, px(2));
}

float symbol_width(const ButtonStyle& style) {
  if (style.swatch) return px(kSwatchSize);
  return style.icon.empty() ? 0 : px(kIconSize);
}

// An element's key is written on its swatch, if it is short enough.
bool key_on_swatch(const ButtonStyle& style) { return style.swatch && style.keys.size() == 1; }
std::string_view trailing_keys(const ButtonStyle& style) {
  return key_on_swatch(style) ? "" : style.keys;
}

void draw_swatch(const ButtonStyle& style, ImVec2 centre) {
  const Color color = *style.swatch;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddCircleFilled(centre, px(kSwatchSize) / 2 + px(1), with_alpha(kInk, 0x38), 24);
  draw.AddCircleFilled(centre, px(kSwatchSize) / 2, to_imgui(color), 24);
  if (!key_on_swatch(style)) return;

  draw_line({centre.x - std::floor(text_size(style.keys, Font::kSmall).x / 2), centre.y - px(1)},
            style.keys, {ink_on(color), Font::kSmall});
}

// The swatch or icon, the label and the keys, from left to right.
void draw_content(const ButtonStyle& style, ImRect box, ImU32 ink) {
  const float middle = std::floor(box.GetCenter().y);
  const float symbol = symbol_width(style);
  const std::string_view keys = trailing_keys(style);
  const bool alone = style.label.empty() && keys.empty();
  const float left = box.Min.x + px(symbol > 0 ? kButtonPadding - 3 : kButtonPadding);
  const ImVec2 centre(alone ? box.GetCenter().x : left + symbol / 2, middle);
  if (style.swatch) {
    draw_swatch(style, centre);
  } else {
    draw_icon(style.icon, centre, ink);
  }

  float right = box.Max.x - px(kButtonPadding);
  if (!keys.empty()) {
    right -= text_size(keys, Font::kSmall).x;
    draw_line({right, middle}, keys, kNoteStyle);
    right -= px(kPartGap);
  }
  const float x = symbol > 0 ? left + symbol + px(kPartGap) : left;
  draw_line({x, middle}, style.label, {ink}, right - x);
}

ImU32 ink_of(const ButtonStyle& style) {
  if (!style.enabled) return kFaint;
  if (style.kind == ButtonStyle::Kind::kPrimary) return kGround;
  if (style.kind == ButtonStyle::Kind::kDestructive) return kDanger;
  return style.on && !style.swatch ? kAccent : kInk;
}

ImU32 fill_of(const ButtonStyle& style, bool hovered) {
  if (style.kind == ButtonStyle::Kind::kPrimary && style.enabled) {
    return hovered ? IM_COL32(0xf6, 0xcd, 0x7e, 0xff) : kAccent;
  }
  if (style.on) return kAccentWash;
  if (hovered) return kHovered;
  return style.kind == ButtonStyle::Kind::kQuiet ? 0 : kRaised;
}

// Draws a control's fill inside its focus ring.
void draw_fill(ImRect box, ImU32 color, float rounding) {
  if (has_keyboard_focus()) box = shrunk(box, px(3));
  ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, color, rounding);
}

}  // namespace

bool using_touch() { return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_IsTouchScreen) != 0; }

bool using_keyboard() {
  return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_NavEnableKeyboard) != 0;
}

bool typing() {
  return ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr && ImGui::GetActiveID() != 0;
}

bool has_keyboard_focus() { return using_keyboard() && ImGui::IsItemFocused(); }

Pressable pressable(std::string_view id, ImVec2 size, float rounding, bool enabled) {
  ImGui::PushID(id.data(), id.data() + id.size());
  // ImGui's Tab stops only where there is something to type, and its Enter only starts typing.
  ImGui::PushItemFlag(ImGuiItemFlags_Inputable, true);
  const bool clicked = ImGui::InvisibleButton("", ImMax(size, {1, 1}));
  ImGui::PopItemFlag();
  ImGui::PopID();
  const bool entered =
      has_keyboard_focus() && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false);
  draw_focus_ring(rounding);
  return {.box = {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()},
          .hovered = enabled && ImGui::IsItemHovered(),
          .pressed = enabled && (clicked || entered)};
}

float button_width(const ButtonStyle& style) {
  if (style.width > 0) return style.width;
  const std::string_view keys = trailing_keys(style);
  if (style.label.empty() && keys.empty()) return px(kControlHeight);
  float width = px(kButtonPadding) * 2 + text_size(style.label).x;
  if (symbol_width(style) > 0) width += symbol_width(style) + px(kPartGap) - px(2);
  if (!keys.empty()) width += text_size(keys, Font::kSmall).x;
  if (!keys.empty() && !style.label.empty()) width += px(kPartGap);
  return width;
}

bool button(std::string_view id, const ButtonStyle& style) {
  const float radius = px(kControlHeight) / 2;
  const Pressable area = pressable(id, {button_width(style), radius * 2}, radius, style.enabled);
  if (!ImGui::IsItemVisible()) return area.pressed;
  draw_fill(area.box, fill_of(style, area.hovered), radius);
  if (style.on && style.swatch && !has_keyboard_focus()) {
    const ImRect ring = shrunk(area.box, px(1) / 2);
    ImGui::GetWindowDrawList()->AddRect(ring.Min, ring.Max, kAccent, radius, 0, px(3) / 2);
  }
  ImRect content = area.box;
  if (symbol_width(style) == 0 && style.keys.empty()) {
    const float spare = content.GetWidth() - button_width({.label = style.label});
    content.Min.x += std::max(0.0F, std::floor(spare / 2));
  }
  draw_content(style, content, ink_of(style));
  return area.pressed;
}

bool row(std::string_view id, const ButtonStyle& content) {
  const float width = content.width > 0 ? content.width : ImGui::GetContentRegionAvail().x;
  const Pressable area = pressable(id, {width, px(kControlHeight)}, px(8), content.enabled);
  if (area.hovered || content.on) draw_fill(area.box, content.on ? kAccentWash : kRaised, px(8));
  draw_content(content, area.box, ink_of(content));
  return area.pressed;
}

bool toggle(std::string_view id, std::string_view label, std::string_view keys, bool on) {
  const ImVec2 size(ImGui::GetContentRegionAvail().x, px(kControlHeight));
  const Pressable area = pressable(id, size, px(8));
  if (area.hovered) draw_fill(area.box, kRaised, px(8));

  draw_content({.label = std::string(label), .keys = keys},
               {area.box.Min, area.box.Max - ImVec2(px(52), 0)}, kInk);

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImVec2 centre(area.box.Max.x - px(32), area.box.GetCenter().y);
  const ImVec2 half(px(20), px(11));
  draw.AddRectFilled(centre - half, centre + half, on ? kAccent : kHovered, half.y);
  draw.AddCircleFilled(centre + ImVec2(px(on ? 9 : -9), 0), px(8), on ? kGround : kMuted, 24);
  return area.pressed;
}

bool slider(const char* id, int& value, SliderRange range, float width) {
  ImGui::SetNextItemWidth(width);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  ImGui::PushItemFlag(ImGuiItemFlags_Inputable, true);
  const bool changed = ImGui::SliderInt(
      id, &value, range.least, range.most, "",
      ImGuiSliderFlags_NoInput | (range.logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
  ImGui::PopItemFlag();
  ImGui::PopStyleColor();
  draw_focus_ring(px(kControlHeight) / 2);

  const auto along = [&](int number) {
    return range.logarithmic ? std::log(static_cast<float>(number)) : static_cast<float>(number);
  };
  const float span = along(range.most) - along(range.least);
  const float fraction = span > 0 ? ImSaturate((along(value) - along(range.least)) / span) : 1;

  const float middle = ImGui::GetItemRectMin().y + px(kControlHeight / 2);
  const float left = ImGui::GetItemRectMin().x + px(10);
  const float right = ImGui::GetItemRectMax().x - px(10);
  const float knob = ImLerp(left, right, fraction);
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled({left, middle - px(2)}, {right, middle + px(2)}, kHovered, px(2));
  draw.AddRectFilled({left, middle - px(2)}, {knob, middle + px(2)}, lit ? kAccent : kFaint, px(2));
  draw.AddCircleFilled({knob, middle}, px(lit ? 8 : 7), lit ? kAccent : kInk, 24);
  return changed;
}

bool text_field(const char* id, std::string& text, const std::string& hint, float width) {
  ImGui::SetNextItemWidth(width);
  const bool entered = ImGui::InputTextWithHint(
      id, hint.c_str(), &text,
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                      ImGui::IsItemActive() ? kAccent : kHovered, px(8));
  return entered;
}

bool name_field(std::string& typed, const std::string& name) {
  if (ImGui::GetActiveID() != ImGui::GetID("##title")) typed = name;
  text_field("##title", typed, tr("Name this world"), ImGui::GetContentRegionAvail().x);
  return ImGui::IsItemEdited();
}

float column_width(float count, float gap) {
  return std::floor((ImGui::GetContentRegionAvail().x - gap * (count - 1)) / count);
}

void same_line_if_fits(float width) {
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

Region::Region(const char* id, ImRect box) {
  ImGui::SetCursorScreenPos(box.Min);
  ImGui::BeginChild(id, ImMax(box.GetSize(), {1, 1}), false, ImGuiWindowFlags_NavFlattened);
}

Region::Region(const char* id, float reserve)
    : Region(id,
             {ImGui::GetCursorScreenPos(),
              ImGui::GetCursorScreenPos() + ImGui::GetContentRegionAvail() - ImVec2(0, reserve)}) {}

Region::~Region() {
  const ImGuiIO& io = ImGui::GetIO();
  const bool swiped = using_touch() && ImGui::GetScrollMaxY() > 0 &&
                      ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(8)) &&
                      ImGui::GetCurrentWindow()->InnerRect.Contains(io.MouseClickedPos[0]);
  if (swiped) {
    ImGui::SetScrollY(ImGui::GetScrollY() - io.MouseDelta.y);
    ImGui::ClearActiveID();  // The button that the swipe began on is not pressed.
  }
  ImGui::EndChild();
}

void draw_card(ImRect box, float rounding) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(box.Min, box.Max, kPanel, rounding);
  draw.AddRect(box.Min, box.Max, kHovered, rounding);
}

ImRect shrunk(ImRect box, float margin) {
  box.Expand(-margin);
  return box;
}

}  // namespace scree::desktop
