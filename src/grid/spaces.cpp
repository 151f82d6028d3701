// Finds the sealed space that a cell lies in.
#include <algorithm>

#include "grid/grid.h"

namespace scree::detail {

const Space* Grid::space(Label label) const {
  const Label id = label & kIdBits;
  if (id == 0) return nullptr;
  const auto spaces = records_.get<Space>();
  // Ids are mostly without gaps.
  if (id <= spaces.size() && spaces[id - 1].id == id) return &spaces[id - 1];
  const auto found = std::partition_point(spaces.begin(), spaces.end(),
                                          [id](const Space& other) { return other.id < id; });
  return found != spaces.end() && found->id == id ? &*found : nullptr;
}

Pressure Grid::excess_of(const Space& space) const {
  const Space* const datum = this->space(space.datum);
  return space.pressure - (datum != nullptr ? datum->pressure : kAtmosphere);
}

}  // namespace scree::detail
