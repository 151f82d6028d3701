#include "world/liquids.h"

#include <algorithm>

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

}  // namespace scree::detail
