// Rectangles of cells, beyond what the public API has.
#pragma once

#include <algorithm>

#include "grid/mask.h"
#include "scree/geometry.h"

namespace scree::detail {

constexpr Point operator+(Point at, Point step) { return {at.x + step.x, at.y + step.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point step, int times) { return {step.x * times, step.y * times}; }

constexpr Rect grown(Rect area, int cells) {
  return {area.x - cells, area.y - cells, area.width + 2 * cells, area.height + 2 * cells};
}

/// The least that holds both. One that is empty counts for nothing.
inline Rect enclosing(Rect a, Rect b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  const int x = std::min(a.x, b.x);
  const int y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

inline Rect enclosing(Rect area, Point cell) { return enclosing(area, Rect{cell.x, cell.y, 1, 1}); }

/// The columns of an area within one column of segments, which it must reach.
inline Mask cells_within(Rect area, int column) {
  const int left = column * kSegmentWidth;
  return span_of(std::max(area.x - left, 0), std::min(area.right() - left, kSegmentWidth) - 1);
}

/// The cell of an area that is nearest to another.
inline Point clamped(Point at, Rect area) {
  return {std::clamp(at.x, area.x, area.right() - 1), std::clamp(at.y, area.y, area.bottom() - 1)};
}

inline bool overlap(Rect a, Rect b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

}  // namespace scree::detail
