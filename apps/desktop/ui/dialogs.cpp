#include "desktop/ui/dialogs.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <utility>

namespace scree::desktop {
namespace {

// One of `count` equal columns across the window.
float column_width(float count, float gap) {
  return std::floor((ImGui::GetContentRegionAvail().x - gap * (count - 1)) / count);
}

void draw_menu_rows(Model& model, std::initializer_list<std::string_view> ids, float width) {
  for (const std::string_view id : ids) {
    const Item& item = model.command(id);
    ButtonStyle style = style_for(item);
    style.icon = id;
    style.width = width;
    if (row(id, style)) {
      model.panels.modal = nullptr;
      model.choose(item);
    }
  }
}

constexpr float kCardPadding = 8;

bool draw_world_card(Model& model, List which, const Item& world, float width,
                     float detail_height) {
  const float padding = px(kCardPadding);
  const ImVec2 frame(width - padding * 2, std::floor((width - padding * 2) * 9 / 16));
  const float words_height = detail_height + px(38);
  const Pressable area = pressable(world.id, {width, frame.y + padding + words_height}, px(12));
  if (!ImGui::IsItemVisible()) return area.pressed;

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImRect fill = shrunk(area.box, has_keyboard_focus() ? px(3) : 0);
  draw.AddRectFilled(fill.Min, fill.Max, area.hovered ? kHovered : kRaised, px(12));
  const ImVec2 corner = area.box.Min + ImVec2(padding, padding);
  draw.AddRectFilled(corner, corner + frame, kGround, px(6));
  if (const Texture* picture = model.thumbnail(which, world);
      picture != nullptr && picture->get() != nullptr) {
    ImVec2 size(static_cast<float>(picture->size().width),
                static_cast<float>(picture->size().height));
    size *= std::min(frame.x / size.x, frame.y / size.y);
    const ImVec2 at = corner + (frame - size) / 2;
    draw.AddImageRounded(picture->get(), at, at + size, {0, 0}, {1, 1}, IM_COL32_WHITE, px(6));
  }

  const ImVec2 words = corner + ImVec2(px(2), frame.y + px(16));
  draw_line(words, world.label, {kInk, Font::kStrong}, frame.x);

  draw_wrapped(words + ImVec2(0, px(12)), world.detail, kNoteStyle, frame.x - px(2));
  return area.pressed;
}

void draw_shortcuts(Model& model, std::span<const Item> shortcuts, float width) {
  ImGui::BeginGroup();
  for (const Item& shortcut : shortcuts) {
    if (&shortcut == shortcuts.data() || (&shortcut - 1)->group != shortcut.group) {
      ImGui::Dummy({width, px(34)});
      draw_line(ImGui::GetItemRectMin() + ImVec2(px(8), px(20)), shortcut.heading,
                {kAccent, Font::kStrong});
    }
    const Pressable area = pressable(shortcut.id, {width, px(using_touch() ? 36 : 26)}, px(6),
                                     !shortcut.command.empty());
    const bool waiting = !shortcut.command.empty() && shortcut.id == model.readout.rebinding;
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (area.hovered || waiting) {
      draw.AddRectFilled(area.box.Min, area.box.Max, waiting ? kAccentWash : kRaised, px(6));
    }
    const std::string keys = waiting ? tr("Press a key…") : shortcut.keys;
    const float y = area.box.GetCenter().y;
    const float keys_x = area.box.Max.x - px(8) - text_size(keys, Font::kSmall).x;
    draw_line({keys_x, y}, keys, {waiting ? kAccent : kInk, Font::kSmall});
    draw_line({area.box.Min.x + px(8), y}, shortcut.label, kNoteStyle,
              keys_x - area.box.Min.x - px(14));
    if (area.pressed) model.choose(shortcut);
  }
  ImGui::EndGroup();
}

}  // namespace

MenuChoice draw_menu(Model& model, std::string& title) {
  text_field("##title", title, tr("Name this world"), ImGui::GetContentRegionAvail().x);
  if (ImGui::IsItemEdited()) model.editor.run("rename", title);
  if (!ImGui::IsItemActive()) title = model.readout.title;

  MenuChoice choice = MenuChoice::kNone;
  const float width = column_width(2, px(kGap));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(kGap), 0});
  ImGui::BeginGroup();
  draw_menu_rows(model, {"show_new", "open", "show_recent", "save", "save_as", "share"}, width);
  if (row("link", {.label = tr("Open a copied link"), .icon = "link", .width = width})) {
    choice = MenuChoice::kOpenCopiedLink;
  }
  draw_menu_rows(model, {"clear"}, width);
  if (model.command("show_report").enabled) draw_menu_rows(model, {"show_report"}, width);
  ImGui::EndGroup();
  ImGui::SameLine();
  ImGui::BeginGroup();
  draw_menu_rows(model, {"screenshot", "record", "export_scene", "zoom_fit", "full_screen"}, width);
  for (auto panel = editor::kPanels.rbegin(); panel != editor::kPanels.rend(); ++panel) {
    if (panel->in_menu) draw_menu_rows(model, {panel->command.id}, width);
  }
  if (row("quit", {.label = tr("Quit"), .icon = "close", .width = width}))
    choice = MenuChoice::kQuit;
  ImGui::EndGroup();
  ImGui::PopStyleVar();
  return choice;
}

void draw_worlds(Model& model, List which) {
  const std::vector<Item>& worlds = model.list(which);
  if (worlds.empty()) paragraph(tr("Worlds that you change are kept here."), {kMuted});
  const float gap = px(kMargin);
  const float width =
      column_width(std::max(1.0F, std::floor(ImGui::GetContentRegionAvail().x / px(230))), gap);
  float detail_height = 0;
  for (const Item& world : worlds) {
    const float wrap = width - px(kCardPadding) * 2 - px(2);
    detail_height = std::max(detail_height, text_size(world.detail, Font::kSmall, wrap).y);
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
  for (const Item& world : worlds) {
    if (&world != worlds.data()) same_line_if_fits(width);
    if (draw_world_card(model, which, world, width, detail_height)) {
      model.panels.modal = nullptr;
      model.choose(world);
    }
  }
  ImGui::PopStyleVar();
}

void draw_kept(Model& model) {
  heading(model.readout.kept_title);
  model.choices(List::kKeptActions);
  draw_worlds(model, List::kKeptVersions);
}

void draw_new_world(Model& model, std::string& custom_size) {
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
  draw_worlds(model, List::kPictureChoices);
  heading(tr("The element to tint"));
  model.choices(List::kQuickPalette);
}

void draw_report(Model& model) {
  const float width = column_width(2, px(kGap));
  bool after_count = false;
  for (const Item& line : model.list(List::kReport)) {
    const bool is_count = !line.detail.empty();
    if (std::exchange(after_count, is_count) && is_count) same_line_if_fits(width);
    if (!is_count) {
      paragraph(line.label);
      continue;
    }
    ImGui::Dummy({width, px(26)});
    const ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, kRaised, px(6));
    const float count_x = box.Max.x - px(10) - text_size(line.detail, Font::kSmall).x;
    draw_line({count_x, box.GetCenter().y}, line.detail, kNoteStyle);
    draw_line({box.Min.x + px(10), box.GetCenter().y}, line.label, {kInk, Font::kSmall},
              count_x - box.Min.x - px(16));
  }
  ImGui::Dummy({0, px(2)});
  if (button("look", {.label = tr("Look at it"), .kind = ButtonStyle::Kind::kPrimary}))
    model.panels.modal = nullptr;
}

void draw_speeds(Model& model) {
  if (model.choices(List::kSpeeds, px(50))) model.panels.modal = nullptr;
}

void draw_help(Model& model) {
  paragraph(
      tr("Choose a shortcut to give it another key.") + " " + tr("Tab moves between the controls."),
      kNoteStyle);
  std::span<const Item> rest = model.list(List::kHelp);
  auto columns =
      static_cast<std::size_t>(std::max(1.0F, ImGui::GetContentRegionAvail().x / px(270)));
  const float width = column_width(static_cast<float>(columns), px(kMargin));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(kMargin), 0});
  for (; !rest.empty(); --columns) {
    // An even share, taken on to the end of its group.
    std::size_t count =
        std::max<std::size_t>(1, columns > 1 ? rest.size() * 7 / 8 / columns : rest.size());
    while (count < rest.size() && rest[count].group == rest[count - 1].group) ++count;
    draw_shortcuts(model, rest.first(count), width);
    rest = rest.subspan(count);
    if (!rest.empty()) ImGui::SameLine();
  }
  ImGui::PopStyleVar();
}

void draw_settings(Model& model) {
  for (const Item& setting : model.list(List::kCommands)) {
    if ((setting.group != "settings" && setting.group != "brush") || !setting.checked) continue;
    if (toggle(setting.id, setting.label, setting.keys, *setting.checked)) model.choose(setting);
  }

  heading(tr("Keys"));
  if (button("keys", {.label = tr("Change the keys")})) model.editor.run("show_help");
  ImGui::SameLine();
  const Item& reset = model.command("reset_keys");
  if (button(reset.id, style_for(reset))) model.choose(reset);
}

void copy_link(Link& link) {
  link.copied = SDL_SetClipboardText((link.site + link.fragment).c_str()) == 0;
}

void draw_share(Model& model, Link& link) {
  paragraph(link.copied ? tr("Link copied.") : tr("The link is ready to copy."),
            {kAccent, Font::kStrong});
  paragraph(tr("The whole world is in this link, and on no server."));
  paragraph(tr("It opens in a browser, or here with “Open a copied link”."));
  ImGui::Dummy({0, px(2)});
  paragraph(tr("The address of the site that it leads to"), kNoteStyle);
  text_field("##site", link.site, "", ImGui::GetContentRegionAvail().x);
  if (ImGui::IsItemEdited()) link.copied = false;
  ImGui::Dummy({0, px(2)});
  if (button("copy",
             {.label = tr("Copy link"), .icon = "link", .kind = ButtonStyle::Kind::kPrimary})) {
    copy_link(link);
  }
  ImGui::SameLine();
  model.command_button("save_as", {.label = tr("Save as a file")});
}

}  // namespace scree::desktop
