#include "desktop/ui/dialogs.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <utility>

namespace scree::desktop {
namespace {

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

void draw_shortcuts(Model& model, std::span<const Item> shortcuts, float width) {
  ImGui::BeginGroup();
  for (const Item& shortcut : shortcuts) {
    if (&shortcut == shortcuts.data() || (&shortcut - 1)->group != shortcut.group) {
      ImGui::Dummy({width, px(34)});
      draw_line(ImGui::GetItemRectMin() + ImVec2(px(8), px(20)), shortcut.heading,
                {kAccent, Font::kStrong});
    }
    const float label_width =
        std::max(width - text_size(shortcut.keys, Font::kSmall).x - px(24), width / 3);
    const float label_height = text_size(shortcut.label, Font::kSmall, label_width).y;
    const Pressable area =
        pressable(shortcut.id, {width, label_height + px(using_touch() ? 21 : 11)}, px(6),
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
    const ImVec2 left(area.box.Min.x + px(8), y);
    if (waiting) {
      draw_line(left, shortcut.label, kNoteStyle, keys_x - left.x - px(kGap));
    } else {
      draw_wrapped(left - ImVec2(0, std::floor(label_height / 2)), shortcut.label, kNoteStyle,
                   label_width);
    }
    if (area.pressed) model.choose(shortcut);
  }
  ImGui::EndGroup();
}

/// The choices of one of the world's settings, over a sentence on the one in force.
void draw_world_setting(Model& model, std::span<const Item> choices) {
  heading(choices.front().heading);
  const Item* explained = choices.data();
  for (const Item& item : choices) {
    const ButtonStyle style = style_for(item);
    if (&item != choices.data()) same_line_if_fits(button_width(style));
    if (button(item.id, style)) model.choose(item);
    if (style.on) explained = &item;
  }
  paragraph(explained->detail, kNoteStyle);
}

}  // namespace

MenuChoice draw_menu(Model& model, std::string& title) {
  if (name_field(title, model.readout.title)) model.editor.run("rename", title);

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

void draw_settings(Model& model, FormView& view) {
  const auto draw_switch = [&](const Item& item) {
    if (item.checked && toggle(item.id, item.label, item.keys, *item.checked)) model.choose(item);
  };
  ImGui::Columns(ImGui::GetContentRegionAvail().x >= px(680) ? 2 : 1, nullptr, false);
  for (const Item& item : model.list(List::kBrushSwitches)) draw_switch(item);
  for (const Item& item : model.list(List::kCommands)) {
    if (item.group == "settings") draw_switch(item);
  }

  int volume = model.readout.volume;
  heading(tr("Volume: {percent}%", volume));
  if (slider("##volume", volume, {0, editor::kMaxVolume}, ImGui::GetContentRegionAvail().x)) {
    model.editor.run("volume", std::to_string(volume));
  }

  heading(tr("Keys"));
  if (button("keys", {.label = tr("Change the keys")})) model.editor.run("show_help");
  ImGui::SameLine();
  const Item& reset = model.command("reset_keys");
  if (button(reset.id, style_for(reset))) model.choose(reset);

  view.draw_rows(model, view.begin(model, editor::FormId::kPreferences).rows);

  ImGui::NextColumn();
  for (std::span<const Item> rest = model.list(List::kWorldSettings); !rest.empty();) {
    const auto count = std::ranges::count(rest, rest.front().group, &Item::group);
    draw_world_setting(model, rest.first(count));
    rest = rest.subspan(count);
  }
  view.draw_rows(model, view.begin(model, editor::FormId::kWorld).rows);
  ImGui::Columns();
}

void copy_link(Link& link) {
  link.copied = SDL_SetClipboardText((link.site + link.fragment).c_str()) == 0;
}

void draw_share(Model& model, Link& link) {
  paragraph(link.copied ? tr("Link copied.") : tr("The link is ready to copy."),
            {kAccent, Font::kStrong});
  paragraph(
      link.is_element
          ? tr("The element is in this link, and on no server. Opening it adds it to a world.")
          : tr("The whole world is in this link, and on no server."));
  paragraph(tr_plural("It is {count} character long.", "It is {count} characters long.",
                      link.site.size() + link.fragment.size()));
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
  if (link.is_element) return;
  ImGui::SameLine();
  if (button("export_save", {.label = tr("Save a copy as a file"), .icon = "save_as"})) {
    model.editor.run("export_save");
  }
}

}  // namespace scree::desktop
