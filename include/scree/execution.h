// The threads and the instructions that a world is stepped with.
#pragma once

#include <functional>

namespace scree {

/// Calls `task(0)` to `task(count - 1)`, in any order and on any threads, and waits for them all.
using Executor = std::function<void(int count, const std::function<void(int)>& task)>;

/// How steps are computed. None of this changes their result.
struct Execution {
  int threads = 0;      ///< 0 uses every core.
  bool simd = true;     ///< False takes the plain scalar path.
  Executor executor{};  ///< The host's own threads, in place of `threads`.
};

}  // namespace scree
