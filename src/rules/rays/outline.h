// Which way a surface of cells faces.
#pragma once

#include <functional>

#include "rules/solids/vec.h"

namespace scree::detail::apparatus {

/// The outward normal at the side `out` of a cell. It is that of the line which fits the outline
/// for as far as that is nearly straight, so a flight of steps is a slope and a corner stays sharp.
rigid::Vec normal_at(Point cell, Point out, const std::function<bool(Point)>& is_inside);

}  // namespace scree::detail::apparatus
