#include "desktop/ui/worlds.h"

#include <algorithm>
#include <cmath>

namespace scree::desktop {
namespace {

constexpr float kCardPadding = 8;

// All the cards of a list have one shape, with room for the longest words among them.
struct CardShape {
  float width = 0;
  ImVec2 picture;
  float title_height = 0;
  float detail_width = 0;
  float detail_height = 0;
  bool has_more = false;  ///< A button beside the detail leads to the world's own panel.
};

CardShape shape_of_cards(const std::vector<Item>& worlds, List which) {
  const float least = px(which == List::kKeptVersions ? 170 : 230);
  const float columns = std::max(1.0F, std::floor(ImGui::GetContentRegionAvail().x / least));
  CardShape shape{.width = column_width(columns, px(kMargin)),
                  .picture = {},
                  .has_more = which == List::kKeptWorlds};
  shape.picture.x = shape.width - px(kCardPadding) * 2;
  shape.picture.y = std::floor(shape.picture.x * 9 / 16);
  shape.detail_width = shape.picture.x - px(shape.has_more ? kControlHeight : 2);
  for (const Item& world : worlds) {
    shape.title_height =
        std::max(shape.title_height, text_size(world.label, Font::kStrong, shape.picture.x).y);
    shape.detail_height =
        std::max(shape.detail_height, text_size(world.detail, Font::kSmall, shape.detail_width).y);
  }
  if (shape.has_more) shape.detail_height = std::max(shape.detail_height, px(30));
  return shape;
}

void draw_thumbnail(const Texture* picture, ImVec2 corner, ImVec2 frame) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(corner, corner + frame, kGround, px(6));
  if (picture == nullptr || picture->get() == nullptr) return;
  ImVec2 size(static_cast<float>(picture->size().width),
              static_cast<float>(picture->size().height));
  size *= std::min(frame.x / size.x, frame.y / size.y);
  const ImVec2 at = corner + (frame - size) / 2;
  draw.AddImageRounded(picture->get(), at, at + size, {0, 0}, {1, 1}, IM_COL32_WHITE, px(6));
}

void draw_world_card(Model& model, List which, const Item& world, const CardShape& shape) {
  const float padding = px(kCardPadding);
  const float title_y = padding * 2 + shape.picture.y;
  const float detail_y = title_y + shape.title_height + px(3);
  const ImVec2 size(shape.width, detail_y + shape.detail_height + px(10));
  const ImVec2 corner = ImGui::GetCursorScreenPos();

  ImGui::BeginGroup();
  // ImGui's controls cannot overlap, so a card with a button is two: above it, and beside it.
  Pressable area = pressable(world.id, {size.x, shape.has_more ? detail_y : size.y}, px(12));
  const bool focused = has_keyboard_focus();
  const ImVec2 more = size - ImVec2(px(kControlHeight + 4), px(kControlHeight + 4));
  if (shape.has_more) {
    ImGui::SetCursorScreenPos(corner + ImVec2(0, detail_y));
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav | ImGuiItemFlags_NoTabStop, true);
    const Pressable foot = pressable("foot " + world.id, {more.x, size.y - detail_y}, 0);
    ImGui::PopItemFlag();
    area.hovered |= foot.hovered;
    area.pressed |= foot.pressed;
  }
  if (ImGui::IsRectVisible(corner, corner + size)) {
    const ImRect fill = shrunk({corner, corner + size}, focused ? px(3) : 0);
    ImGui::GetWindowDrawList()->AddRectFilled(fill.Min, fill.Max, area.hovered ? kHovered : kRaised,
                                              px(12));
    draw_thumbnail(model.thumbnail(which, world), corner + ImVec2(padding, padding), shape.picture);
    const float x = padding + px(2);
    draw_wrapped(corner + ImVec2(x, title_y), world.label, {kInk, Font::kStrong}, shape.picture.x);
    draw_wrapped(corner + ImVec2(x, detail_y), world.detail, kNoteStyle, shape.detail_width);
  }
  if (shape.has_more) {
    ImGui::SetCursorScreenPos(corner + more);
    if (button("more " + world.id, {.icon = "more", .kind = ButtonStyle::Kind::kQuiet})) {
      model.editor.run("kept", world.id);
    }
    tooltip(tr("Rename, pin, delete, and earlier versions"));
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(size);
  }
  ImGui::EndGroup();

  if (!area.pressed) return;
  model.panels.modal = nullptr;
  model.choose(world);
}

void draw_kept_actions(Model& model) {
  const std::vector<Item>& actions = model.list(List::kKeptActions);
  for (const Item& action : actions) {
    ButtonStyle style = style_for(action);
    if (action.checked) style.icon = "pin";
    if (action.id == "kept_delete") style.icon = "clear";
    if (action.id == "kept_confirm_delete") style.kind = ButtonStyle::Kind::kDestructive;
    same_line_if_fits(button_width(style));
    if (&action == &actions.back()) {
      // Apart from the rest, so that a double click on "Delete…" ends on "Keep it".
      const float spare = ImGui::GetContentRegionAvail().x - button_width(style);
      ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
    }
    if (button(action.id, style)) model.choose(action);
    tooltip(action.detail);
  }
}

}  // namespace

void draw_cards(Model& model, List which) {
  const std::vector<Item>& worlds = model.list(which);
  const CardShape shape = shape_of_cards(worlds, which);
  const bool grouped = !worlds.empty() && (worlds[0].group == "pinned" || which == List::kLessons);
  for (const Item& world : worlds) {
    const bool first = &world == worlds.data() || (grouped && (&world - 1)->group != world.group);
    if (first && grouped) heading(world.heading);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(kMargin), px(kMargin)});
    if (!first) same_line_if_fits(shape.width);
    draw_world_card(model, which, world, shape);
    ImGui::PopStyleVar();
  }
}

void draw_recent_worlds(Model& model) {
  if (model.list(List::kKeptWorlds).empty()) {
    paragraph(tr("Worlds that you change are kept here."), {kMuted});
  }
  draw_cards(model, List::kKeptWorlds);
}

void draw_kept_world(Model& model, std::string& title) {
  if (name_field(title, model.readout.kept_title)) model.editor.run("kept_rename", title);
  if (button("back", {.label = tr("Recent worlds"), .icon = "back"})) {
    model.editor.run("show_recent");
  }
  draw_kept_actions(model);
  heading(tr("Versions"));
  draw_cards(model, List::kKeptVersions);
}

void draw_new_world(Model& model, std::string& custom_size) {
  if (!model.list(List::kNewPacks).empty()) {
    model.choices(List::kNewPacks);
    ImGui::Dummy({0, px(2)});
  }
  bool chosen = false;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(kGap), px(2)});
  for (const Item& size : model.list(List::kWorldSizes)) {
    if (row(size.id, {.label = size.label, .icon = "zoom_fit", .keys = size.detail})) {
      model.choose(size);
      chosen = true;
    }
  }
  ImGui::PopStyleVar();
  ImGui::Dummy({0, px(2)});
  const ButtonStyle create{.label = tr("Create"), .enabled = !custom_size.empty()};
  const bool entered =
      text_field("##size", custom_size, tr("Another size, such as 800x600"),
                 ImGui::GetContentRegionAvail().x - button_width(create) - px(kGap));
  ImGui::SameLine();
  if (button("create", create) || (entered && create.enabled)) {
    model.editor.run("new_world", custom_size);
    chosen = true;
  }
  paragraph(tr("The world that you leave is kept among the recent ones."), kNoteStyle);
  if (chosen) model.panels.modal = nullptr;
}

void draw_picture_choices(Model& model) {
  draw_cards(model, List::kPictureChoices);
  heading(tr("The element to tint"));
  model.choices(List::kQuickPalette);
}

}  // namespace scree::desktop
