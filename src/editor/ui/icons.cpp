#include "editor/ui/icons.h"

namespace scree::editor {
namespace {

constexpr std::string_view kDownloadArrow = "M12 4v11M7 10l5 5 5-5M5 20h14";
constexpr std::string_view kPushpin = "M8 4h8M10 4v6l-3 4h10l-3-4V4M12 14v7";
constexpr std::string_view kGraph = "M4 4v16h16M7 16l4-6 3 3 5-7";
constexpr std::string_view kCross = "M6 6l12 12M18 6 6 18";

constexpr Icon kIcons[] = {
    {"menu", "M4 7h16M4 12h16M4 17h16"},
    {"close", kCross},
    {"more", "M5 11.5h1v1H5zM11.5 11.5h1v1h-1zM18 11.5h1v1h-1z"},
    {"pin", kPushpin},
    {"add", "M12 5v14M5 12h14"},
    {"back", "M15 5l-7 7 7 7"},
    {"up", "M12 20V5M5 12l7-7 7 7"},
    {"home", "M4 11l8-7 8 7v9H4zM10 20v-6h4v6"},
    {"file", "M6 3h8l5 5v13H6z"},
    {"link",
     "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11"},

    {"play", "M8 5l11 7-11 7z"},
    {"pause", "M8.5 5v14M15.5 5v14"},
    {"step", "M6 6l9 6-9 6zM19 6v12"},
    {"step_back", "M18 6l-9 6 9 6zM5 6v12"},
    {"rewind", "M11 6l-8 6 8 6zM21 6l-8 6 8 6z"},
    {"undo", "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3"},
    {"redo", "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3"},
    {"clear", "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5"},
    {"full_screen", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"},
    {"sound", "M3 9h4l5-4v14l-5-4H3zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12"},
    {"mute", "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6"},
    {"zoom_in", "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0M15.5 15.5 20 20M8 10.5h5M10.5 8v5"},
    {"zoom_out", "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0M15.5 15.5 20 20M8 10.5h5"},
    {"zoom_fit", "M3 8V5h3M18 5h3v3M21 16v3h-3M6 19H3v-3M8 9h8v6H8z"},
    {"view_pressure", "M5.6 18.4a9 9 0 1 1 12.8 0zM12 13l4-5"},
    {"tool_steer",
     "M11 5a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0 -3.2 0M12 9l-1 5 3 3v4M11 14l-4 7M7 12l5-3 5 4"},
    {"favourite", "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.3L12 17l-5.6 3.2 1.4-6.3L3 9.6 9.3 9z"},
    {"view_circuit", "M13 3 6 13h5l-1 8 8-11h-5z"},
    {"setting_down", "M6 12h12"},
    {"setting_up", "M6 12h12M12 6v12"},
    {"view_flow", "M3 7h17M16 3.5 20 7l-4 3.5M3 17h11M10 13.5l4 3.5-4 3.5"},
    {"view_thermal", "M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0M12 10v7"},

    {"tool_round", "M20 4 11 15l-2-2zM9 13c-4 0-2 5-5 7 4 0 7-1 7-5"},
    {"tool_square", "M7 7h10v10H7zM10 10h4v4h-4z"},
    {"tool_spray", "M5 11h7v10H5zM7 11V7h3v4M14 6h0M17 4h0M17 8h0M20 3h0M20 6h0M20 10h0"},
    {"tool_erase", "M9 19l-5-5L14 4l7 7-8 8zM9 9l7 7M13 19h7"},
    {"tool_line", "M5 19 19 5"},
    {"tool_box", "M4 6h16v12H4z"},
    {"tool_ellipse", "M3 12a9 6.5 0 1 0 18 0 9 6.5 0 1 0-18 0"},
    {"tool_fill", "M8 3l9 9-7 7-7-7 7-7M3 12h14M20 15c-3 4-1 5 0 5 1 0 3-1 0-5"},
    {"tool_pick", "M13 6l5 5M15 8l3-3.5 1.5 1.5L16 9M14 7l-9 9-1 4 4-1 9-9"},
    {"tool_replace", "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4"},
    {"tool_heat", "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5l2 3c2-3 0-6 2-10"},
    {"tool_cool", "M12 3v18M4 7.5l16 9M4 16.5l16-9M9.5 4.5 12 7l2.5-2.5M9.5 19.5 12 17l2.5 2.5"},
    {"tool_wind", "M3 9h10a2.5 2.5 0 1 0-2.4-3.2M3 13h15a2.7 2.7 0 1 1-2.6 3.5M3 17h7"},
    {"tool_tint", "M12 3c3 5 6 8 6 12a6 6 0 0 1-12 0c0-4 3-7 6-12M9.5 15c0 1.5 1 2.5 2.5 2.5"},
    {"tool_grab", "M8 14V6M11.5 11V3.5M15 11V4.5M18.5 8v7c0 8-10 8-12 2l-3-5"},
    {"tool_pin", kPushpin},
    {"tool_adjust", "M4 8h16M4 16h16M9 5v6M15 13v6"},
    {"tool_select", "M4 7V4h3M11 4h2M17 4h3v3M20 11v2M20 17v3h-3M13 20h-2M7 20H4v-3M4 13v-2"},
    {"tool_measure", kGraph},
    {"show_lab", kGraph},
    {"tool_label", "M4 5h16v10h-8l-4 5v-5H4z"},
    {"show_lessons", "M2 9l10-5 10 5-10 5zM6 11v6c4 3 8 3 12 0v-6"},
    {"tool_pan", "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3"},

    {"copy", "M9 9h11v11H9zM5 15H4V4h11v1"},
    {"cut",
     "M4.5 17.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0M14.5 17.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 "
     "0M8.5 15.5 17 4M15.5 15.5 7 4"},
    {"paste", "M9 3h6v4H9zM9 5H5v16h14V5h-4"},
    {"flip_horizontal", "M12 3v18M8 7v10H3zM16 7v10h5z"},
    {"flip_vertical", "M3 12h18M7 8h10V3zM7 16h10v5z"},
    {"rotate", "M19 14a7.3 7.3 0 1 1-1-6.5L20 10M20 4v6h-6"},
    {"delete", "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6"},
    {"shelve", "M3 20h18M6 20V9h4v11M14 20V5h4v15"},
    {"put_down", "M5 13l5 5 9-11"},
    {"cancel", kCross},
    {"loose", "M8 11l10 2-2 8-10-2zM8 3v4M13 4v4M18 5v4"},
    {"spare_matter", "M4 13h7v7H4zM15 20h0M20 20h0M15 15h0M20 15h0M5 8h0M10 8h0M15 8h0M20 8h0"},

    {"show_new", "M6 3h8l5 5v13H6zM12.5 11v6M9.5 14h6"},
    {"open", "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z"},
    {"save", "M5 4h11l4 4v12H5zM9 4v4h5M9 20v-6h7v6"},
    {"save_as", "M10 20H5V4h11l4 4v2M9 4v4h5M14 20l7-7"},
    {"export_scene", kDownloadArrow},
    {"export_pack", kDownloadArrow},
    {"show_recent", "M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0 -17 0M12 7v5l3 2"},
    {"share",
     "M15.5 5.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0M3.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 "
     "0M15.5 18.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0M8.2 10.8l7.6-4.1M8.2 13.2l7.6 4.1"},
    {"screenshot", "M3 7h4l2-2h6l2 2h4v12H3zM8.8 12.5a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0 -6.4 0"},
    {"record", "M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0 -17 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0 -6 0"},
    {"show_palette", "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6"},
    {"show_element", "M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0 -17 0M12 11v5M12 8h0"},
    {"show_gallery", "M3 5h18v14H3zM3 17l6-6 4 4 3-2 5 4M16 9h0"},
    {"show_workshop", "M9 3h6M10 3v7l-6 10h16l-6-10V3M7 15h10"},
    {"show_report", "M6 3h8l5 5v13H6zM9.5 12h6M9.5 16h6"},
    {"show_help",
     "M3.5 12a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0 -17 0M9.5 10a2.5 2.5 0 1 1 2.5 2.5v1M12 16.5h0"},
    {"show_settings",
     "M4 8h8M17 8h3M4 16h3M12 16h8M12 8a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0M7 16a2.5 2.5 0 1 0 5 "
     "0a2.5 2.5 0 1 0 -5 0"},
};

}  // namespace

std::span<const Icon> icons() { return kIcons; }

std::string_view icon_path(std::string_view name) {
  for (const Icon& icon : kIcons) {
    if (icon.name == name) return icon.path;
  }
  return {};
}

}  // namespace scree::editor
