#include "desktop/ui/text.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "base/text.h"
#include "desktop/ui/widgets.h"

namespace scree::desktop {

ImVec2 text_size(std::string_view text, Font which, float wrap) {
  const ImFont& face = *font(which);
  if (text.empty()) return {0, face.FontSize};
  const ImVec2 size =
      face.CalcTextSizeA(face.FontSize, FLT_MAX, wrap, text.data(), text.data() + text.size());
  return {std::ceil(size.x), size.y};
}

void draw_wrapped(ImVec2 at, std::string_view text, TextStyle style, float width) {
  if (text.empty()) return;
  const ImFont* face = font(style.font);
  ImGui::GetWindowDrawList()->AddText(face, face->FontSize, at, style.color, text.data(),
                                      text.data() + text.size(), width);
}

void draw_line(ImVec2 at, std::string_view text, TextStyle style, float width) {
  text = text.substr(0, text.find('\n'));
  const ImFont& face = *font(style.font);
  at.y -= std::floor(face.FontSize / 2);
  if (text_size(text, style.font).x <= width) {
    draw_wrapped(at, text, style, 0);
    return;
  }
  const float room = width - text_size("…", style.font).x;
  if (room <= 0) return;
  const char* end = nullptr;
  face.CalcTextSizeA(face.FontSize, room, 0, text.data(), text.data() + text.size(), &end);
  draw_wrapped(at, std::string(text.substr(0, end - text.data())) + "…", style, 0);
}

void draw_centred(ImVec2 top, std::string_view text, TextStyle style, float width) {
  const ImFont& face = *font(style.font);
  for (; !text.empty(); top.y += face.FontSize) {
    const char* end = face.CalcWordWrapPositionA(1, text.data(), text.data() + text.size(), width);
    const std::string_view line = text.substr(0, std::max<std::ptrdiff_t>(end - text.data(), 1));
    draw_wrapped({std::floor(top.x - text_size(line, style.font).x / 2), top.y}, line, style, 0);
    text = trimmed(text.substr(line.size()));
  }
}

void paragraph(std::string_view text, TextStyle style) {
  const float width = ImGui::GetContentRegionAvail().x;
  draw_wrapped(ImGui::GetCursorScreenPos(), text, style, width);
  ImGui::Dummy({width, text_size(text, style.font, width).y});
}

void heading(std::string_view text) {
  ImGui::Dummy({0, px(2)});
  paragraph(text, {kAccent, Font::kStrong});
}

void tooltip(std::string_view text, std::string_view keys) {
  // Once it has been pressed, its tooltip would only hide what that brought up.
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  const bool was_pressed = context.LastActiveId != 0 && context.LastActiveId == context.HoveredId &&
                           context.LastActiveIdTimer <= context.HoveredIdTimer;
  const bool pointed_at =
      ImGui::IsItemHovered() && !ImGui::IsItemActive() && !was_pressed && !using_touch();
  if (text.empty() || !(pointed_at || has_keyboard_focus())) return;

  const ImVec2 padding(px(10), px(7));
  const float wrap = px(280);
  const ImVec2 words = text_size(text, Font::kSmall, wrap);
  const float keys_width = keys.empty() ? 0 : text_size(keys, Font::kSmall).x + padding.x;
  const ImVec2 size = words + padding * 2 + ImVec2(keys_width, 0);

  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImRect item(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  const float x = std::min(item.GetCenter().x - size.x / 2, screen.x - size.x - px(kGap));
  const bool below = item.Max.y + size.y + px(kBottomBarHeight) < screen.y;
  const ImVec2 at(std::floor(std::max(x, px(kGap))),
                  below ? item.Max.y + px(kGap) : item.Min.y - px(kGap) - size.y);

  ImGui::SetNextWindowPos(at);
  ImGui::SetNextWindowSize(size);
  ImGui::BeginTooltip();
  draw_wrapped(at + padding, text, {kInk, Font::kSmall}, wrap);
  draw_wrapped(at + padding + ImVec2(words.x + padding.x, 0), keys, {kAccent, Font::kSmall}, 0);
  ImGui::EndTooltip();
}

}  // namespace scree::desktop
