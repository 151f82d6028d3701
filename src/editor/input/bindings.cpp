#include "editor/input/bindings.h"

#include <utility>

#include "editor/input/chords.h"
#include "editor/session.h"
#include "editor/text.h"

namespace scree::editor {
namespace {

const Command* command_on(const Session& session, std::string_view chord) {
  for (const CommandGroup& group : command_groups()) {
    for (const Command& command : group.commands) {
      for (std::string_view keys = keys_of(session, command); !keys.empty();) {
        if (take_until(keys, ' ') == chord) return &command;
      }
    }
  }
  return nullptr;
}

void rebind(Session& session, const Command& command, const std::string& chord) {
  std::string message = join({command.label, " is now on ", chord});
  if (const Command* other = command_on(session, chord); other != nullptr && other != &command) {
    std::string rest;
    for (std::string_view keys = keys_of(session, *other); !keys.empty();) {
      const std::string_view key = take_until(keys, ' ');
      if (key != chord) rest += join({key, " "});
    }
    session.settings.bind(other->id, trimmed(rest));
    message += join({", in place of ", other->label});
  }
  session.settings.bind(command.id, chord);
  session.tell(message);
}

}  // namespace

std::string_view keys_of(const Session& session, const Command& command) {
  for (const Binding& binding : session.settings.bindings) {
    if (binding.command == command.id) return binding.chords;
  }
  return command.keys;
}

std::string first_key(const Session& session, std::string_view id) {
  std::string_view keys = keys_of(session, *find_command(id));
  return std::string(take_until(keys, ' '));
}

bool handle_key(Session& session, const KeyEvent& event) {
  const std::vector<std::string> chords = chords_of(event);
  if (!session.rebinding.empty() && !chords.empty()) {
    // The key that chose "rebind" may still be held.
    if (event.repeat) return true;
    const Command& command = *find_command(std::exchange(session.rebinding, {}));
    if (chords.front() != "Esc") rebind(session, command, chords.front());
    ++session.lists_revision;
    return true;
  }
  for (const std::string& chord : chords) {
    const Command* command = command_on(session, chord);
    if (command == nullptr) continue;
    if (!event.repeat || command->repeats) run_command(session, command->id);
    return true;
  }
  return false;
}

}  // namespace scree::editor
