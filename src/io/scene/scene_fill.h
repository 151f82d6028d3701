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
  std::vector<Dissolved> dissolved{};
  std::optional<ElementId> replace{};
  std::optional<Side> facing{};
  std::optional<int> setting{};

  Rect rect{};
  bool ellipse = false;
  std::vector<Point> line{};
  int thickness = 1;
  std::vector<Point> polygon{};
  bool covers_nothing = false;
};

/// Also fails if together they ask for too much drawing.
std::vector<Fill> read_fills(detail::Value list, Size world);

/// Of those that cover no cell, or hide all that was drawn before them.
void warn_of_misplaced_fills(detail::Value list, const std::vector<Fill>& fills, bool over_map);

/// Reads [x, y], each of which may be a share of the world such as "50%-1".
Point read_point(detail::Value value, Size world);

/// Reads [x, y, width, height] likewise.
Rect read_rect(detail::Value value, Size world);

void draw_fills(const std::vector<Fill>& fills, World& world);

}  // namespace scree::io
