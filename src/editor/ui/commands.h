// Everything that a menu, a button or a key can do.
#pragma once

#include <span>
#include <string_view>

#include "base/catalogue.h"

namespace scree::editor {

struct Session;

struct Command {
  const char* id;
  Message label;
  const char* keys;  ///< The defaults, separated by spaces.
  void (*run)(Session& session, int value);
  int value = 0;  ///< Tells apart the commands that share their functions.
  bool (*enabled)(const Session& session) = nullptr;
  bool (*checked)(const Session& session, int value) = nullptr;
  bool repeats = false;  ///< Holding its key runs it again and again.
  /// Takes the place of `label` in a menu.
  Message (*label_now)(const Session& session) = nullptr;
};

struct CommandGroup {
  const char* id;
  Message label;
  std::span<const Command> commands;
  bool in_menus = true;  ///< Otherwise its commands are for keys only.
};

std::span<const CommandGroup> command_groups();
const Command* find_command(std::string_view id);

bool is_enabled(const Session& session, const Command& command);

/// Its key has been let go.
void release_command(Session& session, const Command& command);

/// Runs one of those if it is enabled, or a command that takes an argument. Returns whether the
/// command is known.
bool run_command(Session& session, std::string_view id, std::string_view argument = {});

}  // namespace scree::editor
