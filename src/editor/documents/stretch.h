// Fits the welcome scene to a screen of any shape.
#pragma once

#include "scree/world.h"

namespace scree::editor {

/// Stretches a world until it fills `room`, in pixels, with a whole number of them a cell. A world
/// that is too large for that, or for the memory left, stays as it is.
void stretch_to_fill(World& world, Size room);

}  // namespace scree::editor
