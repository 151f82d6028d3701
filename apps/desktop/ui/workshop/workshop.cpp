#include "desktop/ui/workshop/workshop.h"

#include <algorithm>

namespace scree::desktop {
namespace {

// In points.
constexpr float kProblemHeight = 42;
constexpr float kChamberWidth = 240;
constexpr float kLeastFormHeight = 160;

void draw_problem(const editor::Readout& readout, float reserve) {
  const Region region("problem", reserve);
  paragraph(readout.workshop_error, {kDanger, Font::kSmall});
}

void draw_chamber(Model& model, FormView& view, const std::vector<editor::Control>& trials) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float width =
      std::min({px(kChamberWidth), room.x / 2, (room.y - px(kLeastFormHeight)) * 2});
  if (trials.empty() || width < px(kControlHeight) * 2) return;
  const Texture& picture = model.showcase(List::kChamber);
  if (picture.get() == nullptr) return;
  ImGui::Image(picture.get(), {width, ImFloor(width / 2)});
  ImGui::SameLine(0, px(kMargin));
  ImGui::BeginGroup();
  for (const editor::Control& trial : trials) {
    if (trial.checked == true) paragraph(trial.label, kNoteStyle);
  }
  view.draw_controls(model, trials);
  ImGui::EndGroup();
  ImGui::Dummy({0, 0});
}

}  // namespace

void Workshop::draw_text_page(Model& model) {
  const float buttons = px(kControlHeight) + px(kGap);
  const float room = ImGui::GetContentRegionAvail().y - buttons;
  source_.draw(model, room - std::min(px(kProblemHeight), ImFloor(room / 5)));
  draw_problem(model.readout, buttons);
  if (button("add",
             {.label = tr("New element"), .icon = "add", .kind = ButtonStyle::Kind::kPrimary})) {
    model.editor.run("workshop_add");
    source_.show_subject();
  }
  ImGui::SameLine();
  model.command_button("export_pack", {.label = tr("Export")});
}

void Workshop::draw(Model& model) {
  const editor::Form& form = form_.begin(model, editor::FormId::kWorkshop);
  form_.draw_controls(model, form.tabs);
  if (form.shows_text) return draw_text_page(model);
  draw_chamber(model, form_, form.trials);
  const bool has_problem = !model.readout.workshop_error.empty();
  {
    const Region region(form.page.c_str(), has_problem ? px(kProblemHeight) : 0);
    form_.draw_rows(model, form.rows);
  }
  if (has_problem) draw_problem(model.readout, 0);
}

}  // namespace scree::desktop
