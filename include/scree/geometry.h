// Positions are in cells, from the top left; y grows downward.
#pragma once

#include <algorithm>

namespace scree {

struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point&) const = default;
};

struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size&) const = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  bool operator==(const Rect&) const = default;

  /// The first column and row past the rectangle.
  [[nodiscard]] int right() const { return x + width; }
  [[nodiscard]] int bottom() const { return y + height; }
  [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
};

/// The cells that lie in both rectangles, whatever their size.
inline Rect intersect(Rect a, Rect b) {
  const auto end = [](long long start, long long length) { return start + length; };
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  const long long width = std::min(end(a.x, a.width), end(b.x, b.width)) - x;
  const long long height = std::min(end(a.y, a.height), end(b.y, b.height)) - y;
  if (width <= 0 || height <= 0) return {};
  return {x, y, static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace scree
