// Which key runs which command.
#pragma once

#include <string>
#include <string_view>

#include "editor/input/input.h"
#include "editor/ui/commands.h"

namespace scree::editor {

/// A command's keys as the player has bound them, separated by spaces.
std::string_view keys_of(const Session& session, const Command& command);
/// The first of them; may be empty.
std::string first_key(const Session& session, std::string_view id);

/// Runs what a key is bound to, or binds it if a command is waiting for one.
bool handle_key(Session& session, const KeyEvent& event);

}  // namespace scree::editor
