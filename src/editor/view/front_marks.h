// Arrows on machines that are too small for their pattern to show which way they face.
#pragma once

#include <vector>

#include "editor/ui/output.h"
#include "editor/view/camera.h"

namespace scree::editor {

/// Adds none until the camera is close enough for an arrow to fit a cell.
void mark_fronts(const World& world, const Camera& camera, std::vector<Overlay>& overlays);

}  // namespace scree::editor
