// The cells that a scene's shapes cover, as rows.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scree/geometry.h"

namespace scree::io {

/// Collects the parts of shapes that lie in a world. A short file can ask for any amount of
/// drawing, so all of it is counted against one allowance.
class Raster {
 public:
  Raster(Size world, std::int64_t allowance) : world_(world), allowance_(allowance) {}

  void box(Rect box);
  void ellipse(Rect box);
  /// Joins the points with a round pen. Its cells meet at least at their corners.
  void line(std::span<const Point> points, int thickness);
  /// The cells whose centres lie inside. Points are the corners between cells.
  void polygon(std::span<const Point> points);

  /// The areas collected since the last call.
  std::vector<Rect> take();
  [[nodiscard]] bool exhausted() const { return allowance_ < 0; }

 private:
  void segment(Point from, Point to, std::span<const int> insets);
  bool afford(std::int64_t cost);

  Size world_;
  std::int64_t allowance_;
  std::vector<Rect> areas_;
};

}  // namespace scree::io
