// The commands that take no argument, with their default keys.
#include <algorithm>
#include <array>

#include "editor/documents/report.h"
#include "editor/session.h"
#include "editor/ui/commands.h"
#include "editor/ui/panels.h"

namespace scree::editor {
namespace {

constexpr auto kToolCommands = [] {
  std::array<Command, kToolTable.size()> commands{};
  for (std::size_t i = 0; i < kToolTable.size(); ++i) {
    commands[i] = {.id = kToolTable[i].id,
                   .label = kToolTable[i].label,
                   .keys = kToolTable[i].keys,
                   .run = [](Session& s, int tool) { s.hand.choose_tool(static_cast<Tool>(tool)); },
                   .value = static_cast<int>(i),
                   .checked = [](const Session& s,
                                 int tool) { return s.hand.tool() == static_cast<Tool>(tool); }};
  }
  return commands;
}();

bool in_view(const Session& s, int view) { return s.appearance.view == &kViewTable[view]; }
void switch_view(Session& s, int view) {
  s.appearance.view = in_view(s, view) ? nullptr : &kViewTable[view];
}

constexpr auto kViewSwitches = [] {
  std::array<Command, kViewTable.size()> commands{};
  for (std::size_t i = 0; i < kViewTable.size(); ++i) {
    const ViewInfo& view = kViewTable[i];
    commands[i] = {view.id, view.label, view.keys, switch_view, static_cast<int>(i),
                   nullptr, in_view};
  }
  return commands;
}();

/// Flips a flag of one of the session's parts.
template <auto kPart, auto kFlag>
constexpr Command toggle(const char* id, Message label, const char* keys) {
  return {id,
          label,
          keys,
          [](Session& s, int) { s.*kPart.*kFlag = !(s.*kPart.*kFlag); },
          0,
          nullptr,
          [](const Session& s, int) { return s.*kPart.*kFlag; }};
}

/// Calls a member of one of the session's parts.
template <auto kPart, auto kAction>
constexpr Command action(const char* id, Message label, const char* keys,
                         bool (*enabled)(const Session&) = nullptr) {
  return {id, label, keys, [](Session& s, int) { (s.*kPart.*kAction)(); }, 0, enabled};
}

constexpr Command repeating(Command command) {
  command.repeats = true;
  return command;
}

void size_brush(Session& s, int notches) { s.hand.resize_brush(notches); }

void cycle_element(Session& s, int by) {
  const std::vector<ElementId> all = s.workspace.offered();
  if (all.empty()) return;
  const std::size_t place = std::find(all.begin(), all.end(), s.hand.element) - all.begin();
  s.hand.choose_element(s.workspace.pack(), all[(place + all.size() + by) % all.size()]);
}

constexpr Command kBrushCommands[] = {
    repeating({"brush_smaller", msg("Smaller brush"), "[", size_brush, -1}),
    repeating({"brush_larger", msg("Larger brush"), "]", size_brush, 1}),
    repeating({"next_element", msg("Next element"), "K", cycle_element, 1}),
    repeating({"previous_element", msg("Previous element"), "J", cycle_element, -1}),
    toggle<&Session::settings, &Settings::outline_shapes>(
        "outline_shapes", msg("Hollow boxes and ellipses"), "Shift+O"),
    toggle<&Session::settings, &Settings::spare_matter>(
        "spare_matter", msg("Paint only into empty space"), "Shift+X"),
    toggle<&Session::settings, &Settings::loose>("loose", msg("Paint solids loose"), "Shift+Q"),
};

bool has_selection(const Session& s) { return !s.hand.selection.area.empty(); }
bool can_turn(const Session& s) { return s.hand.selection.pasting || has_selection(s); }
void turn(Session& s, int how) { s.selection.turn(static_cast<Turn>(how)); }

std::optional<Point> cell_under_pointer(const Session& s) {
  const std::optional<Spot> hover = s.pointers.hover();
  return hover ? std::optional(s.camera.cell_at(*hover)) : std::nullopt;
}

bool can_rotate(const Session& s) {
  return can_turn(s) || s.adjuster.can_turn(cell_under_pointer(s));
}
void rotate(Session& s, int) {
  if (can_turn(s)) return s.selection.turn(Turn::kRotate);
  s.adjuster.turn(cell_under_pointer(s));
}

bool has_number(const Session& s) { return s.adjuster.can_nudge(); }
void change_number(Session& s, int way) { s.adjuster.nudge(way); }

bool is_floating(const Session& s) { return s.hand.selection.floating.has_value(); }

void undo(Session& s, int) {
  // A rotation that has not been put down is the last thing that the player did.
  if (is_floating(s)) return s.hand.selection.floating.reset();
  s.workspace.undo();
}

void cancel(Session& s, int) {
  s.pointers.cancel();
  if (s.hand.tool() == Tool::kSelect) s.hand.choose_painting_tool();
  s.bindings.start_rebinding(nullptr);
  s.outbox.show_panel({});
}

constexpr Command kEditCommands[] = {
    repeating(
        {"undo", msg("Undo"), "Ctrl+Z", undo, 0,
         [](const Session& s) { return s.workspace.history().can_undo() || is_floating(s); }}),
    repeating(action<&Session::workspace, &Workspace::redo>(
        "redo", msg("Redo"), "Ctrl+Y Ctrl+Shift+Z",
        [](const Session& s) { return s.workspace.history().can_redo(); })),
    action<&Session::selection, &Selection::cut>("cut", msg("Cut"), "Ctrl+X"),
    action<&Session::selection, &Selection::copy>("copy", msg("Copy"), "Ctrl+C"),
    action<&Session::selection, &Selection::start_pasting>(
        "paste", msg("Paste"), "Ctrl+V",
        [](const Session& s) { return s.selection.clipboard() != nullptr; }),
    action<&Session::selection, &Selection::erase>("delete", msg("Delete the selection"),
                                                   "Delete Backspace", has_selection),
    action<&Session::shelf, &Shelf::put_selection>("shelve", msg("Keep it on the shelf"), "",
                                                   has_selection),
    action<&Session::selection, &Selection::select_all>("select_all", msg("Select all"), "Ctrl+A"),
    {"flip_horizontal", msg("Flip left to right"), "Y", turn, int(Turn::kFlipHorizontal), can_turn},
    {"flip_vertical", msg("Flip upside down"), "Shift+Y", turn, int(Turn::kFlipVertical), can_turn},
    {"rotate", msg("Rotate"), "R", rotate, 0, can_rotate},
    repeating({"setting_down", msg("Lower the setting"), "Shift+J", change_number, -1, has_number}),
    repeating({"setting_up", msg("Raise the setting"), "Shift+K", change_number, 1, has_number}),
    action<&Session::selection, &Selection::put_down>("put_down", msg("Put it down"), "",
                                                      is_floating),
    action<&Session::workspace, &Workspace::clear>("clear", msg("Clear"), "C"),
    {"cancel", msg("Cancel"), "Esc", cancel},
};

void change_speed(Session& s, int by) {
  s.playback.speed = std::clamp(s.playback.speed + by, 0, int{kSpeedTable.size()} - 1);
}

void seek_by(Session& s, int ticks) { s.playback.seek_by(ticks); }

constexpr Command kTimeCommands[] = {
    toggle<&Session::workspace, &Workspace::paused>("pause", msg("Pause"), "Space"),
    repeating(action<&Session::playback, &Playback::step_once>("step", msg("One step"), "F")),
    repeating({"step_back", msg("One step back"), "Shift+F", seek_by, -1}),
    repeating({"rewind", msg("Rewind a second"), "Z", seek_by, -kStepsPerSecond}),
    {"slower", msg("Slower"), ",", change_speed, -1,
     [](const Session& s) { return s.playback.speed > 0; }},
    {"faster", msg("Faster"), ".", change_speed, 1,
     [](const Session& s) { return s.playback.speed + 1 < int{kSpeedTable.size()}; }},
};

void zoom(Session& s, int stops) {
  s.camera.zoom_by_stops(stops, s.pointers.hover().value_or(s.camera.middle()));
}
void ask_shell(Session& s, int kind) { s.outbox.request({static_cast<Request::Kind>(kind)}); }

constexpr Command kViewCommands[] = {
    repeating({"zoom_in", msg("Zoom in"), "+ =", zoom, 1}),
    repeating({"zoom_out", msg("Zoom out"), "-", zoom, -1}),
    {"zoom_fit", msg("Fit to the window"), "Home Ctrl+0", [](Session& s, int) { s.camera.fit(); }},
    {"full_screen", msg("Full screen"), "F11", ask_shell, int(Request::Kind::kFullScreen)},
};

constexpr Command kSettingCommands[] = {
    toggle<&Session::settings, &Settings::flat>("view_flat", msg("Flat classic look"), "Shift+V"),
    {"reduced_motion", msg("Reduced motion"), "",
     [](Session& s, int) { s.settings.reduced_motion = !s.appearance.calm(); }, 0, nullptr,
     [](const Session& s, int) { return s.appearance.calm(); }},
    toggle<&Session::appearance, &Appearance::show_awake>("view_awake", msg("Show what is awake"),
                                                          "F3"),
    {"mute", msg("Mute"), "Shift+M", [](Session& s, int) { s.hearing.toggle_mute(); }, 0, nullptr,
     [](const Session& s, int) { return s.hearing.muted(); }},
    {"reset_keys", msg("Reset all keys"), "", [](Session& s, int) { s.settings.bindings.clear(); },
     0, [](const Session& s) { return !s.settings.bindings.empty(); }},
};

void show(Session& s, int panel) {
  const std::string_view id = kPanels[panel].id;
  if (id == "palette") s.palette.search.clear();
  if (id == "workshop") s.workbench.open();
  if (id == "recent") {
    s.recent.dismiss_offer();
    s.autosave.flush();
  }
  s.outbox.show_panel(id);
}

bool has_report(const Session& s) { return !s.workspace.document().report.empty(); }
Message name_report(const Session& s) { return report_title(s.workspace.document().report); }

constexpr Command opener_of(std::string_view id) {
  int panel = 0;
  while (kPanels[panel].id != id) ++panel;
  const PanelCommand& command = kPanels[panel].command;
  Command opener{command.id, command.label, command.keys, show, panel};
  if (id == "report") {
    opener.enabled = has_report;
    opener.label_now = name_report;
  }
  return opener;
}

constexpr Command kWorldCommands[] = {
    opener_of("new"),
    {"open", msg("Open…"), "Ctrl+O", ask_shell, int(Request::Kind::kChooseFile)},
    {"save", msg("Save"), "Ctrl+S", [](Session& s, int) { s.files.save(false); }},
    {"save_as", msg("Save as…"), "Ctrl+Shift+S", [](Session& s, int) { s.files.save(true); }},
    opener_of("recent"),
    action<&Session::files, &Files::share>("share", msg("Share by link"), "Shift+L"),
    action<&Session::capture, &Capture::take_screenshot>("screenshot", msg("Screenshot"), "F2"),
    {"record", msg("Record a GIF"), "Shift+F2",
     [](Session& s, int) { s.capture.toggle_recording(); }, 0, nullptr,
     [](const Session& s, int) { return s.capture.recording(); }},
    action<&Session::files, &Files::export_scene>("export_scene", msg("Export as a scene…"), ""),
    {"export_pack", msg("Export the pack…"), "",
     [](Session& s, int) {
       s.files.export_pack();
       if (!s.workshop.error().message.empty())
         s.outbox.complain(
             tr("The text has a mistake, so the file has the rules from before that. It keeps the "
                "text too"));
     }},
};

constexpr bool is_under_panels(const PanelInfo& panel) {
  return panel.command.id != nullptr && std::string_view(panel.command.group) == "panels";
}

constexpr auto kPanelCommands = [] {
  std::array<Command, std::count_if(kPanels.begin(), kPanels.end(), is_under_panels)> commands{};
  std::size_t count = 0;
  for (const PanelInfo& panel : kPanels) {
    if (is_under_panels(panel)) commands[count++] = opener_of(panel.id);
  }
  return commands;
}();

void choose_slot(Session& s, int number) {
  const std::vector<ElementId> numbered = s.palette.numbered();
  if (number <= static_cast<int>(numbered.size()))
    s.hand.choose_element(s.workspace.pack(), numbered[number - 1]);
}

constexpr Command kSlotCommands[kNumberedElements] = {
    {"slot_1", msg("Element 1"), "1", choose_slot, 1},
    {"slot_2", msg("Element 2"), "2", choose_slot, 2},
    {"slot_3", msg("Element 3"), "3", choose_slot, 3},
    {"slot_4", msg("Element 4"), "4", choose_slot, 4},
    {"slot_5", msg("Element 5"), "5", choose_slot, 5},
    {"slot_6", msg("Element 6"), "6", choose_slot, 6},
    {"slot_7", msg("Element 7"), "7", choose_slot, 7},
    {"slot_8", msg("Element 8"), "8", choose_slot, 8},
    {"slot_9", msg("Element 9"), "9", choose_slot, 9},
    {"slot_10", msg("Element 10"), "0", choose_slot, 10},
};

constexpr Point kDirections[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

void nudge(Session& s, int direction) {
  const Point way = kDirections[direction];
  if (s.hand.tool() == Tool::kSteer) return s.steering.press(way);
  if (const auto& floating = s.hand.selection.floating) {
    return s.selection.float_to({floating->middle.x + way.x, floating->middle.y + way.y});
  }
  // Enter is for the brush from now on.
  s.recent.dismiss_offer();
  s.pointers.nudge(way);
}

void press(Session& s, int) {
  if (!s.recent.offer().empty()) return s.recent.open_latest();
  s.pointers.toggle_press();
}

void look_toward(Session& s, int direction) {
  const double pixels = s.camera.free_area().height / 10.0;
  s.camera.pan(-kDirections[direction].x * pixels, -kDirections[direction].y * pixels);
}

constexpr Command kArrowCommands[] = {
    repeating({"pointer_left", msg("Move the brush left"), "Left", nudge, 0}),
    repeating({"pointer_right", msg("Move the brush right"), "Right", nudge, 1}),
    repeating({"pointer_up", msg("Move the brush up"), "Up", nudge, 2}),
    repeating({"pointer_down", msg("Move the brush down"), "Down", nudge, 3}),
    {"press", msg("Put the brush down, or lift it"), "Enter", press},
    repeating({"look_left", msg("Look left"), "Shift+Left", look_toward, 0}),
    repeating({"look_right", msg("Look right"), "Shift+Right", look_toward, 1}),
    repeating({"look_up", msg("Look up"), "Shift+Up", look_toward, 2}),
    repeating({"look_down", msg("Look down"), "Shift+Down", look_toward, 3}),
};

constexpr CommandGroup kCommandGroups[] = {
    {"tools", msg("Tools"), kToolCommands},
    {"brush", msg("Brush"), kBrushCommands},
    {"edit", msg("Edit"), kEditCommands},
    {"time", msg("Time"), kTimeCommands},
    {"view", msg("View"), kViewSwitches},
    {"view", msg("View"), kViewCommands},
    {"settings", msg("Settings"), kSettingCommands},
    {"world", msg("World"), kWorldCommands},
    {"panels", msg("Panels"), kPanelCommands},
    {"elements", msg("Elements"), kSlotCommands, false},
    {"keyboard", msg("Without a mouse"), kArrowCommands, false},
};

}  // namespace

void release_command(Session& session, const Command& command) {
  if (command.run == nudge) session.steering.release(kDirections[command.value]);
}

std::span<const CommandGroup> command_groups() { return kCommandGroups; }

}  // namespace scree::editor
