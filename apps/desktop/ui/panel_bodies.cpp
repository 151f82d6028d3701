#include "desktop/ui/panel_bodies.h"

#include <algorithm>
#include <string_view>

#include "desktop/ui/bars.h"
#include "desktop/ui/worlds.h"

namespace scree::desktop {
namespace {

struct PanelBody {
  std::string_view id;
  void (*draw)(PanelContext& context);
};

void draw_lab(Model& model, FormView& view) {
  const editor::Form& form = view.begin(model, editor::FormId::kLab);
  view.draw_controls(model, form.tabs);
  const Region region(form.page.c_str());
  view.draw_rows(model, form.rows);
}

constexpr PanelBody kBodies[] = {
    {"palette", [](PanelContext& c) { c.state.palette.draw(c.model, c.just_opened); }},
    {"element", [](PanelContext& c) { draw_element_page(c.model); }},
    {"gallery", [](PanelContext& c) { draw_cards(c.model, List::kGallery); }},
    {"workshop", [](PanelContext& c) { c.state.workshop.draw(c.model); }},
    {"help", [](PanelContext& c) { draw_help(c.model); }},
    {"settings", [](PanelContext& c) { draw_settings(c.model, c.state.form); }},
    {"lab", [](PanelContext& c) { draw_lab(c.model, c.state.form); }},
    {"lessons", [](PanelContext& c) { draw_cards(c.model, List::kLessons); }},
    {"report", [](PanelContext& c) { draw_report(c.model); }},
    {"new", [](PanelContext& c) { draw_new_world(c.model, c.state.typed_size); }},
    {"recent", [](PanelContext& c) { draw_recent_worlds(c.model); }},
    {"kept", [](PanelContext& c) { draw_kept_world(c.model, c.state.typed_title); }},
    {"picture", [](PanelContext& c) { draw_picture_choices(c.model); }},
    {"menu", [](PanelContext& c) { c.choice = draw_menu(c.model, c.state.typed_title); }},
    {"tools", [](PanelContext& c) { draw_tool_tray(c.model); }},
    {"speed", [](PanelContext& c) { draw_speeds(c.model); }},
    {"share", [](PanelContext& c) { draw_share(c.model, c.state.link); }},
    {"save", [](PanelContext&) {}},  // The browser's, to name a download. Here "file" asks.
    {"file", [](PanelContext& c) { c.state.files.draw(); }},
};

static_assert(std::ranges::is_permutation(
                  editor::kPanels, kBodies, {},
                  [](const auto& row) { return std::string_view(row.id); }, &PanelBody::id),
              "every row of kPanels needs one body here");

}  // namespace

void draw_body(const editor::PanelInfo& panel, PanelContext& context) {
  std::ranges::find(kBodies, std::string_view(panel.id), &PanelBody::id)->draw(context);
}

}  // namespace scree::desktop
