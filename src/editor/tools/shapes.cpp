#include "editor/tools/shapes.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdlib>

namespace scree::editor {
namespace {

/// How many cells a shape leaves free at each end of one of its rows.
int indent(Size size, Outline outline, int row) {
  if (row < 0 || row >= size.height) return size.width;
  if (outline == Outline::kSquare) return 0;
  const double height = (2.0 * row + 1) / size.height - 1;
  const double free = size.width / 2.0 * (1 - std::sqrt(1 - height * height));
  // Rounding a little outward makes the smallest brushes discs rather than squares.
  return std::min(static_cast<int>(free + 0.62), (size.width - 1) / 2);
}

/// The point `done` of `total` steps along the way, to the nearest cell.
int along(int from, int to, int done, int total) {
  return from + static_cast<int>(std::lround(static_cast<double>(to - from) * done / total));
}

}  // namespace

Rect brush_bounds(Point middle, int size) {
  return {middle.x - size / 2, middle.y - size / 2, size, size};
}

Rect between(Point a, Point b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
}

Spans stroke(Point from, Point to, Outline outline, int size) {
  const Spans tip = shape(brush_bounds({}, size), outline);
  const Rect path = between(from, to);
  const int top = path.y + tip.front().y;

  // A convex tip sweeps one run of each row.
  struct Run {
    int left = INT_MAX;
    int right = INT_MIN;
  };
  std::vector<Run> runs(path.height + size - 1);
  const int total = std::max({path.width - 1, path.height - 1, 1});
  for (int done = 0; done <= total; ++done) {
    const Point at{along(from.x, to.x, done, total), along(from.y, to.y, done, total)};
    for (const Rect& row : tip) {
      Run& run = runs[at.y + row.y - top];
      run = {std::min(run.left, at.x + row.x), std::max(run.right, at.x + row.right())};
    }
  }

  Spans rows;
  rows.reserve(runs.size());
  int y = top;
  for (const Run& run : runs) rows.push_back({run.left, y++, run.right - run.left, 1});
  return rows;
}

Spans shape(Rect bounds, Outline outline, int wall) {
  const Size size{bounds.width, bounds.height};
  Spans rows;
  for (int row = 0; row < size.height; ++row) {
    const int y = bounds.y + row;
    const int outer = indent(size, outline, row);
    const int inner = std::max(
        {outer + wall, indent(size, outline, row - wall), indent(size, outline, row + wall)});
    if (wall == 0 || 2 * inner >= size.width) {
      rows.push_back({bounds.x + outer, y, size.width - 2 * outer, 1});
    } else {
      rows.push_back({bounds.x + outer, y, inner - outer, 1});
      rows.push_back({bounds.right() - inner, y, inner - outer, 1});
    }
  }
  return rows;
}

}  // namespace scree::editor
