// What sealed gas does to a piece that is part of its wall.
#pragma once

#include <vector>

#include "rules/solids/motion/body.h"

namespace scree::detail::rigid {

[[nodiscard]] bool is_near_space(const Grid& grid, Rect area);

/// For each face of a piece's outside, in order, the space that presses on it, or null.
std::vector<const Space*> spaces_around(const Site& site, const Body& body);

/// Adds their push to `loads`, and returns it. `ambient` presses on all the other faces.
Vec press_with_gas(const Site& site, const Body& body, std::span<const Space* const> spaces,
                   Pressure ambient, Loads& loads);

}  // namespace scree::detail::rigid
