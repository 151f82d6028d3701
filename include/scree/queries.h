// Questions about the shape of matter. None changes the world.
//
// Each has `up_to`, which says what counts: `kNone` is solids alone, `kPowder` adds powders,
// `kLiquid` adds liquids too, and `kGas` is all matter.
#pragma once

#include <optional>
#include <vector>

#include "scree/world.h"

namespace scree {

/// Between cells too: the middle of the cell (0, 0) is at (0.5, 0.5).
struct Position {
  double x = 0;
  double y = 0;
};

struct Hit {
  Point cell{};
  ElementId element = kEmpty;
  Position at{};   ///< Where the ray enters the cell.
  Point normal{};  ///< Out of the side that it enters by; 0 if it starts in the cell.
};

/// The first matter on the way from one position to another. Either may lie outside the world.
std::optional<Hit> cast_ray(const World& world, Position from, Position to,
                            Movement up_to = Movement::kPowder);

struct BoxMove {
  Rect box{};              ///< Where it got to.
  bool blocked_x = false;  ///< It could not go all the way across.
  bool blocked_y = false;
  bool grounded = false;  ///< It stands on something.
};

/// Moves a box, such as a character, across and then down or up, until it meets matter or an edge.
/// On the ground it climbs steps of up to `climb` cells. It is not held by what is already inside
/// it.
BoxMove move_box(const World& world, Rect box, Point by, int climb = 0,
                 Movement up_to = Movement::kPowder);

/// The outlines of the matter in an area, as closed loops of the corners of cells. They go
/// clockwise on the screen around matter, and the other way around a hollow. With a `tolerance`,
/// they leave out corners and stray by up to so many cells.
std::vector<std::vector<Point>> outlines(const World& world, Rect area, double tolerance = 0,
                                         Movement up_to = Movement::kNone);

}  // namespace scree
