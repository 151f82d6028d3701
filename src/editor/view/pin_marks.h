// How pins and axles show. They are overlays, so no picture of a world has them.
#pragma once

#include <vector>

#include "editor/view/camera.h"
#include "scree/world.h"

namespace scree::editor {

/// A square of so many points a side, around the middle of a cell.
Box box_around(const Camera& camera, Point cell, int points);

/// Marks those in view: discreetly, or else plainly, for a tool that acts on them.
void mark_pins(const World& world, const std::vector<Point>& pins, const Camera& camera, bool plain,
               std::vector<Overlay>& overlays);

}  // namespace scree::editor
