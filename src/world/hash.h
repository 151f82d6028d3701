// One number for all of a world's state.
#pragma once

#include <cstddef>
#include <cstdint>

#include "grid/grid.h"

namespace scree::detail {

std::uint64_t hash_of(const Grid& grid);

}  // namespace scree::detail
