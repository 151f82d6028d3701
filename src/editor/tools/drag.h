// One use of a tool, from press to release, in cells.
#pragma once

#include <cstdint>

#include "editor/input/input.h"
#include "editor/tools/tools.h"
#include "world/operations.h"

namespace scree::editor {

struct Drag {
  Gesture gesture = Gesture::kNone;
  Ink ink{};
  Point start{};
  Point end{};
  bool begun = false;  ///< A stroke has touched the world, and Undo knows of it.
  std::uint32_t sprays = 0;
};

void start_drag(Session& session, Point at, Button button, Modifiers modifiers);
void continue_drag(Session& session, Point to);
void finish_drag(Session& session);
/// Keeps what a stroke has painted, and drops a shape that is not yet drawn.
void cancel_drag(Session& session);

/// A brush that is held still goes on working, once a step.
void keep_pouring(Session& session);

Outline brush_outline(const Hand& hand);
/// The cells that letting go would paint; none unless a line, a box or an ellipse is being dragged.
Spans dragged_shape(const Session& session);

}  // namespace scree::editor
