// What holds a solid, for the tools that show it and change it.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "grid/grid.h"
#include "scree/world.h"

namespace scree::detail {

/// As probes spell them, in the order of `Pin`.
inline constexpr std::array<std::string_view, 3> kPinNames{"none", "pin", "axle"};

constexpr std::string_view name_of(Pin pin) { return kPinNames[static_cast<std::size_t>(pin)]; }

/// Adds the cells with a pin or an axle in an area of the grid.
void find_pins(const Grid& grid, Rect area, std::vector<Point>& found);

/// Whether a rigid cell is joined to an edge of the world or to an anchor.
bool is_anchored(const Grid& grid, Point at);

/// Takes a pin out, and has what it held count as newly painted unless something else holds that.
void repaint_without_pin(Grid& grid, Point pin);

/// Null unless a hand is in the world.
const Grip* grip_in(const Grid& grid);
/// Where the hand has hold of a piece, if it has.
std::optional<Point> held_cell(const Grid& grid);

}  // namespace scree::detail
