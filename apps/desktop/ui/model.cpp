#include "desktop/ui/model.h"

#include <algorithm>

namespace scree::desktop {

bool Model::refresh() {
  thumbnails_wanted_ = 0;
  editor::Readout now = editor.readout();
  const bool changed = now != readout || revision_ != editor.lists_revision();
  readout = std::move(now);
  if (revision_ != editor.lists_revision()) {
    lists_.clear();
    forms_.clear();
  }
  revision_ = editor.lists_revision();
  return changed;
}

const std::vector<Item>& Model::list(List which) {
  const auto [entry, added] = lists_.try_emplace(which);
  if (added) entry->second = editor.list(which);
  return entry->second;
}

const Item& Model::command(std::string_view id) {
  static const Item kUnknown{.enabled = false};
  const std::vector<Item>& commands = list(List::kCommands);
  const auto found = std::ranges::find(commands, id, &Item::id);
  return found == commands.end() ? kUnknown : *found;
}

std::string Model::title_of(const editor::PanelInfo& panel) {
  return panel.titled_by_command ? command(panel.command.id).label : tr(panel.title);
}

const Texture* Model::thumbnail(List which, const Item& item) {
  std::map<std::string, Texture>& made = thumbnails_[which];
  if (const auto found = made.find(item.id); found != made.end()) return &found->second;
  if (++thumbnails_wanted_ > 1) return nullptr;
  Texture& texture = made.try_emplace(item.id, renderer_, SDL_ScaleModeLinear).first->second;
  texture.update(editor.thumbnail(which, item.id));
  return &texture;
}

const editor::Form& Model::form(editor::FormId which) {
  const auto [entry, added] = forms_.try_emplace(which);
  if (added) entry->second = editor.form(which);
  return entry->second;
}

const Texture& Model::showcase(List which, std::string_view id) {
  const Image picture = editor.thumbnail(which, id);
  const Rect all{0, 0, picture.size.width, picture.size.height};
  showcase_.update(picture, {&all, 1});
  if (!readout.reduced_motion) thumbnails_wanted_ += 2;
  return showcase_;
}

void Model::command_button(std::string_view id, ButtonStyle style) {
  const Item& item = command(id);
  if (style.icon.empty()) style.icon = id;
  style.on = style.on || item.checked.value_or(false);
  style.enabled = item.enabled;
  if (button(id, style)) choose(item);
  tooltip(item.label, item.keys);
}

bool Model::choices(List which, float width) {
  bool chosen = false;
  ImGui::PushID(static_cast<int>(which));
  for (const Item& item : list(which)) {
    ButtonStyle style = style_for(item);
    style.width = width;
    if (&item != list(which).data()) same_line_if_fits(button_width(style));
    if (button(item.id, style)) {
      choose(item);
      chosen = true;
    }
    tooltip(item.detail);
  }
  ImGui::PopID();
  return chosen;
}

ButtonStyle style_for(const Item& item) {
  return {.label = item.label,
          .swatch = item.color,
          .keys = item.keys,
          .on = item.checked.value_or(false),
          .enabled = item.enabled};
}

}  // namespace scree::desktop
