// One number for all of a world's state.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "grid/grid.h"

namespace scree::detail {

inline bool all_zero(const std::byte* bytes, std::size_t length) {
  return bytes[0] == std::byte{0} && std::memcmp(bytes, bytes + 1, length - 1) == 0;
}

std::uint64_t hash_of(const Grid& grid);

}  // namespace scree::detail
