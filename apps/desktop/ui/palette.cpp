#include "desktop/ui/palette.h"

#include <algorithm>
#include <utility>

namespace scree::desktop {
namespace {

constexpr float kAboutHeight = 52;
// In points: a heading and two lines of elements.
constexpr float kLeastListHeight = 110;

// One line however many there are, so that choosing an element never moves the others.
void draw_recent(Model& model) {
  heading(tr("Recent"));
  ImGui::Dummy({0, px(kControlHeight)});
  ImGui::SameLine(0, 0);
  const std::vector<Item>& recent = model.list(List::kRecentElements);
  if (recent.empty()) {
    draw_line(ImGui::GetCursorScreenPos() + ImVec2(0, px(kControlHeight) / 2),
              tr("The elements that you use gather here."), kNoteStyle);
  }
  for (const Item& element : recent) {
    if (ImGui::GetContentRegionAvail().x < px(kControlHeight)) break;
    const ButtonStyle style{.swatch = element.color, .on = element.checked.value_or(false)};
    if (button("recent " + element.id, style)) model.choose(element);
    tooltip(element.label);
    ImGui::SameLine(0, px(4));
  }
  ImGui::NewLine();
}

void draw_favourites(Model& model) {
  if (model.list(List::kFavourites).empty()) return;
  heading(tr("Favourites"));
  model.choices(List::kFavourites);
}

void draw_star(Model& model) {
  const Item& star = model.list(List::kFavouriteSwitch).front();
  if (button(star.id, {.icon = star.id, .on = star.checked.value_or(false)})) model.choose(star);
  tooltip(star.label);
}

void draw_showcase(Model& model, const Item& element) {
  const Texture& picture = model.showcase(List::kElementPage, element.id);
  if (picture.get() == nullptr) return;
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::Image(picture.get(), {width, width * static_cast<float>(picture.size().height) /
                                          static_cast<float>(picture.size().width)});
}

// The element in hand, as the way to its page.
void draw_about(Model& model) {
  ImGui::Dummy({0, px(kAboutHeight - kControlHeight - kGap * 2)});
  draw_star(model);
  ImGui::SameLine();
  const std::string label = tr("About {element}", model.list(List::kInHand).front().label);
  if (button("about", {.label = label,
                       .icon = "show_element",
                       .keys = model.command("show_element").keys,
                       .width = ImGui::GetContentRegionAvail().x})) {
    model.editor.run("show_element");
  }
}

void draw_found(Model& model) {
  const std::vector<Item>& found = model.list(List::kFound);
  for (const Item& element : found) {
    const ButtonStyle style = style_for(element);
    if (&element == found.data() || (&element - 1)->group != element.group) {
      heading(element.heading);
    } else {
      same_line_if_fits(button_width(style));
    }
    if (button(element.id, style)) model.choose(element);
    tooltip(element.detail);
  }
  if (found.empty()) paragraph(tr("No element matches."), {kMuted});
}

}  // namespace

void PalettePanel::draw_list(Model& model, bool from_the_top) {
  // In a low drawer the list has all the room, and the way to the page comes after it.
  const bool low = ImGui::GetContentRegionAvail().y < px(kLeastListHeight * 2);
  {
    const Region region("found", low ? 0 : px(kAboutHeight) + px(kGap));
    if (from_the_top) ImGui::SetScrollY(0);
    const bool revealing = std::exchange(category_chosen_, false);
    if (search_.empty()) {
      category_chosen_ = model.choices(List::kCategories);
      draw_favourites(model);
      draw_recent(model);
    }
    const float top = ImGui::GetCursorPosY();
    draw_found(model);
    if (revealing && top + px(kLeastListHeight) > ImGui::GetScrollY() + ImGui::GetWindowHeight()) {
      ImGui::SetScrollY(top);
    }
    if (low) draw_about(model);
  }
  if (!low) draw_about(model);
}

void PalettePanel::draw(Model& model, bool just_opened) {
  if (just_opened) search_.clear();
  if (std::exchange(wants_focus, false) || (just_opened && !using_touch())) {
    ImGui::SetKeyboardFocusHere();
  }
  const bool entered =
      text_field("##search", search_, tr("Search"), ImGui::GetContentRegionAvail().x);
  const bool edited = ImGui::IsItemEdited();
  if (edited) model.editor.run("search", search_);
  // The model's list may be older than the last letter typed.
  if (entered && !search_.empty() && !model.editor.list(List::kFound).empty()) {
    model.editor.run("take_found");
    model.panels.side = nullptr;
  }
  draw_list(model, edited || just_opened);
}

void draw_element_page(Model& model) {
  const std::vector<Item>& page = model.list(List::kElementPage);
  const Item& element = page.front();
  {
    const Region region("page", px(kControlHeight) + px(kGap) * 2);
    if (button("element", style_for(element))) model.choose(element);
    ImGui::SameLine();
    draw_star(model);
    if (!element.detail.empty()) paragraph(element.detail, {kMuted});
    draw_showcase(model, element);
    const std::string* group = nullptr;
    for (const Item& fact : std::span(page).subspan(1)) {
      if (group == nullptr || *group != fact.group) heading(fact.heading);
      group = &fact.group;
      paragraph(fact.label);
    }
  }
  ImGui::Dummy({0, 0});
  if (button("back", {.icon = "back"})) model.editor.run("show_palette");
  tooltip(tr("All elements"));
  ImGui::SameLine();
  if (button("edit", {.label = tr("Change it in the workshop"), .icon = "show_workshop"})) {
    model.editor.run("show_workshop");
  }
}

}  // namespace scree::desktop
