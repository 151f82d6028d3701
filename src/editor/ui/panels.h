// Every panel of both shells. A shell adds only what to draw in each.
#pragma once

#include <array>

#include "base/catalogue.h"

namespace scree::editor {

/// The command that opens a panel. It has no id if only the editor or a shell does.
struct PanelCommand {
  const char* id = nullptr;
  Message label{};
  const char* keys = "";
  const char* group = "panels";
};

struct PanelInfo {
  const char* id;
  Message title;
  PanelCommand command{};
};

inline constexpr auto kPanels = std::to_array<PanelInfo>({
    {"palette", msg("Elements"), {"show_palette", msg("All elements"), "P"}},
    {"element", msg("Element"), {"show_element", msg("About this element"), "Shift+I"}},
    {"gallery", msg("Gallery"), {"show_gallery", msg("Gallery"), "Shift+G"}},
    {"workshop", msg("Workshop"), {"show_workshop", msg("Workshop"), "W"}},
    {"help", msg("Controls"), {"show_help", msg("Help"), "F1 ?"}},
    {"settings", msg("Settings"), {"show_settings", msg("Settings")}},
    {"report", msg("What was imported"), {"show_report", msg("What was imported")}},
    {"new", msg("New world"), {"show_new", msg("New world…"), "N", "world"}},
    {"recent", msg("Recent worlds"), {"show_recent", msg("Recent worlds…"), "Shift+N", "world"}},
    {"picture", msg("Turn the picture into")},
});

}  // namespace scree::editor
