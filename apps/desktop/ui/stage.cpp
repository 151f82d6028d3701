#include "desktop/ui/stage.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace scree::desktop {
namespace {

ImRect to_rect(editor::Box box) { return {box.x, box.y, box.x + box.width, box.y + box.height}; }

void stroke(const editor::Overlay& overlay, ImU32 color, float thickness) {
  using Shape = editor::Overlay::Shape;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImRect box = to_rect(overlay.box);
  if (overlay.shape == Shape::kLine) {
    draw.AddLine(box.Min, box.Max, color, thickness);
  } else if (overlay.shape == Shape::kBox) {
    draw.AddRect(box.Min, box.Max, color, 0, 0, thickness);
  } else {
    constexpr int kSegments = 96;
    for (int segment = 0; segment < kSegments; ++segment) {
      const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(segment) / kSegments;
      draw.PathLineTo(box.GetCenter() +
                      box.GetSize() * ImVec2(std::cos(angle), std::sin(angle)) / 2);
    }
    draw.PathStroke(color, ImDrawFlags_Closed, thickness);
  }
}

// A card of `size`, centred on the stage with its top at `y`.
ImRect centred_card(ImRect stage, float y, ImVec2 size) {
  const ImVec2 corner(std::floor(stage.GetCenter().x - size.x / 2), y);
  const ImRect box(corner, corner + size);
  draw_card(box, std::min(size.y / 2, px(26)));
  return box;
}

void draw_message(std::string_view text, ImU32 color, ImRect stage, bool at_foot) {
  const ImVec2 padding(px(18), px(10));
  const float wrap = std::min(stage.GetWidth() - padding.x * 4, px(760));
  const ImVec2 size = text_size(text, Font::kBody, wrap) + padding * 2;
  const float y = at_foot ? stage.Max.y - px(20) - size.y : stage.Min.y + px(20);
  draw_wrapped(centred_card(stage, y, size).Min + padding, text, {color}, wrap);
}

ImRect draw_offer(Model& model, ImRect stage) {
  const ButtonStyle resume{.label = tr("Go on"), .kind = ButtonStyle::Kind::kPrimary};
  const ButtonStyle dismiss{.label = tr("Not now"), .kind = ButtonStyle::Kind::kQuiet};
  const float around = button_width(resume) + button_width(dismiss) + px(48);
  const float wrap = std::max(stage.GetWidth() - around - px(kMargin) * 2, px(60));
  const ImVec2 words = text_size(model.readout.offer, Font::kBody, wrap);
  const ImRect box = centred_card(stage, stage.Min.y + px(16),
                                  {words.x + around, std::max(px(52), words.y + px(16))});
  const float middle = box.GetCenter().y;
  draw_wrapped({box.Min.x + px(20), std::floor(middle - words.y / 2)}, model.readout.offer, {},
               wrap);

  ImGui::SetCursorScreenPos(
      {box.Min.x + words.x + px(34), std::floor(middle - px(kControlHeight) / 2)});
  if (button("resume", resume)) model.editor.run("resume");
  ImGui::SameLine();
  if (button("dismiss", dismiss)) model.editor.run("dismiss");
  return box;
}

ImRect draw_recording_sign(Model& model, ImRect stage) {
  const ButtonStyle sign{.label = tr("Stop recording"), .swatch = Color{0xff, 0x54, 0x48}};
  ImGui::SetCursorScreenPos(
      {stage.Max.x - button_width(sign) - px(kMargin), stage.Min.y + px(kMargin)});
  if (button("stop recording", sign)) model.editor.run("record");
  return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
}

}  // namespace

void draw_world(const editor::Frame& frame, const Texture& cells, ImRect stage) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.PushClipRect(stage.Min, stage.Max);
  const ImRect place = to_rect(frame.placement);
  // The wall: without it, empty cells could be taken for the margin around them.
  draw.AddRect(place.Min - ImVec2(1, 1), place.Max + ImVec2(1, 1), kHovered);
  if (cells.get() != nullptr) draw.AddImage(cells.get(), place.Min, place.Max);

  for (const editor::Placard& placard : frame.placards) {
    const ImVec2 middle(static_cast<float>(placard.at.x), static_cast<float>(placard.at.y));
    const ImVec2 half = text_size(placard.text, Font::kSmall) / 2;
    const ImVec2 padding(px(5), px(2));
    draw.AddRectFilled(middle - half - padding, middle + half + padding, IM_COL32(0, 0, 0, 0xA0),
                       px(4));
    draw_line({std::floor(middle.x - half.x), middle.y}, placard.text, {kInk, Font::kSmall});
  }
  for (const editor::Overlay& overlay : frame.overlays) {
    if (overlay.shape == editor::Overlay::Shape::kArea) {
      draw.AddRectFilled(to_rect(overlay.box).Min, to_rect(overlay.box).Max, overlay.color);
    } else {
      stroke(overlay, IM_COL32(0, 0, 0, 0x90), px(3));
      stroke(overlay, overlay.color, px(1));
    }
  }
  draw.PopClipRect();
}

void draw_banners(Model& model, ImRect stage, std::string_view hint, std::vector<ImRect>& covered) {
  const editor::Readout& readout = model.readout;

  if (!readout.offer.empty()) {
    covered.push_back(draw_offer(model, stage));
  } else if (!hint.empty()) {
    draw_message(hint, kInk, stage, false);
  }
  if (readout.recording) covered.push_back(draw_recording_sign(model, stage));
}

float lesson_height(Model& model, float width) {
  if (model.readout.lesson_text.empty() && model.readout.lesson_status.empty()) return 0;
  // At least two lines, so that the world seldom moves between steps.
  const float wrap = width - px(kMargin) * 2;
  const float text = std::max(text_size(model.readout.lesson_text, Font::kBody, wrap).y, px(34));
  return text + px(kControlHeight) + px(kMargin) + px(kGap) * 2;
}

void draw_lesson(Model& model, ImRect box) {
  if (box.GetHeight() <= 0) return;
  ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, kRaised);
  const float width = box.GetWidth() - px(kMargin) * 2;
  draw_wrapped(box.Min + ImVec2(px(kMargin), px(kMargin)), model.readout.lesson_text, {}, width);
  const std::vector<Item>& actions = model.list(List::kLessonActions);
  ImVec2 at = box.Max - ImVec2(px(kGap), px(kControlHeight) + px(kGap));
  for (const Item& action : actions) at.x -= button_width(style_for(action)) + px(kGap);
  const float room = at.x - box.Min.x - px(kMargin) * 2;
  const float lines = text_size(model.readout.lesson_status, Font::kSmall, room).y;
  draw_wrapped({box.Min.x + px(kMargin), at.y + std::floor((px(kControlHeight) - lines) / 2)},
               model.readout.lesson_status, {kAccent, Font::kSmall}, room);
  for (const Item& action : actions) {
    ButtonStyle style = style_for(action);
    if (action.id == "next") style.kind = ButtonStyle::Kind::kPrimary;
    ImGui::SetCursorScreenPos(at);
    if (button("lesson " + action.id, style)) model.choose(action);
    at.x += button_width(style) + px(kGap);
  }
}

void draw_notice(const editor::Readout& readout, ImRect stage, bool at_foot) {
  if (readout.notice.empty()) return;
  draw_message(readout.notice, readout.notice_is_error ? kDanger : kInk, stage, at_foot);
}

}  // namespace scree::desktop
