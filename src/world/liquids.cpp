#include "world/liquids.h"

#include <algorithm>
#include <cstring>

#include "world/hash.h"

namespace scree::detail {

bool has_liquid_that_flows(const PackTables& pack) {
  return std::any_of(pack.elements.begin(), pack.elements.end(), [](const Element& element) {
    return (movement_traits(element) & kFlows) != 0;
  });
}

bool anything_flows(const Grid& grid) {
  return (grid.materials().all_traits() & kFlows) != 0 && grid.liquids_flow();
}

bool flows_in(const Grid& grid, ElementId element) {
  return (grid.materials().traits(element) & kFlows) != 0 && grid.liquids_flow();
}

void drop_idle_flow(Grid& grid) {
  if (anything_flows(grid)) return;
  bool dropped = false;
  for (const PlaneInfo& info : kPlanes) {
    if (info.group != PlaneGroup::kFlow || grid.row(info.plane, 0) == nullptr) continue;
    const auto [width, height] = info.size_in(grid.size());
    for (int y = 0; y < height; ++y) {
      // Zeros are not written, so that the system need not back them with memory.
      if (all_zero(grid.row(info.plane, y), width * info.bytes)) continue;
      std::memset(grid.raw_row(info.plane, y), 0, width * info.bytes);
      dropped = true;
    }
  }
  if (dropped) grid.edited(grid.bounds());
}

}  // namespace scree::detail
