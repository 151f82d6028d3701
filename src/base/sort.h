// Sorting that costs a page little to download: every use of `std::sort` is 2 KB of WebAssembly.
#pragma once

#include <algorithm>
#include <functional>
#include <iterator>

namespace scree::detail {

/// Values that tie may end in any order, which differs between platforms.
template <typename Range, typename Before = std::less<>>
void sort_all(Range&& values, Before before = {}) {  // NOLINT(*-missing-std-forward): not kept.
#ifdef __EMSCRIPTEN__
  const auto first = std::begin(values);
  for (auto last = first; last != std::end(values);) std::push_heap(first, ++last, before);
  std::sort_heap(first, std::end(values), before);
#else
  std::sort(std::begin(values), std::end(values), before);
#endif
}

}  // namespace scree::detail
