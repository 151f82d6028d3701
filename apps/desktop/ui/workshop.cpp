#include "desktop/ui/workshop.h"

#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

namespace scree::desktop {
namespace {

constexpr float kGutterWidth = 34;
constexpr float kProblemHeight = 66;

// Numbers the lines in view, and marks the one with the error.
void draw_gutter(ImGuiWindow& field, int lines, int error_line) {
  const float pitch = ImGui::GetFontSize();
  const float top = field.Pos.y + ImGui::GetStyle().FramePadding.y - field.Scroll.y;
  const ImRect box = field.Rect();
  ImGui::PushClipRect({box.Min.x - px(kGutterWidth), box.Min.y}, box.Max, true);
  for (int line = std::max(1, static_cast<int>(field.Scroll.y / pitch)); line <= lines; ++line) {
    const float y = top + pitch * static_cast<float>(line - 1);
    if (y > box.Max.y) break;
    const std::string number = std::to_string(line);
    draw_line({box.Min.x - px(kGap) - text_size(number, Font::kSmall).x, y + pitch / 2}, number,
              {line == error_line ? kDanger : kFaint, Font::kSmall});
    if (line != error_line) continue;
    field.DrawList->PushClipRect(box.Min, box.Max);
    field.DrawList->AddRectFilled({box.Min.x, y}, {box.Max.x, y + pitch},
                                  with_alpha(kDanger, 0x38));
    field.DrawList->PopClipRect();
  }
  ImGui::PopClipRect();
}

void draw_problem(const editor::Readout& readout) {
  const Region region("problem", px(kControlHeight) + px(kGap));
  if (readout.workshop_error.empty()) {
    paragraph(tr("The world follows these rules as you type."), kNoteStyle);
    return;
  }
  paragraph(readout.workshop_error, {kDanger, Font::kSmall});
}

}  // namespace

void Workshop::draw_text(Model& model, float height) {
  if (model.editor.workshop_text() != editors_text_) {
    text_ = editors_text_ = model.editor.workshop_text();
    // While a field is active, ImGui shows a copy of its own.
    if (ImGui::GetActiveID() == ImGui::GetID("##pack")) ImGui::ClearActiveID();
  }

  ImGui::SetCursorPosX(px(kGutterWidth));
  if (ImGui::InputTextMultiline("##pack", &text_, {ImGui::GetContentRegionAvail().x, height})) {
    model.editor.run("workshop_text", text_);
    editors_text_ = model.editor.workshop_text();
  }
  const ImVector<ImGuiWindow*>& children = ImGui::GetCurrentWindow()->DC.ChildWindows;
  if (children.empty()) return;
  ImGuiWindow& field = *children.back();
  if (std::exchange(last_frame_, ImGui::GetFrameCount()) + 1 < ImGui::GetFrameCount())
    frames_to_show_ = 3;
  if (frames_to_show_ > 0) {
    const int line = line_to_show_ != 0 ? line_to_show_ : model.readout.workshop_line;
    ImGui::SetScrollY(&field, ImGui::GetFontSize() * static_cast<float>(line - 1));
    if (--frames_to_show_ == 0) line_to_show_ = 0;
  }
  draw_gutter(field, static_cast<int>(std::ranges::count(text_, '\n')) + 1,
              model.readout.workshop_error_line);
}

void Workshop::draw(Model& model) {
  const float room = ImGui::GetContentRegionAvail().y - px(kControlHeight);
  draw_text(model, room - std::min(px(kProblemHeight), ImFloor(room / 3)));
  draw_problem(model.readout);
  if (button("add",
             {.label = tr("New element"), .icon = "add", .kind = ButtonStyle::Kind::kPrimary})) {
    model.editor.run("workshop_add");
    line_to_show_ = static_cast<int>(std::ranges::count(text_, '\n')) + 2;
    frames_to_show_ = 3;
  }
  ImGui::SameLine();
  model.command_button("export_pack", {.label = tr("Export")});
}

}  // namespace scree::desktop
