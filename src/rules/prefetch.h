// A strip's rows lie far apart in memory, so the processor cannot guess which come next. Once a
// world outgrows the cache, asking for them a few rows early makes a step three times as fast.
#pragma once

#include <algorithm>

#include "rules/strip.h"

// Unless these are inlined, GCC takes them for functions with no effect and drops them.
#if defined(__GNUC__) && !defined(__wasm__)
#define SCREE_PREFETCHER [[gnu::always_inline]] inline
#define SCREE_PREFETCH(address) __builtin_prefetch(address)
#else
#define SCREE_PREFETCHER inline
#define SCREE_PREFETCH(address) static_cast<void>(address)
#endif

namespace scree::detail {

/// The place a few rows on from a segment, for a rule that goes up (-1) or down (1).
/// It may lie outside the world, which a prefetch does not mind.
inline Index coming(const Strip& strip, const Segment& s, int direction = -1) {
  constexpr int kRowsAhead = 6;
  return s.at + Index{direction} * kRowsAhead * strip.stride;
}

/// A segment of one plane, if that is in use.
template <typename T>
SCREE_PREFETCHER void prefetch(const T* plane, Index at) {
  constexpr std::size_t kCacheLine = 64;
  if (plane == nullptr) return;
  const std::uintptr_t start = reinterpret_cast<std::uintptr_t>(plane) + at * sizeof(T);
  for (std::size_t byte = kCacheLine - 1; byte < kSegmentWidth * sizeof(T); byte += kCacheLine) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not leave its array.
    SCREE_PREFETCH(reinterpret_cast<const void*>(start + byte));
  }
}

struct Prefetcher {
  Index at;

  template <typename T>
  SCREE_PREFETCHER void operator()(const T* plane) const {
    prefetch(plane, at);
  }
};

/// All that a move will touch.
SCREE_PREFETCHER void prefetch_particles(const Strip& strip, Index at) {
  prefetch(strip.planes.keys, at);
  prefetch(strip.planes.cells, at);
  strip.planes.travelling.for_each(Prefetcher{at});
}

}  // namespace scree::detail
