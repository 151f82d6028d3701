// The world that a sandbox starts on.
#pragma once

#include "editor/editor.h"
#include "source.h"

namespace scree::web {

/// Without a scene, the welcome scene is given the shape of `room`, which is in pixels.
Result<editor::Opening> load_opening(const Source& scene, const Source& pack, Size room);

}  // namespace scree::web
