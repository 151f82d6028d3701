#include "world/hash.h"

#define XXH_INLINE_ALL
#define XXH_NO_XXH3
#include <xxhash.h>

namespace scree::detail {

std::uint64_t hash_of(const Grid& grid) {
  std::uint64_t hash = 0;
  const auto add = [&](std::uint64_t number) { hash = XXH64(&number, sizeof number, hash); };
  add(grid.size().width);
  add(grid.size().height);
  for (const CounterInfo& counter : kCounters) add(grid.clock.*counter.value);

  // Rows of zeros are left out, so that it makes no difference whether a plane is allocated.
  for (const PlaneInfo& info : kPlanes) {
    if (grid.row(info.plane, 0) == nullptr) continue;
    const auto [width, height] = info.size_in(grid.size());
    for (int y = 0; y < height; ++y) {
      if (all_zero(grid.row(info.plane, y), width * info.bytes)) continue;
      add(std::uint64_t{number_of(info.plane)} << 32 | static_cast<unsigned>(y));
      hash = XXH64(grid.row(info.plane, y), width * info.bytes, hash);
    }
  }
  return hash;
}

}  // namespace scree::detail
