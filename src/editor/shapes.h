// Brush strokes and shapes, as the cells that they cover.
#pragma once

#include <cstdint>
#include <vector>

#include "scree/geometry.h"

namespace scree::editor {

/// Rectangles one cell high, none of which overlap.
using Rows = std::vector<Rect>;

enum class Outline : std::uint8_t { kRound, kSquare };

/// The square that a brush `size` cells wide takes up.
Rect brush_bounds(Point middle, int size);
/// The smallest rectangle that holds both cells.
Rect between(Point a, Point b);

/// All that a brush touches on its way from one cell to another.
Rows stroke(Point from, Point to, Outline outline, int size);
/// A box or an ellipse. With a `wall` above 0 it is hollow, and nothing leaks out of it.
Rows shape(Rect bounds, Outline outline, int wall = 0);

}  // namespace scree::editor
