#include "editor/ui/commands.h"

#include "base/text.h"
#include "editor/documents/world_settings.h"
#include "editor/lessons/limits.h"
#include "editor/session.h"

namespace scree::editor {
namespace {

using Text = std::string_view;

void take_element(Session& session, Text id) {
  const Pack& pack = session.workspace.pack();
  const std::optional<ElementId> element = pack.find(id);
  if (element && (*element == kEmpty || session.workspace.offers(*element)))
    session.hand.choose_element(pack, *element);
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
    {"lab", [](Session& s, Text use) { s.lab_form.pass(use); }},
    {"world", [](Session& s, Text use) { s.settings_forms.world(use); }},
    {"preferences", [](Session& s, Text use) { s.settings_forms.preferences(use); }},
    {"lesson",
     [](Session& s, Text action) {
       if (s.workspace.lesson() != nullptr) s.tutor.act(action);
     }},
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

bool is_enabled(const Session& session, const Command& command) {
  const detail::Lesson* const lesson = session.workspace.lesson();
  return (command.enabled == nullptr || command.enabled(session)) &&
         (lesson == nullptr || allows_command(*lesson, command.id));
}

bool run_command(Session& session, std::string_view id, std::string_view argument) {
  session.outbox.invalidate_lists();
  const Command* const plain = find_command(id);
  const auto with_text = std::find_if(std::begin(kTextCommands), std::end(kTextCommands),
                                      [&](const TextCommand& one) { return one.id == id; });
  if (plain == nullptr && with_text == std::end(kTextCommands)) return false;
  if (plain != nullptr && !is_enabled(session, *plain)) return true;
  plain != nullptr ? plain->run(session, plain->value) : with_text->run(session, argument);
  if (session.workspace.lesson() != nullptr) session.tutor.note_command(id);
  return true;
}

}  // namespace scree::editor
