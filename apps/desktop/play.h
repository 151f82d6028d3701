// The game in a window: all that the rest of the program sees of it.
#pragma once

#include <string>

#include "editor/editor.h"
#include "scree/result.h"

namespace scree::desktop {

struct PlayOptions {
  editor::Opening opening;
  std::string pack_file{};  ///< A pack file to reload whenever it changes; may be empty.
  Execution execution{};
  std::string language{};  ///< In place of the one in the settings.
};

/// Runs the game until its window is closed. With no display, the error names `scree run`.
Status play(PlayOptions options);

}  // namespace scree::desktop
