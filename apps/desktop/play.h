// The game in a window: all that the rest of the program sees of it.
#pragma once

#include <string>

#include "scree/result.h"
#include "scree/world.h"

namespace scree::desktop {

struct PlayOptions {
  World world;
  std::string title{};        ///< The world's name, for people.
  std::string description{};  ///< A line on what to try; may be empty.
  std::string world_file{};   ///< Where the world was read from; empty for a built-in scene.
  std::string pack_file{};    ///< A pack file to reload whenever it changes; may be empty.
  Execution execution{};
  bool offer_resume = false;  ///< The player named no world, so may want the last one back.
  bool paused = false;
  std::string report{};  ///< What an importer could not carry over; may be empty.
};

/// Runs the game until its window is closed. With no display, the error names `scree run`.
Status play(PlayOptions options);

}  // namespace scree::desktop
