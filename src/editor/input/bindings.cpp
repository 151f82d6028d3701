#include "editor/input/bindings.h"

#include <utility>

#include "base/text.h"
#include "editor/input/chords.h"

namespace scree::editor {

std::string_view Bindings::keys_of(const Command& command) const {
  for (const Binding& binding : settings_.bindings) {
    if (binding.command == command.id) return binding.chords;
  }
  // The player may have taken the key before a later release gave it to this command.
  for (const Binding& binding : settings_.bindings) {
    for (std::string_view keys = binding.chords; !keys.empty();) {
      if (take_until(keys, ' ') == command.keys) return {};
    }
  }
  return command.keys;
}

std::string Bindings::first_key(std::string_view id) const {
  std::string_view keys = keys_of(*find_command(id));
  return std::string(take_until(keys, ' '));
}

const Command* Bindings::command_for(const KeyEvent& event) const {
  for (const std::string& chord : chords_of(event)) {
    if (const Command* command = command_on(chord)) return command;
  }
  return nullptr;
}

bool Bindings::rebind_to(const KeyEvent& event) {
  const std::vector<std::string> chords = chords_of(event);
  if (rebinding_ == nullptr || chords.empty()) return false;
  // The key that chose "rebind" may still be held.
  if (event.repeat) return true;
  const Command& command = *std::exchange(rebinding_, nullptr);
  if (chords.front() != "Esc") bind(command, chords.front());
  outbox_.invalidate_lists();
  return true;
}

const Command* Bindings::command_on(std::string_view chord) const {
  for (const CommandGroup& group : command_groups()) {
    for (const Command& command : group.commands) {
      for (std::string_view keys = keys_of(command); !keys.empty();) {
        if (take_until(keys, ' ') == chord) return &command;
      }
    }
  }
  return nullptr;
}

void Bindings::bind(const Command& command, const std::string& chord) {
  const Command* other = command_on(chord);
  if (other == nullptr || other == &command) {
    outbox_.tell(tr("{command} is now on {key}", tr(command.label), chord));
  } else {
    std::string rest;
    for (std::string_view keys = keys_of(*other); !keys.empty();) {
      const std::string_view key = take_until(keys, ' ');
      if (key != chord) rest += join({key, " "});
    }
    settings_.bind(other->id, trimmed(rest));
    outbox_.tell(tr("{command} is now on {key}, in place of {other}", tr(command.label), chord,
                    tr(other->label)));
  }
  settings_.bind(command.id, chord);
}

}  // namespace scree::editor
