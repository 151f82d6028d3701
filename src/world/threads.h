// The threads that a world steps on when its host supplies none.
#pragma once

#include "scree/world.h"

namespace scree::detail {

/// `threads` of 0 means every core. Empty if that is one thread, or if the build has no threads.
Executor default_executor(int threads);

}  // namespace scree::detail
