// The world that a sandbox starts on.
#pragma once

#include <string>

#include "editor/editor.h"

namespace scree::web {

/// A file if there are `bytes`, or else a built-in name. The default if both are empty.
struct Source {
  std::string name{};
  std::string bytes{};
};

/// Without a scene, the welcome scene is given the shape of `room`, which is in pixels.
Result<editor::Opening> load_opening(const Source& scene, const Source& pack, Size room);

}  // namespace scree::web
