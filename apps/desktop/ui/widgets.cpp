#include "desktop/ui/widgets.h"

#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

#include "desktop/ui/icons.h"

namespace scree::desktop {
namespace {

constexpr float kPillPadding = 11;
constexpr float kSwatchSize = 20;
constexpr float kPartGap = 6;

void draw_focus_ring(float rounding) {
  if (!has_keyboard_focus()) return;
  const ImRect box = shrunk({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, px(1));
  ImGui::GetWindowDrawList()->AddRect(box.Min, box.Max, kInk, rounding, 0, px(2));
}

float emblem_width(const Pill& pill) {
  if (pill.swatch) return px(kSwatchSize);
  return pill.icon.empty() ? 0 : px(kIconSize);
}

// An element's key is written on its swatch, if it is short enough.
bool key_on_swatch(const Pill& pill) { return pill.swatch && pill.keys.size() == 1; }
std::string_view trailing_keys(const Pill& pill) { return key_on_swatch(pill) ? "" : pill.keys; }

void draw_swatch(const Pill& pill, ImVec2 centre) {
  const Color color = *pill.swatch;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddCircleFilled(centre, px(kSwatchSize) / 2 + px(1), with_alpha(kInk, 0x38), 24);
  draw.AddCircleFilled(centre, px(kSwatchSize) / 2, to_imgui(color), 24);
  if (!key_on_swatch(pill)) return;

  draw_line({centre.x - std::floor(text_size(pill.keys, Font::kSmall).x / 2), centre.y - px(1)},
            pill.keys, {ink_on(color), Font::kSmall});
}

// The swatch or icon, the label and the keys, from left to right.
void draw_content(const Pill& pill, ImRect box, ImU32 ink) {
  const float middle = std::floor(box.GetCenter().y);
  const float emblem = emblem_width(pill);
  const std::string_view keys = trailing_keys(pill);
  const bool alone = pill.label.empty() && keys.empty();
  const float left = box.Min.x + px(emblem > 0 ? kPillPadding - 3 : kPillPadding);
  const ImVec2 centre(alone ? box.GetCenter().x : left + emblem / 2, middle);
  if (pill.swatch) {
    draw_swatch(pill, centre);
  } else {
    draw_icon(pill.icon, centre, ink);
  }

  float right = box.Max.x - px(kPillPadding);
  if (!keys.empty()) {
    right -= text_size(keys, Font::kSmall).x;
    draw_line({right, middle}, keys, kNoteStyle);
    right -= px(kPartGap);
  }
  const float x = emblem > 0 ? left + emblem + px(kPartGap) : left;
  draw_line({x, middle}, pill.label, {ink}, right - x);
}

ImU32 ink_of(const Pill& pill) {
  if (!pill.enabled) return kFaint;
  if (pill.kind == Pill::Kind::kPrimary) return kGround;
  return pill.on && !pill.swatch ? kAccent : kInk;
}

ImU32 fill_of(const Pill& pill, bool hovered) {
  if (pill.kind == Pill::Kind::kPrimary && pill.enabled) {
    return hovered ? IM_COL32(0xf6, 0xcd, 0x7e, 0xff) : kAccent;
  }
  if (pill.on) return kAccentWash;
  if (hovered) return kHovered;
  return pill.kind == Pill::Kind::kQuiet ? 0 : kRaised;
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

float pill_width(const Pill& pill) {
  if (pill.width > 0) return pill.width;
  const std::string_view keys = trailing_keys(pill);
  if (pill.label.empty() && keys.empty()) return px(kControlHeight);
  float width = px(kPillPadding) * 2 + text_size(pill.label).x;
  if (emblem_width(pill) > 0) width += emblem_width(pill) + px(kPartGap) - px(2);
  if (!keys.empty()) width += text_size(keys, Font::kSmall).x;
  if (!keys.empty() && !pill.label.empty()) width += px(kPartGap);
  return width;
}

bool pill(std::string_view id, const Pill& pill) {
  const float radius = px(kControlHeight) / 2;
  const Pressable area = pressable(id, {pill_width(pill), radius * 2}, radius, pill.enabled);
  if (!ImGui::IsItemVisible()) return area.pressed;
  draw_fill(area.box, fill_of(pill, area.hovered), radius);
  if (pill.on && pill.swatch && !has_keyboard_focus()) {
    const ImRect ring = shrunk(area.box, px(1) / 2);
    ImGui::GetWindowDrawList()->AddRect(ring.Min, ring.Max, kAccent, radius, 0, px(3) / 2);
  }
  ImRect content = area.box;
  if (emblem_width(pill) == 0 && pill.keys.empty()) {
    const float spare = content.GetWidth() - pill_width({.label = pill.label});
    content.Min.x += std::max(0.0F, std::floor(spare / 2));
  }
  draw_content(pill, content, ink_of(pill));
  return area.pressed;
}

bool row(std::string_view id, const Pill& content) {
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

  draw_content({.label = label, .keys = keys}, {area.box.Min, area.box.Max - ImVec2(px(52), 0)},
               kInk);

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

bool text_field(const char* id, std::string& text, const char* hint, float width) {
  ImGui::SetNextItemWidth(width);
  const bool entered = ImGui::InputTextWithHint(
      id, hint, &text, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                      ImGui::IsItemActive() ? kAccent : kHovered, px(8));
  return entered;
}

void flow(float width) {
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
