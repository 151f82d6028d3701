// Every panel of both shells. A shell adds only what to draw in each.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/catalogue.h"

namespace scree::editor {

/// The command that opens a panel. It has no id if only the editor or a shell does.
struct PanelCommand {
  const char* id = nullptr;
  Message label{};
  const char* keys = "";
  const char* group = "panels";
};

/// Each shell has one frame for each of these, which suits its screen.
enum class Placement : std::uint8_t {
  kDialog,    ///< In the middle, over the world.
  kMenu,      ///< Under the menu's button.
  kDropDown,  ///< Under the middle of the top bar.
  kTray,      ///< By the tools' button, with the world still in sight.
  kDrawer,    ///< Along an edge, for a long list.
  kSidebar,   ///< Beside the world, which makes room for it and stays in play.
};

struct PanelInfo {
  const char* id;
  Message title;
  PanelCommand command{};
  Placement placement = Placement::kDialog;
  int width = 520;  ///< Of a dialog, in points. Any other placement has a width of its own.
  /// Whether asking for it again closes it. If not, it is then about something else.
  bool toggles = true;
  /// Whether its command ends the menu. The last such row comes first, so that Help stays last.
  bool in_menu = false;
  /// Whether it is headed by the label that its command now has, and not by `title`.
  bool titled_by_command = false;
};

inline constexpr int kWidePanel = 1060;

inline constexpr auto kPanels = std::to_array<PanelInfo>({
    {.id = "palette",
     .title = msg("Elements"),
     .command = {"show_palette", msg("All elements"), "P"},
     .placement = Placement::kDrawer},
    {.id = "element",
     .title = msg("Element"),
     .command = {"show_element", msg("About this element"), "Shift+I"},
     .placement = Placement::kDrawer,
     .toggles = false},
    {.id = "gallery",
     .title = msg("Gallery"),
     .command = {"show_gallery", msg("Gallery"), "Shift+G"},
     .width = kWidePanel},
    {.id = "workshop",
     .title = msg("Workshop"),
     .command = {"show_workshop", msg("Workshop"), "W"},
     .placement = Placement::kSidebar},
    {.id = "help",
     .title = msg("Controls"),
     .command = {"show_help", msg("Help"), "F1 ?"},
     .width = 1200,
     .in_menu = true},
    {.id = "settings",
     .title = msg("Settings"),
     .command = {"show_settings", msg("Settings")},
     .width = 820,
     .in_menu = true},
    {.id = "lab",
     .title = msg("Laboratory"),
     .command = {"show_lab", msg("Laboratory"), "Shift+Z"},
     .placement = Placement::kSidebar,
     .toggles = false,
     .in_menu = true},
    {.id = "lessons",
     .title = msg("Lessons and puzzles"),
     .command = {"show_lessons", msg("Lessons and puzzles")},
     .width = kWidePanel,
     .in_menu = true},
    {.id = "report",
     .title = msg("Report"),
     .command = {"show_report", msg("Warnings, or what was imported")},
     .width = 560,
     .toggles = false,
     .titled_by_command = true},
    {.id = "new",
     .title = msg("New world"),
     .command = {"show_new", msg("New world…"), "N", "world"},
     .width = 460},
    {.id = "recent",
     .title = msg("Recent worlds"),
     .command = {"show_recent", msg("Recent worlds…"), "Shift+N", "world"},
     .width = kWidePanel},
    {.id = "kept", .title = msg("Kept world"), .width = 780, .toggles = false},
    {.id = "picture", .title = msg("Turn the picture into"), .width = kWidePanel, .toggles = false},
    {.id = "menu", .title = msg("Menu"), .placement = Placement::kMenu},
    {.id = "tools", .title = msg("Tools"), .placement = Placement::kTray},
    {.id = "speed", .title = msg("Speed"), .placement = Placement::kDropDown},
    {.id = "share", .title = msg("Share"), .toggles = false},
    {.id = "save", .title = msg("Save as"), .toggles = false},
    {.id = "file", .title = msg("Choose a file"), .width = 680, .toggles = false},
});

/// Null if no panel has this id.
constexpr const PanelInfo* find_panel(std::string_view id) {
  for (const PanelInfo& panel : kPanels) {
    if (id == panel.id) return &panel;
  }
  return nullptr;
}

}  // namespace scree::editor
