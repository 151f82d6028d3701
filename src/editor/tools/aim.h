// Finds the solid that a pointer is meant for, since a fingertip covers many cells.
#pragma once

#include <optional>
#include <string>

#include "scree/world.h"

namespace scree::editor {

/// Of a cell in the world.
using CellTest = bool (*)(const World& world, Point at);

bool is_rigid(const World& world, Point at);
bool is_in_piece(const World& world, Point at);
bool has_pin(const World& world, Point at);

/// At most `reach` cells away.
std::optional<Point> nearest_cell(const World& world, Point at, int reach, CellTest test);

/// What to tell a player who has tried to grab or pin where no solid can fall.
std::string why_nothing_moves(const World& world, Point at);

}  // namespace scree::editor
