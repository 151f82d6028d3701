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

  /// Unless `sleep`, the rule is given the sleeping strips too.
  void begin(Phases phase, Rule rule, bool sleep);
  [[nodiscard]] bool is_under_way() const { return passes_left_ > 0 || done_ < tasks_.size(); }
  /// Runs the next strip, or with threads all that can run side by side.
  void go_on(Grid& grid, const StepOptions& options);

 private:
  struct Task {
    int first;
    int last;
    RowRange woken{};
  };

  /// Lists every other strip, from the one at `start`, and notes how much work they may hold.
  void plan(const Grid& grid, int start);

  Rule rule_;
  Phases phase_ = 0;
  bool sleep_ = true;
  int passes_left_ = 0;
  int work_ = 0;
  std::vector<Task> tasks_;
  std::size_t done_ = 0;
  std::vector<EventCollector> task_events_;  ///< By task, so that threads share none.
};

/// Runs a rule of unbounded reach on one strip of all the columns.
void sweep_whole(Grid& grid, const StepOptions& options, Phases phase, const Sweeper::Rule& rule);

}  // namespace scree::detail
