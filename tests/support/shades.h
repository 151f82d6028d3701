#pragma once

#include <cstdint>

#include "grid/grid.h"
#include "scree/save.h"
#include "support/results.h"

namespace scree::test {

/// Covers all that a link keeps of a world exactly, which leaves out its flow too.
inline std::uint64_t hash_without_shades(const World& world) {
  World plain = value_of(open_scene(save(world))).world;
  plain.set_liquids(Liquids::kQuick);
  for (int y = 0; y < plain.size().height; ++y) {
    auto* const cells = plain.grid().plane<detail::Cell>(detail::Plane::kCells, y);
    for (int x = 0; x < plain.size().width; ++x)
      cells[x] = detail::make_cell(detail::element_of(cells[x]), 0, detail::state_of(cells[x]));
  }
  return plain.hash();
}

}  // namespace scree::test
