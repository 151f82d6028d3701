// Which panels are open: at most one beside the world, one over it, and a tray.
#pragma once

#include <string_view>

#include "editor/ui/panels.h"

namespace scree::desktop {

struct OpenPanels {
  const editor::PanelInfo* side = nullptr;   ///< A drawer or a sidebar. The world stays in play.
  const editor::PanelInfo* modal = nullptr;  ///< A menu or a dialog, which takes all input.
  const editor::PanelInfo* tray = nullptr;

  /// Opens a panel, or closes it if it is open and toggles. Any other menu or dialog closes.
  void show(std::string_view id);
  /// Returns whether there was one.
  bool close_topmost();
  [[nodiscard]] bool is_open(std::string_view id) const;

  bool operator==(const OpenPanels&) const = default;
};

}  // namespace scree::desktop
