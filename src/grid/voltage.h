// Which way a current goes.
#pragma once

#include "grid/grid.h"

namespace scree::detail {

/// The way in which the voltage falls most steeply, of the four.
Point downhill_at(const Grid& grid, Point at);

}  // namespace scree::detail
