// Runs a rule over the whole world in strips: every other one, then those between.
#pragma once

#include <functional>
#include <vector>

#include "rules/strip.h"
#include "scree/execution.h"

namespace scree::detail {

/// How steps are computed. None of this changes their result.
struct StepOptions {
  const Kernels* kernels = &scalar_kernels();
  bool sleep = true;
  Executor executor{};  ///< Empty for one thread.
  /// With fewer segments than this to visit, waking another thread costs more than it saves.
  int least_shared_work = 1500;
  EventCollector* events = nullptr;  ///< Null if nobody asks.

  /// Runs `count` tasks, which have about so many segments to visit between them.
  void share(int count, int work, const std::function<void(int)>& task) const;
};

class Sweeper {
 public:
  using Rule = std::function<void(Strip&)>;

  void sweep(Grid& grid, const StepOptions& options, Phases phase, const Rule& rule);
  /// For a rule that finds its own work, and so is given the sleeping strips too.
  void sweep_all(Grid& grid, StepOptions options, Phases phase, const Rule& rule) {
    options.sleep = false;
    sweep(grid, options, phase, rule);
  }

 private:
  struct Task {
    int first;
    int last;
    RowRange woken{};
  };

  /// Lists every other strip, from the one at `start`, and returns how much work they may hold.
  int plan(const Grid& grid, bool sleep, int start);

  std::vector<Task> tasks_;
  std::vector<EventCollector> task_events_;  ///< By task, so that threads share none.
};

/// Runs a rule of unbounded reach on one strip of all the columns.
void sweep_whole(Grid& grid, const StepOptions& options, Phases phase, const Sweeper::Rule& rule);

}  // namespace scree::detail
