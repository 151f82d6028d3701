// The commands that take no argument, with their default keys.
#include <algorithm>
#include <array>

#include "editor/documents/documents.h"
#include "editor/session.h"
#include "editor/tools/selection.h"
#include "editor/ui/commands.h"
#include "editor/view/playback.h"

namespace scree::editor {
namespace {

constexpr auto kToolCommands = [] {
  std::array<Command, kToolTable.size()> commands{};
  for (std::size_t i = 0; i < kToolTable.size(); ++i) {
    commands[i] = {.id = kToolTable[i].id,
                   .label = kToolTable[i].label,
                   .keys = kToolTable[i].keys,
                   .run = [](Session& s, int tool) { choose_tool(s, static_cast<Tool>(tool)); },
                   .value = static_cast<int>(i),
                   .checked = [](const Session& s,
                                 int tool) { return s.hand.tool == static_cast<Tool>(tool); }};
  }
  return commands;
}();

bool in_view(const Session& s, int view) { return s.view == &kViewTable[view]; }
void switch_view(Session& s, int view) { s.view = in_view(s, view) ? nullptr : &kViewTable[view]; }

constexpr auto kViewSwitches = [] {
  std::array<Command, kViewTable.size()> commands{};
  for (std::size_t i = 0; i < kViewTable.size(); ++i) {
    const ViewInfo& view = kViewTable[i];
    commands[i] = {view.id, view.label, view.keys, switch_view, static_cast<int>(i),
                   nullptr, in_view};
  }
  return commands;
}();

template <bool Settings::*kSetting>
constexpr Command setting(const char* id, const char* label, const char* keys) {
  return {id,
          label,
          keys,
          [](Session& s, int) { s.settings.*kSetting = !(s.settings.*kSetting); },
          0,
          nullptr,
          [](const Session& s, int) { return s.settings.*kSetting; }};
}

template <bool Session::*kSwitch>
constexpr Command toggle(const char* id, const char* label, const char* keys) {
  return {id,
          label,
          keys,
          [](Session& s, int) { s.*kSwitch = !(s.*kSwitch); },
          0,
          nullptr,
          [](const Session& s, int) { return s.*kSwitch; }};
}

template <void (*kAction)(Session&)>
constexpr Command action(const char* id, const char* label, const char* keys,
                         bool (*enabled)(const Session&) = nullptr) {
  return {id, label, keys, [](Session& s, int) { kAction(s); }, 0, enabled};
}

constexpr Command repeating(Command command) {
  command.repeats = true;
  return command;
}

void size_brush(Session& s, int notches) { resize_brush(s.hand, notches); }

void cycle_element(Session& s, int by) {
  const int count = std::max(s.pack.size() - 1, 1);
  ElementId next = s.hand.element;
  for (int tries = 0; tries < count && (tries == 0 || s.pack.info(next).hidden); ++tries) {
    next = static_cast<ElementId>(((next - 1 + by + count) % count + 1) % s.pack.size());
  }
  choose_element(s, next);
}

constexpr Command kBrushCommands[] = {
    repeating({"brush_smaller", "Smaller brush", "[", size_brush, -1}),
    repeating({"brush_larger", "Larger brush", "]", size_brush, 1}),
    repeating({"next_element", "Next element", "K", cycle_element, 1}),
    repeating({"previous_element", "Previous element", "J", cycle_element, -1}),
    setting<&Settings::outline_shapes>("outline_shapes", "Hollow boxes and ellipses", "Shift+O"),
    setting<&Settings::spare_matter>("spare_matter", "Paint only into empty space", "Shift+X"),
};

bool has_selection(const Session& s) { return !s.hand.selection.empty(); }
bool can_turn(const Session& s) { return s.hand.pasting || has_selection(s); }
void turn(Session& s, int how) { turn_selection(s, static_cast<Turn>(how)); }

void select_all(Session& s) {
  choose_tool(s, Tool::kSelect);
  select(s, bounds_of(s.world));
}

void cancel(Session& s) {
  cancel_drag(s);
  choose_tool(s, s.hand.tool == Tool::kSelect ? s.hand.painting_tool : s.hand.tool);
  s.rebinding.clear();
  s.request(Request::Kind::kShowPanel);
}

constexpr Command kEditCommands[] = {
    repeating(action<undo_edit>("undo", "Undo", "Ctrl+Z",
                                [](const Session& s) { return s.history.can_undo(); })),
    repeating(action<redo_edit>("redo", "Redo", "Ctrl+Y Ctrl+Shift+Z",
                                [](const Session& s) { return s.history.can_redo(); })),
    action<cut_selection>("cut", "Cut", "Ctrl+X"),
    action<copy_selection>("copy", "Copy", "Ctrl+C"),
    action<start_pasting>("paste", "Paste", "Ctrl+V",
                          [](const Session& s) { return s.hand.clipboard != nullptr; }),
    action<delete_selection>("delete", "Delete the selection", "Delete Backspace", has_selection),
    action<select_all>("select_all", "Select all", "Ctrl+A"),
    {"flip_horizontal", "Flip left to right", "Y", turn, int(Turn::kFlipHorizontal), can_turn},
    {"flip_vertical", "Flip upside down", "Shift+Y", turn, int(Turn::kFlipVertical), can_turn},
    {"rotate", "Rotate", "R", turn, int(Turn::kRotate), can_turn},
    action<clear_world>("clear", "Clear", "C"),
    action<cancel>("cancel", "Cancel", "Esc"),
};

void change_speed(Session& s, int by) {
  s.speed = std::clamp(s.speed + by, 0, int{kSpeedTable.size()} - 1);
}

constexpr Command kTimeCommands[] = {
    toggle<&Session::paused>("pause", "Pause", "Space"),
    repeating(action<step_once>("step", "One step", "F")),
    repeating({"step_back", "One step back", "Shift+F", seek_by, -1}),
    repeating({"rewind", "Rewind a second", "Z", seek_by, -kStepsPerSecond}),
    {"slower", "Slower", ",", change_speed, -1, [](const Session& s) { return s.speed > 0; }},
    {"faster", "Faster", ".", change_speed, 1,
     [](const Session& s) { return s.speed + 1 < int{kSpeedTable.size()}; }},
};

void zoom(Session& s, int stops) {
  s.camera.zoom_by_stops(stops, s.pointers.hover.value_or(s.camera.middle()));
}
void ask_shell(Session& s, int kind) { s.request(static_cast<Request::Kind>(kind)); }

constexpr Command kViewCommands[] = {
    repeating({"zoom_in", "Zoom in", "+ =", zoom, 1}),
    repeating({"zoom_out", "Zoom out", "-", zoom, -1}),
    {"zoom_fit", "Fit to the window", "Home Ctrl+0", [](Session& s, int) { s.camera.fit(); }},

    {"full_screen", "Full screen", "F11", ask_shell, int(Request::Kind::kFullScreen)},
};

constexpr Command kSettingCommands[] = {
    setting<&Settings::flat>("view_flat", "Flat classic look", "Shift+V"),
    {"reduced_motion", "Reduced motion", "",
     [](Session& s, int) { s.settings.reduced_motion = !s.calm(); }, 0, nullptr,
     [](const Session& s, int) { return s.calm(); }},
    toggle<&Session::show_awake>("view_awake", "Show what is awake", "F3"),
    {"reset_keys", "Reset all keys", "", [](Session& s, int) { s.settings.bindings.clear(); }, 0,
     [](const Session& s) { return !s.settings.bindings.empty(); }},
};

enum Panel : std::uint8_t {
  kPalettePanel,
  kElementPanel,
  kGalleryPanel,
  kWorkshopPanel,
  kHelpPanel,
  kSettingsPanel,
  kNewPanel,
  kRecentPanel,
  kReportPanel
};

void show(Session& s, int panel) {
  constexpr std::array kNames{"palette",  "element", "gallery", "workshop", "help",
                              "settings", "new",     "recent",  "report"};
  if (panel == kPalettePanel) s.palette.search.clear();
  if (panel == kWorkshopPanel) edit_element(s, s.hand.element);
  if (panel == kRecentPanel) {
    s.autosave.may_offer = false;
    flush_autosave(s);
  }
  s.request(Request::Kind::kShowPanel, kNames[panel]);
}

constexpr Command kWorldCommands[] = {
    {"show_new", "New world…", "N", show, kNewPanel},
    {"open", "Open…", "Ctrl+O", ask_shell, int(Request::Kind::kChooseFile)},
    {"save", "Save", "Ctrl+S", [](Session& s, int) { save_world(s, false); }},
    {"save_as", "Save as…", "Ctrl+Shift+S", [](Session& s, int) { save_world(s, true); }},
    {"show_recent", "Recent worlds…", "Shift+N", show, kRecentPanel},
    action<share_world>("share", "Share by link", "Shift+L"),
    action<take_screenshot>("screenshot", "Screenshot", "F2"),
    {"record", "Record a GIF", "Shift+F2",
     [](Session& s, int) { s.recording.running ? stop_recording(s) : start_recording(s); }, 0,
     nullptr, [](const Session& s, int) { return s.recording.running; }},
    action<export_scene>("export_scene", "Export as a scene…", ""),
    action<export_pack>("export_pack", "Export the pack…", ""),
};

constexpr Command kPanelCommands[] = {
    {"show_palette", "All elements", "P", show, kPalettePanel},
    {"show_element", "About this element", "Shift+I", show, kElementPanel},
    {"show_gallery", "Gallery", "Shift+G", show, kGalleryPanel},
    {"show_workshop", "Workshop", "W", show, kWorkshopPanel},
    {"show_help", "Help", "F1 ?", show, kHelpPanel},
    {"show_settings", "Settings", "", show, kSettingsPanel},
    {"show_report", "What was imported", "", show, kReportPanel,
     [](const Session& s) { return !s.document.report.empty(); }},
};

void choose_slot(Session& s, int number) {
  if (number < s.pack.size()) choose_element(s, static_cast<ElementId>(number));
}

constexpr Command kSlotCommands[kNumberedElements] = {
    {"slot_1", "Element 1", "1", choose_slot, 1}, {"slot_2", "Element 2", "2", choose_slot, 2},
    {"slot_3", "Element 3", "3", choose_slot, 3}, {"slot_4", "Element 4", "4", choose_slot, 4},
    {"slot_5", "Element 5", "5", choose_slot, 5}, {"slot_6", "Element 6", "6", choose_slot, 6},
    {"slot_7", "Element 7", "7", choose_slot, 7}, {"slot_8", "Element 8", "8", choose_slot, 8},
    {"slot_9", "Element 9", "9", choose_slot, 9}, {"slot_10", "Element 10", "0", choose_slot, 10},
};

constexpr Point kDirections[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

void nudge(Session& s, int direction) { nudge_pointer(s, kDirections[direction]); }

void look_toward(Session& s, int direction) {
  const double pixels = s.camera.free_area().height / 10.0;
  s.camera.pan(-kDirections[direction].x * pixels, -kDirections[direction].y * pixels);
}

constexpr Command kArrowCommands[] = {
    repeating({"pointer_left", "Move the brush left", "Left", nudge, 0}),
    repeating({"pointer_right", "Move the brush right", "Right", nudge, 1}),
    repeating({"pointer_up", "Move the brush up", "Up", nudge, 2}),
    repeating({"pointer_down", "Move the brush down", "Down", nudge, 3}),
    action<toggle_press>("press", "Put the brush down, or lift it", "Enter"),
    repeating({"look_left", "Look left", "Shift+Left", look_toward, 0}),
    repeating({"look_right", "Look right", "Shift+Right", look_toward, 1}),
    repeating({"look_up", "Look up", "Shift+Up", look_toward, 2}),
    repeating({"look_down", "Look down", "Shift+Down", look_toward, 3}),
};

constexpr CommandGroup kCommandGroups[] = {
    {"tools", "Tools", kToolCommands},
    {"brush", "Brush", kBrushCommands},
    {"edit", "Edit", kEditCommands},
    {"time", "Time", kTimeCommands},
    {"view", "View", kViewSwitches},
    {"view", "View", kViewCommands},
    {"settings", "Settings", kSettingCommands},
    {"world", "World", kWorldCommands},
    {"panels", "Panels", kPanelCommands},
    {"elements", "Elements", kSlotCommands, false},
    {"keyboard", "Without a mouse", kArrowCommands, false},
};

}  // namespace

std::span<const CommandGroup> command_groups() { return kCommandGroups; }

}  // namespace scree::editor
