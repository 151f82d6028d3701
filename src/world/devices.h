// Machines as a player or a file sees them.
#pragma once

#include <array>
#include <string_view>

#include "grid/grid.h"
#include "scree/world.h"

namespace scree::detail {

/// By `Side`, as files and JSON spell them.
inline constexpr std::array<std::string_view, 4> kSideNames{"up", "right", "down", "left"};

inline Dial dial_at(const World& world, Point at) {
  return dial_of(world.grid().materials().element(world.element_at(at)));
}

/// The cells of a machine that touch one and face as it does. A sensor's two forms count as one.
std::vector<Point> patch_at(const Grid& grid, Point start);

}  // namespace scree::detail
