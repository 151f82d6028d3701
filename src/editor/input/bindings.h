// Which key runs which command.
#pragma once

#include <string>
#include <string_view>

#include "editor/input/input.h"
#include "editor/outbox.h"
#include "editor/settings.h"
#include "editor/ui/commands.h"

namespace scree::editor {

class Bindings {
 public:
  Bindings(Settings& settings, Outbox& outbox) : settings_(settings), outbox_(outbox) {}

  /// A command's keys as the player has bound them, separated by spaces.
  [[nodiscard]] std::string_view keys_of(const Command& command) const;
  /// The first of them; may be empty.
  [[nodiscard]] std::string first_key(std::string_view id) const;
  /// Null if the key means nothing.
  [[nodiscard]] const Command* command_for(const KeyEvent& event) const;

  /// Makes a command, or none, wait for its new key.
  void start_rebinding(const Command* command) { rebinding_ = command; }
  [[nodiscard]] const Command* rebinding() const { return rebinding_; }
  /// Gives the key to the command that waits for one. False if there is none.
  bool rebind_to(const KeyEvent& event);

 private:
  [[nodiscard]] const Command* command_on(std::string_view chord) const;
  void bind(const Command& command, const std::string& chord);

  Settings& settings_;
  Outbox& outbox_;
  const Command* rebinding_ = nullptr;
};

}  // namespace scree::editor
