// Chooses where a piece's cells are to be drawn.
#pragma once

#include "rules/solids/motion/body.h"

namespace scree::detail::rigid {

/// It stays as it was until the body has moved by more than half a cell, so that it cannot flicker
/// between two places.
Placement placement_of(const Body& body, const Placement& was);

/// Sets where each of its cells is drawn, some perhaps where there is no room. The piece must be
/// off the grid. It may shift the placement by a cell.
void lay_out(const Site& site, Shape& shape, Placement& placement);

}  // namespace scree::detail::rigid
