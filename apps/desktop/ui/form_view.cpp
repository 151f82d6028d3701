#include "desktop/ui/form_view.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace scree::desktop {
namespace {

using editor::Control;
using editor::FormRow;

// In points.
constexpr float kIndent = 16;
constexpr float kCellSide = 40;
constexpr float kSmallLine = 18;
constexpr float kPictureWidth = 112;
constexpr float kNumberWidth = 84;
constexpr float kGraphHeight = 110;

ButtonStyle style_of(const Control& control) {
  return {.label = control.compact ? "" : control.label,
          .icon = control.icon,
          .swatch = control.color,
          .keys = control.color && !control.icon.empty() ? " ×" : "",
          .kind = control.primary ? ButtonStyle::Kind::kPrimary : ButtonStyle::Kind::kPlain,
          .on = control.checked.value_or(false)};
}

/// 0 for one that fills its line.
float width_of(const Control& control) {
  switch (control.kind) {
    case Control::Kind::kWords:
      return text_size(control.label).x;
    case Control::Kind::kButton:
      return button_width(style_of(control));
    case Control::Kind::kColor:
      return button_width({.label = control.label, .swatch = control.color});
    case Control::Kind::kGrid:
      return px(kCellSide) * 3 + px(kIndent);
    case Control::Kind::kPicture:
      return px(kPictureWidth);
    case Control::Kind::kText:
      return control.compact ? px(kNumberWidth) : 0;
    default:
      return 0;
  }
}

void draw_picture(Model& model, const Control& control, float width) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 room(width, ImFloor(width / 2));
  ImGui::Dummy(room);
  if (!ImGui::IsItemVisible()) return;
  const Texture* picture = model.thumbnail(List::kShelf, {.id = control.value});
  if (picture == nullptr || picture->get() == nullptr) return;
  const ImVec2 size(static_cast<float>(picture->size().width),
                    static_cast<float>(picture->size().height));
  const ImVec2 fitted = size * std::min(room.x / size.x, room.y / size.y);
  const ImVec2 at = corner + (room - fitted) / 2;
  ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + room, kGround, px(4));
  ImGui::GetWindowDrawList()->AddImage(picture->get(), at, at + fitted);
}

void draw_graph(const Control& graph, float width) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float line = px(kSmallLine);
  ImGui::Dummy({width, px(kGraphHeight) + line});
  const float margin = std::max(text_size(graph.stops[0], Font::kSmall).x,
                                text_size(graph.stops[1], Font::kSmall).x);
  const ImRect box(corner + ImVec2(margin + px(kGap), 0), corner + ImVec2(width, px(kGraphHeight)));
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(box.Min, box.Max, kGround, px(4));
  const auto ending_at = [&](ImVec2 at, const std::string& text) {
    draw_line(at - ImVec2(text_size(text, Font::kSmall).x, 0), text, kNoteStyle);
  };
  ending_at({corner.x + margin, box.Min.y + line / 2}, graph.stops[0]);
  ending_at({corner.x + margin, box.Max.y - line / 2}, graph.stops[1]);
  draw_line({box.Min.x, box.Max.y + line / 2}, graph.stops[2], kNoteStyle);
  ending_at(box.Max + ImVec2(0, line / 2), graph.stops[3]);
  const ImRect plot = shrunk(box, px(3));
  float x = box.Min.x + px(56);
  for (const editor::Trace& trace : graph.traces) {
    for (std::size_t i = 0; i + 1 < trace.points.size(); i += 2)
      draw.PathLineToMergeDuplicate(plot.Min +
                                    plot.GetSize() * ImVec2(trace.points[i], trace.points[i + 1]));
    draw.PathStroke(to_imgui(trace.color), 0, px(2));
    draw_line({x, box.Max.y + line / 2}, trace.label, {to_imgui(trace.color), Font::kSmall},
              box.Max.x - x - px(48));
    x += text_size(trace.label, Font::kSmall).x + px(kMargin);
  }
}

}  // namespace

const editor::Form& FormView::begin(Model& model, editor::FormId which) {
  command_ = model.form(which).command;
  return model.form(which);
}

void FormView::use(Model& model, const std::string& id, std::string_view value) const {
  model.editor.run(command_, join({id, "\n", value}));
  model.rearranged = value.empty();
}

void FormView::draw_grid(Model& model, const Control& grid, float width) {
  const float side = px(kCellSide);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::BeginGroup();
  ImGui::Dummy({width, px(kSmallLine) + side * 3});
  draw_line(corner + ImVec2(0, px(kSmallLine) / 2 - px(2)), grid.label, kNoteStyle, width);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (const editor::Mark& cell : grid.marks) {
    const int row = cell.position / 3;
    const ImVec2 place(static_cast<float>(cell.position % 3), static_cast<float>(row));
    ImGui::SetCursorScreenPos(corner + ImVec2(0, px(kSmallLine)) + place * side);
    const std::string position = std::to_string(cell.position);
    const Pressable area = pressable(grid.id + position, {side - px(2), side - px(2)}, px(4));
    tooltip(cell.name);
    const bool is_blank = !cell.color && cell.label.empty();
    if (is_blank) draw.AddLine(area.box.GetBL(), area.box.GetTR(), kHovered);
    if (!is_blank)
      draw.AddRectFilled(area.box.Min, area.box.Max, cell.color ? to_imgui(*cell.color) : kFaint,
                         px(4));
    draw.AddRect(area.box.Min, area.box.Max, area.hovered ? kAccent : kFaint, px(4));
    draw_line(area.box.GetCenter() - ImVec2(text_size(cell.label).x / 2, 0), cell.label,
              {cell.color ? ink_on(*cell.color) : kInk});
    if (area.pressed) use(model, grid.id, position);
  }
  ImGui::EndGroup();
}

void FormView::draw_slider(Model& model, const Control& control, float width) {
  ImGui::BeginGroup();
  int position = held_ == control.id ? position_ : control.position;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::SetCursorScreenPos(corner + ImVec2(0, px(kSmallLine) / 2));
  const int last = static_cast<int>(control.stops.size()) - 1;
  if (slider(("##" + control.id).c_str(), position, {0, last}, width)) {
    held_ = control.id;
    position_ = position;
  }
  const ImRect track(ImGui::GetItemRectMin() + ImVec2(px(10), 0),
                     ImGui::GetItemRectMax() - ImVec2(px(10), 0));
  const bool is_held = held_ == control.id;
  if (is_held && !ImGui::IsItemActive()) {
    // A finger that goes on to scroll has not moved it.
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) use(model, held_, std::to_string(position));
    held_.clear();
  }
  draw_line(corner + ImVec2(0, px(kSmallLine) / 4),
            is_held ? control.stops[position] : control.value, {kAccent, Font::kSmall}, width);
  for (const editor::Mark& mark : control.marks) {
    const float x =
        ImLerp(track.Min.x, track.Max.x,
               static_cast<float>(mark.position) / static_cast<float>(std::max(last, 1)));
    const float y = track.GetCenter().y + px(9);
    ImGui::GetWindowDrawList()->AddRectFilled({x - px(1), y}, {x + px(2), y + px(6)},
                                              to_imgui(mark.color.value_or(Color{})));
    const float span = std::min(text_size(mark.label, Font::kSmall).x, width / 6);
    draw_line({std::clamp(x - span / 2, corner.x, corner.x + width - span), y + px(14)}, mark.label,
              kNoteStyle, span + 1);
  }
  if (!control.marks.empty()) ImGui::Dummy({0, px(kGap)});
  ImGui::EndGroup();
}

void FormView::draw_field(Model& model, const Control& control, float width) {
  const std::string id = "##" + control.id;
  const bool is_typed_in = ImGui::GetActiveID() == ImGui::GetID(id.c_str());
  std::string text = is_typed_in ? typed_ : control.value;
  if (control.position > focused_) ImGui::SetKeyboardFocusHere();
  focused_ = std::max(focused_, control.position);
  text_field(id.c_str(), text, control.kind == Control::Kind::kSearch ? control.label : "", width);
  if (ImGui::IsItemActive()) typed_ = text;
  if (ImGui::IsItemEdited()) use(model, control.id, text);
}

void FormView::draw_color(Model& model, const Control& control) {
  const Color color = control.color.value_or(Color{});
  if (button(control.id, {.label = control.label, .swatch = color})) {
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(to_imgui(color));
    std::ranges::copy(std::array{parts.x, parts.y, parts.z}, mixed_);
    ImGui::OpenPopup("mixer");
  }
  if (!ImGui::BeginPopup("mixer")) return;
  ImGui::SetNextItemWidth(px(220));
  ImGui::ColorPicker3("##color", mixed_,
                      ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview |
                          ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_NoOptions);
  if (ImGui::IsItemDeactivatedAfterEdit()) {
    const auto part = [&](int place) {
      return static_cast<std::uint8_t>(IM_F32_TO_INT8_SAT(mixed_[place]));
    };
    use(model, control.id, hex_color({part(0), part(1), part(2)}));
  }
  ImGui::EndPopup();
}

void FormView::draw_control(Model& model, const Control& control, float width) {
  switch (control.kind) {
    case Control::Kind::kWords:
      draw_line(ImGui::GetCursorScreenPos() + ImVec2(0, px(kControlHeight) / 2), control.label, {},
                ImGui::GetContentRegionAvail().x);
      return ImGui::Dummy({width, px(kControlHeight)});
    case Control::Kind::kButton:
      if (button(control.id, style_of(control))) use(model, control.id);
      if (control.compact) tooltip(control.label);
      return;
    case Control::Kind::kSwitch:
      if (toggle(control.id, control.label, {}, control.checked == true)) use(model, control.id);
      return;
    case Control::Kind::kSlider:
      return draw_slider(model, control, width);
    case Control::Kind::kText:
    case Control::Kind::kSearch:
      return draw_field(model, control, width);
    case Control::Kind::kColor:
      return draw_color(model, control);
    case Control::Kind::kGrid:
      return draw_grid(model, control, width);
    case Control::Kind::kPicture:
      return draw_picture(model, control, width);
    case Control::Kind::kGraph:
      return draw_graph(control, width);
  }
}

void FormView::draw_controls(Model& model, const std::vector<Control>& controls, float reserve) {
  // A button beside a field.
  if (controls.size() == 2 && controls[1].compact) reserve += px(kControlHeight) + px(kGap) * 2;
  for (const Control& control : controls) {
    const float width = width_of(control);
    if (&control != controls.data() && width > 0) same_line_if_fits(width);
    draw_control(model, control, width > 0 ? width : ImGui::GetContentRegionAvail().x - reserve);
  }
}

void FormView::draw_row(Model& model, const FormRow& row) {
  if (row.kind == FormRow::Kind::kHeading) return heading(row.label);
  if (row.kind == FormRow::Kind::kFold) {
    const Control& fold = row.controls.front();
    const bool open = fold.checked == true;
    if (desktop::row(
            fold.id,
            {.label = fold.label, .icon = open ? "setting_down" : "setting_up", .on = open}))
      use(model, fold.id);
    return;
  }
  if (!row.label.empty()) {
    ImGui::Dummy({0, px(2)});
    paragraph(row.label, {kInk, Font::kStrong});
  }
  draw_controls(model, row.controls, row.reset.empty() ? 0 : px(kControlHeight) + px(kGap) * 2);
  if (!row.reset.empty()) {
    if (!row.controls.empty()) same_line_if_fits(px(kControlHeight));
    if (button(row.reset, {.icon = "undo", .kind = ButtonStyle::Kind::kQuiet}))
      use(model, row.reset);
    tooltip(tr("Reset"));
  }
  if (!row.note.empty()) paragraph(row.note, kNoteStyle);
}

void FormView::draw_rows(Model& model, const std::vector<FormRow>& rows) {
  for (const FormRow& row : rows) {
    const bool is_choices = row.kind == FormRow::Kind::kChoices;
    const ImVec2 top = ImGui::GetCursorScreenPos();
    if (row.nested || is_choices) ImGui::Indent(px(kIndent));
    draw_row(model, row);
    if (!row.nested && !is_choices) continue;
    ImGui::Unindent(px(kIndent));
    const ImRect rule(top, {top.x + px(2), ImGui::GetCursorScreenPos().y});
    ImGui::GetWindowDrawList()->AddRectFilled(rule.Min, rule.Max, is_choices ? kAccent : kHovered);
    if (is_choices &&
        std::exchange(choices_seen_, ImGui::GetFrameCount()) + 1 < ImGui::GetFrameCount())
      ImGui::ScrollToRect(ImGui::GetCurrentWindow(), rule);
  }
}

}  // namespace scree::desktop
