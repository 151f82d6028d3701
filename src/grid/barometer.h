// The pressure at any cell, as if all liquid were still.
#pragma once

#include "grid/grid.h"

namespace scree::detail {

/// In air and gas, that of its space. In a liquid, that at a surface plus the weight of what lies
/// between; the surface under the space `avoided` does not count. In anything else, the open air's.
[[nodiscard]] Pressure pressure_at(const Grid& grid, Point at, Label avoided = 0);

}  // namespace scree::detail
