#include "desktop/ui/open_panels.h"

#include <utility>

namespace scree::desktop {

void OpenPanels::show(std::string_view id) {
  const editor::PanelInfo* panel = editor::find_panel(id);
  const bool was_open = is_open(id);
  modal = nullptr;
  if (panel == nullptr) return;

  const editor::PanelInfo* shown = was_open && panel->toggles ? nullptr : panel;
  switch (panel->placement) {
    case editor::Placement::kDrawer:
    case editor::Placement::kSidebar:
      side = shown;
      break;
    case editor::Placement::kTray:
      tray = shown;
      break;
    case editor::Placement::kDialog:
    case editor::Placement::kMenu:
    case editor::Placement::kDropDown:
      modal = shown;
      break;
  }
}

bool OpenPanels::close_topmost() {
  return std::exchange(modal, nullptr) != nullptr || std::exchange(side, nullptr) != nullptr ||
         std::exchange(tray, nullptr) != nullptr;
}

bool OpenPanels::is_open(std::string_view id) const {
  const editor::PanelInfo* panel = editor::find_panel(id);
  return panel != nullptr && (panel == side || panel == modal || panel == tray);
}

}  // namespace scree::desktop
