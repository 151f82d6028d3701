#include "world/threads.h"

#ifdef SCREE_USE_TBB
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <memory>
#endif

namespace scree::detail {

#ifdef SCREE_USE_TBB

Executor default_executor(int threads) {
  // More threads than cores would only get in each other's way.
  const int cores = tbb::info::default_concurrency();
  threads = threads > 0 ? std::min(threads, cores) : cores;
  if (threads == 1) return {};
  // An arena of its own leaves the host's use of oneTBB alone. It starts no thread until used.
  return [arena = std::make_shared<tbb::task_arena>(threads)](
             int count, const std::function<void(int)>& task) {
    arena->execute([&] { tbb::parallel_for(0, count, task, tbb::simple_partitioner()); });
  };
}

#else

Executor default_executor(int /*threads*/) { return {}; }

#endif

}  // namespace scree::detail
