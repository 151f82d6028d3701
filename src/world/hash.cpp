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
  for (const CounterInfo& counter : kCounters) {
    if (counter.hashed_if_zero || grid.clock.*counter.value != 0) add(grid.clock.*counter.value);
  }
  const auto add_text = [&](std::string_view text) {
    hash = XXH64(text.data(), text.size(), hash);
  };
  grid.settings().for_each_changed([&](std::string_view name, int value) {
    add_text(name);
    add(value);
  });
  grid.records().for_each_encoded([&](std::string_view name, std::string_view bytes) {
    add_text(name);
    add_text(bytes);
  });

  // Rows of zeros are left out, so that it makes no difference whether a plane is allocated.
  for (const PlaneInfo& info : kPlanes) {
    if (grid.row(info.plane, 0) == nullptr) continue;
    const auto [width, height] = info.size_in(grid.size());
    for (int y = 0; y < height; ++y) {
      if (all_zero(grid.row(info.plane, y), width * info.bytes)) continue;
      add(static_cast<std::uint64_t>(info.plane) << 32 | static_cast<unsigned>(y));
      hash = XXH64(grid.row(info.plane, y), width * info.bytes, hash);
    }
  }
  return hash;
}

}  // namespace scree::detail
