// What every part of the interface draws from: the editor's state as of this frame.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "desktop/sdl/texture.h"
#include "desktop/ui/open_panels.h"
#include "desktop/ui/widgets.h"
#include "editor/editor.h"

namespace scree::desktop {

using editor::Item;
using editor::List;

class Model {
 public:
  Model(editor::Editor& shown, SDL_Renderer* renderer)
      : editor(shown), renderer_(renderer), showcase_(renderer) {}

  /// Catches up with the editor, and returns whether anything is different. What `list` and
  /// `command` return stays valid until the next call.
  bool refresh();
  /// Whether a thumbnail was put off to a later frame, or is moving.
  [[nodiscard]] bool thumbnails_pending() const { return thumbnails_wanted_ > 1; }

  const std::vector<Item>& list(List which);
  const Item& command(std::string_view id);
  std::string title_of(const editor::PanelInfo& panel);
  /// Null until its turn comes: one is made in each frame.
  const Texture* thumbnail(List which, const Item& item);
  /// The next frame of a thumbnail that moves.
  const Texture& showcase(List which, std::string_view id = {});
  const editor::Form& form(editor::FormId which);
  void forget_thumbnails(List which) { thumbnails_.erase(which); }

  void choose(const Item& item) { editor.run(item.command, item.argument); }
  /// A button for a command, with its label and keys as a tip.
  void command_button(std::string_view id, ButtonStyle style = {.kind = ButtonStyle::Kind::kQuiet});
  /// A button for each item, in as many lines as it takes. Returns whether one was chosen.
  bool choices(List which, float width = 0);

  editor::Editor& editor;
  editor::Readout readout;
  OpenPanels panels;
  bool rearranged = false;  ///< A panel is about to show other controls.

 private:
  SDL_Renderer* renderer_;
  Texture showcase_;
  std::uint32_t revision_ = 0;
  std::map<List, std::vector<Item>> lists_;
  std::map<editor::FormId, editor::Form> forms_;
  std::map<List, std::map<std::string, Texture>> thumbnails_;
  int thumbnails_wanted_ = 0;
};

/// The style of an item that is one choice among several.
ButtonStyle style_for(const Item& item);

}  // namespace scree::desktop
