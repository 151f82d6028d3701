// Changes that a player or a program makes between steps.
#pragma once

#include <memory>
#include <optional>

#include "grid/grid.h"
#include "scree/world.h"

namespace scree::detail {

void fill_area(Grid& grid, Rect area, const Paint& paint);
void set_cell_temperature(Grid& grid, Point at, double celsius);
void set_cell_tint(Grid& grid, Point at, std::optional<Color> tint);
void blow_over(Grid& grid, Rect area, Wind wind);

/// The same world under another pack, or null if memory runs out.
std::unique_ptr<Grid> translate(const Grid& grid, Pack pack);

}  // namespace scree::detail
