// Brush strokes and shapes, as the cells that they cover.
#pragma once

#include <cstdint>

#include "world/operations.h"

namespace scree::editor {

enum class Outline : std::uint8_t { kRound, kSquare };

/// The square that a brush `size` cells wide takes up.
Rect brush_bounds(Point middle, int size);
/// The smallest rectangle that holds both cells.
Rect between(Point a, Point b);

/// All that a brush touches on its way from one cell to another.
Spans stroke(Point from, Point to, Outline outline, int size);
/// A box or an ellipse. With a `wall` above 0 it is hollow, and nothing leaks out of it.
Spans shape(Rect bounds, Outline outline, int wall = 0);

}  // namespace scree::editor
