#include "editor/ui/commands.h"

#include "base/text.h"
#include "editor/documents/world_settings.h"
#include "editor/session.h"

namespace scree::editor {
namespace {

using Text = std::string_view;

void take_element(Session& session, Text id) {
  const Pack& pack = session.workspace.pack();
  if (const auto element = pack.find(id)) session.hand.choose_element(pack, *element);
}

void take_found(Session& session, Text) {
  const std::vector<Item> found = session.palette.found();
  if (!found.empty()) take_element(session, found.front().id);
}

void seek(Session& session, Text position) {
  const Timeline& timeline = session.playback.timeline();
  session.workspace.seek(number_in(position, 0, timeline.length(), timeline.position()));
}

void new_world(Session& session, Text size) {
  const Size before = session.workspace.world().size();
  session.files.new_world(size);
  const Size after = session.workspace.world().size();
  if (after != before) session.hand.fit_brush_to(after);
}

void offer_file(Session& session, Text) {
  session.outbox.complain(
      tr("This world is too large for a link. Save it and send the file instead."));
  session.files.export_save();
}

struct TextCommand {
  Text id;
  void (*run)(Session& session, Text argument);
};

constexpr TextCommand kTextCommands[] = {
    {"element", take_element},
    {"favourite", [](Session& s, Text id) { s.settings.toggle_favourite(id); }},
    {"take_found", take_found},
    {"search", [](Session& s, Text text) { s.palette.search = text; }},
    {"category", [](Session& s, Text name) { s.palette.category = name; }},
    {"brush_size",
     [](Session& s, Text size) { s.hand.size = number_in(size, 1, kMaxBrushSize, s.hand.size); }},
    {"tint",
     [](Session& s, Text color) {
       s.hand.tint = parse_hex_color(color).value_or(s.hand.tint);
       s.hand.choose_tool(Tool::kTint);
     }},
    {"speed",
     [](Session& s, Text place) {
       s.playback.speed = number_in(place, 0, kSpeedTable.size() - 1, s.playback.speed);
     }},
    {"volume",
     [](Session& s, Text percent) {
       s.hearing.set_volume(number_in(percent, 0, kMaxVolume, s.settings.volume));
     }},
    {"quiet", [](Session& s, Text state) { s.hearing.set_quiet(state == "on"); }},
    {"seek", seek},
    {"new_world", new_world},
    {"liquids", [](Session& s, Text name) { choose_world_setting(s.workspace, "liquids", name); }},
    {"solids", [](Session& s, Text name) { choose_world_setting(s.workspace, "solids", name); }},
    {"time_of_day",
     [](Session& s, Text name) { choose_world_setting(s.workspace, "time_of_day", name); }},
    {"scene", [](Session& s, Text name) { s.files.open_built_in(name); }},
    {"picture", [](Session& s, Text choice) { s.picture.use(choice); }},
    {"rename", [](Session& s, Text title) { s.files.rename(title); }},
    {"fetch", [](Session& s, Text key) { s.recent.open(key); }},
    {"resume", [](Session& s, Text) { s.recent.open_latest(); }},
    {"dismiss", [](Session& s, Text) { s.recent.dismiss_offer(); }},
    {"kept", [](Session& s, Text key) { s.recent.choose(key); }},
    {"kept_rename", [](Session& s, Text title) { s.recent.rename(title); }},
    {"kept_pin", [](Session& s, Text) { s.recent.toggle_pin(); }},
    {"kept_delete", [](Session& s, Text) { s.recent.ask_to_delete(true); }},
    {"kept_cancel_delete", [](Session& s, Text) { s.recent.ask_to_delete(false); }},
    {"kept_confirm_delete", [](Session& s, Text) { s.recent.confirm_delete(); }},
    {"new_pack", [](Session& s, Text which) { s.workspace.document().own_pack = which == "own"; }},
    {"panel_changed", [](Session& s, Text) { s.bindings.start_rebinding(nullptr); }},
    {"export_save", [](Session& s, Text) { s.files.export_save(); }},
    {"share_failed", offer_file},
    {"workshop_text", [](Session& s, Text text) { s.workshop.set_text(text); }},
    {"workshop_add", [](Session& s, Text) { s.workshop.add_element(); }},
    {"form", [](Session& s, Text use) { s.workbench.use(use); }},
    {"rebind", [](Session& s, Text id) { s.bindings.start_rebinding(find_command(id)); }},
    {"notice", [](Session& s, Text text) { s.outbox.tell(text); }},
};

}  // namespace

const Command* find_command(std::string_view id) {
  for (const CommandGroup& group : command_groups()) {
    for (const Command& command : group.commands) {
      if (command.id == id) return &command;
    }
  }
  return nullptr;
}

bool run_command(Session& session, std::string_view id, std::string_view argument) {
  session.outbox.invalidate_lists();
  if (const Command* command = find_command(id)) {
    if (command->enabled == nullptr || command->enabled(session))
      command->run(session, command->value);
    return true;
  }
  for (const TextCommand& command : kTextCommands) {
    if (command.id != id) continue;
    command.run(session, argument);
    return true;
  }
  return false;
}

}  // namespace scree::editor
