// The simulation uses no floating point, whose last bit may differ between machines.
#pragma once

#include <cstdint>

namespace scree::detail {

/// Rounded down, for squares below 2^32.
constexpr int square_root(std::int64_t square) {
  std::int64_t root = 0;
  for (std::int64_t step = 1 << 15; step > 0; step /= 2) {
    if ((root + step) * (root + step) <= square) root += step;
  }
  return static_cast<int>(root);
}

}  // namespace scree::detail
