#include "desktop/ui/workshop/source_view.h"

#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace scree::desktop {
namespace {

constexpr float kGutterWidth = 34;
constexpr float kAdviceHeight = 66;

/// By `Token::Kind`.
constexpr ImU32 kTokenColors[] = {kInk,
                                  IM_COL32(0x94, 0x9b, 0xab, 0xff),
                                  kAccent,
                                  IM_COL32(0x8f, 0xc7, 0xff, 0xff),
                                  IM_COL32(0xa5, 0xdd, 0x95, 0xff),
                                  IM_COL32(0xf2, 0xa6, 0xd8, 0xff)};

/// As the field measures it, which rounds nothing.
float advance_of(std::string_view text) {
  return ImGui::GetFont()
      ->CalcTextSizeA(ImGui::GetFontSize(), FLT_MAX, 0, text.data(), text.data() + text.size())
      .x;
}

}  // namespace

int SourceView::on_edit(ImGuiInputTextCallbackData* data) {
  SourceView& view = *static_cast<SourceView*>(data->UserData);
  const editor::Advice& advice = view.advice_;
  if (data->EventFlag == ImGuiInputTextFlags_CallbackCompletion) view.accepted_ = 0;
  const std::optional<std::size_t> accepted = std::exchange(view.accepted_, {});
  if (accepted && *accepted < advice.suggestions.size() && view.caret_ == data->CursorPos &&
      data->CursorPos + advice.after <= data->BufTextLen) {
    const int start = data->CursorPos - advice.before;
    data->DeleteChars(start, advice.before + advice.after);
    data->InsertChars(start, advice.suggestions[*accepted].text.c_str());
  }
  view.caret_ = data->CursorPos;
  return 0;
}

/// A click on a suggestion is kept from the field, which would give up the keys.
void SourceView::take_click() {
  for (std::size_t place = 0; place < offered_.size(); ++place) {
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
        !offered_[place].Contains(ImGui::GetMousePos()))
      continue;
    accepted_ = place;
    ImGui::GetIO().MouseClicked[ImGuiMouseButton_Left] = false;
  }
}

/// The field itself has one colour, so it draws its text and its caret in none.
void SourceView::draw_lines(ImGuiWindow& field, int error_line) const {
  const float pitch = ImGui::GetFontSize();
  const ImGuiInputTextState* state = ImGui::GetInputTextState(ImGui::GetID("##pack"));
  const ImVec2 origin = field.Pos + ImGui::GetStyle().FramePadding - field.Scroll -
                        ImVec2(caret_ && state != nullptr ? state->ScrollX : 0, 0);
  const ImRect box = field.Rect();
  ImDrawList& draw = *field.DrawList;
  ImGui::PushClipRect({box.Min.x - px(kGutterWidth), box.Min.y}, box.Max, true);
  draw.PushClipRect(field.InnerRect.Min, field.InnerRect.Max);
  std::size_t start = 0;
  for (int number = 1; start <= text_.size(); ++number) {
    const std::size_t end = std::min(text_.find('\n', start), text_.size());
    const std::size_t begin = std::exchange(start, end + 1);
    const float y = origin.y + pitch * static_cast<float>(number - 1);
    if (y > box.Max.y) break;
    if (y + pitch < box.Min.y) continue;
    const std::string label = std::to_string(number);
    draw_line({box.Min.x - px(kGap) - text_size(label, Font::kSmall).x, y + pitch / 2}, label,
              {number == error_line ? kDanger : kFaint, Font::kSmall});
    if (number == error_line)
      draw.AddRectFilled({box.Min.x, y}, {box.Max.x, y + pitch}, with_alpha(kDanger, 0x38));
    const std::string_view line = std::string_view(text_).substr(begin, end - begin);
    float x = origin.x;
    for (const editor::Token& token : editor::Editor::highlight(line)) {
      draw.AddText({x, y}, kTokenColors[static_cast<int>(token.kind)], token.text.c_str());
      x += advance_of(token.text);
    }
    if (caret_ && *caret_ >= begin && *caret_ <= end) {
      x = origin.x + advance_of(line.substr(0, *caret_ - begin));
      draw.AddRectFilled({x, y}, {x + px(1), y + pitch}, kInk);
    }
  }
  draw.PopClipRect();
  ImGui::PopClipRect();
}

void SourceView::draw_field(Model& model, float height) {
  if (model.editor.workshop_text() != editors_text_) {
    text_ = editors_text_ = model.editor.workshop_text();
    // While a field is active, ImGui shows a copy of its own.
    if (ImGui::GetActiveID() == ImGui::GetID("##pack")) ImGui::ClearActiveID();
  }
  take_click();
  const std::optional<std::size_t> caret_was = caret_;
  ImGui::SetCursorPosX(px(kGutterWidth));
  ImGui::PushStyleColor(ImGuiCol_Text, 0);
  const bool edited =
      ImGui::InputTextMultiline("##pack", &text_, {ImGui::GetContentRegionAvail().x, height},
                                ImGuiInputTextFlags_CallbackAlways |
                                    (offered_.empty() ? 0 : ImGuiInputTextFlags_CallbackCompletion),
                                on_edit, this);
  ImGui::PopStyleColor();
  if (edited) {
    model.editor.run("workshop_text", text_);
    editors_text_ = model.editor.workshop_text();
  }
  if (ImGui::GetActiveID() != ImGui::GetID("##pack")) caret_.reset();
  if (!caret_) {
    advice_ = {};
  } else if (edited || caret_ != caret_was) {
    std::string_view rest = std::string_view(text_).substr(std::min(*caret_, text_.size()));
    advice_ = model.editor.workshop_advice(std::string_view(text_).substr(0, *caret_),
                                           take_until(rest, '\n'));
  }

  const ImVector<ImGuiWindow*>& children = ImGui::GetCurrentWindow()->DC.ChildWindows;
  if (children.empty()) return;
  ImGuiWindow& field = *children.back();
  if (std::exchange(last_frame_, ImGui::GetFrameCount()) + 1 < ImGui::GetFrameCount())
    show_subject();
  if (frames_to_show_ > 0) {
    --frames_to_show_;
    ImGui::SetScrollY(&field,
                      ImGui::GetFontSize() * static_cast<float>(model.readout.workshop_line - 1));
  }
  draw_lines(field, model.readout.workshop_error_line);
}

void SourceView::draw_advice(float height) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Region region("advice",
                      {corner, corner + ImVec2(ImGui::GetContentRegionAvail().x, height)});
  offered_.clear();
  if (!advice_.eager) {
    const bool has_help = !advice_.help.empty();
    return paragraph(has_help ? advice_.help : tr("The world follows these rules as you type."),
                     kNoteStyle);
  }
  ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop | ImGuiItemFlags_NoNav, true);
  for (const editor::Suggestion& suggestion : advice_.suggestions) {
    const ButtonStyle style{.label = suggestion.text, .keys = offered_.empty() ? "Tab" : ""};
    if (!offered_.empty()) ImGui::SameLine();
    if (!offered_.empty() && button_width(style) > ImGui::GetContentRegionAvail().x) {
      ImGui::NewLine();
      break;
    }
    button(suggestion.text, style);
    offered_.emplace_back(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  }
  ImGui::PopItemFlag();
  const std::string& detail = advice_.suggestions.front().detail;
  draw_line(ImGui::GetCursorScreenPos() + ImVec2(0, px(kGap)),
            detail.empty() ? advice_.help : detail, kNoteStyle, ImGui::GetContentRegionAvail().x);
}

void SourceView::draw(Model& model, float height) {
  const float advice = std::min(px(kAdviceHeight), ImFloor(height / 3));
  draw_field(model, height - advice - px(kGap));
  draw_advice(advice);
  if (!caret_) return;
  // Tab leaves the field only while there is nothing for it to complete.
  constexpr ImU64 kTab = ImU64{1} << ImGuiKey_Tab;
  ImU64& claimed = GImGui->ActiveIdUsingKeyInputMask;
  claimed = offered_.empty() ? claimed & ~kTab : claimed | kTab;
}

}  // namespace scree::desktop
