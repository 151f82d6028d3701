#include "editor/ui/commands.h"

#include <algorithm>

#include "base/text.h"
#include "editor/documents/documents.h"
#include "editor/session.h"
#include "editor/text.h"
#include "editor/view/playback.h"

namespace scree::editor {
namespace {

using Text = std::string_view;

/// An argument that makes no sense leaves things as they are.
int number_in(Text text, int least, int most, int otherwise) {
  return static_cast<int>(
      std::clamp<std::int64_t>(parse_integer(text).value_or(otherwise), least, most));
}

void take_element(Session& session, Text id) {
  if (const auto element = session.pack.find(id)) choose_element(session, *element);
}

void take_found(Session& session, Text) {
  const std::vector<Item> found = found_elements(session);
  if (!found.empty()) take_element(session, found.front().id);
}

void seek(Session& session, Text position) {
  const Timeline& timeline = session.history.timeline();
  seek_to(session, number_in(position, 0, timeline.length(), timeline.position()));
}

void resume(Session& session, Text) {
  if (!session.autosave.cards.empty()) fetch_world(session, session.autosave.cards.front().key);
}

void offer_file(Session& session, Text) {
  session.complain("This world is too large for a link. Save it and send the file instead.");
  save_world(session, true);
}

struct Verb {
  Text id;
  void (*run)(Session& session, Text argument);
};

constexpr Verb kVerbs[] = {
    {"element", take_element},
    {"take_found", take_found},
    {"search", [](Session& s, Text text) { s.palette.search = text; }},
    {"category", [](Session& s, Text name) { s.palette.category = name; }},
    {"brush_size",
     [](Session& s, Text size) { s.hand.size = number_in(size, 1, kMaxBrushSize, s.hand.size); }},
    {"tint",
     [](Session& s, Text color) {
       s.hand.tint = parse_hex_color(color).value_or(s.hand.tint);
       choose_tool(s, Tool::kTint);
     }},
    {"speed", [](Session& s,
                 Text place) { s.speed = number_in(place, 0, kSpeedTable.size() - 1, s.speed); }},
    {"seek", seek},
    {"new_world", new_world},
    {"scene", open_built_in},
    {"picture", use_picture},
    {"rename", rename_world},
    {"fetch", fetch_world},
    {"resume", resume},
    {"dismiss", [](Session& s, Text) { s.autosave.may_offer = false; }},
    {"share_failed", offer_file},
    {"workshop_text", set_workshop_text},
    {"workshop_add", [](Session& s, Text) { add_element(s); }},
    {"rebind", [](Session& s, Text id) { s.rebinding = find_command(id) != nullptr ? id : ""; }},
    {"notice", [](Session& s, Text text) { s.tell(text); }},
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
  ++session.lists_revision;
  if (const Command* command = find_command(id)) {
    if (command->enabled == nullptr || command->enabled(session))
      command->run(session, command->value);
    return true;
  }
  for (const Verb& verb : kVerbs) {
    if (verb.id != id) continue;
    verb.run(session, argument);
    return true;
  }
  return false;
}

}  // namespace scree::editor
