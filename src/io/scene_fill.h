// A scene's [[fill]] tables.
#pragma once

#include <optional>
#include <vector>

#include "pack/value.h"
#include "scree/world.h"

namespace scree::io {

/// One table, checked, with its positions in cells.
struct Fill {
  Size world{};
  Paint paint{};
  std::optional<Color> tint{};
  std::optional<ElementId> replace{};

  Rect rect{};
  bool ellipse = false;
  std::vector<Point> line{};
  int thickness = 1;
  std::vector<Point> polygon{};
};

/// Also fails if together they ask for too much drawing.
std::vector<Fill> read_fills(detail::Value list, Size world);

/// Reads [x, y], each of which may be a share of the world such as "50%-1".
Point read_point(detail::Value value, Size world);

void draw_fills(const std::vector<Fill>& fills, World& world);

}  // namespace scree::io
