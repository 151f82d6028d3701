#include "rules/sweep.h"

#include <algorithm>

namespace scree::detail {

void StepOptions::share(int count, int work, const std::function<void(int)>& task) const {
  if (executor && count > 1 && work >= least_shared_work) return executor(count, task);
  for (int number = 0; number < count; ++number) task(number);
}

int Sweeper::plan(const Grid& grid, bool sleep, int start) {
  const Activity& activity = grid.activity();
  tasks_.clear();
  int work = 0;
  for (; start < activity.columns(); start += 2 * kStripColumns) {
    const Task task{std::max(start, 0), std::min(start + kStripColumns, activity.columns()) - 1};
    const int before = work;
    for (int column = task.first; column <= task.last; ++column) {
      const RowRange rows = sleep ? activity.rows(column) : RowRange{0, grid.size().height - 1};
      if (!rows.empty()) work += rows.bottom - rows.top + 1;
    }
    if (work > before) tasks_.push_back(task);
  }
  return work;
}

void Sweeper::sweep(Grid& grid, const StepOptions& options, Phases phase, const Rule& rule) {
  // Where strips meet, and which goes first, changes with every step, so that no seam shows.
  // It follows from the seed and never from the threads.
  const int shift = below(grid.dice().roll(Purpose::kStrips, 0), 2 * kStripColumns);
  const auto run = [&](int number) {
    Task& task = tasks_[static_cast<std::size_t>(number)];
    Strip strip(
        grid, *options.kernels, task.first, task.last, phase, options.sleep,
        options.events != nullptr ? &task_events_[static_cast<std::size_t>(number)] : nullptr);
    rule(strip);
    task.woken = strip.woken();
  };
  for (const int start : {-shift, -shift - kStripColumns}) {
    const int work = plan(grid, options.sleep, start);
    if (options.events != nullptr && task_events_.size() < tasks_.size())
      task_events_.resize(tasks_.size());
    options.share(static_cast<int>(tasks_.size()), work, run);
    for (const Task& task : tasks_) {
      if (!task.woken.empty()) grid.activity().cover(task.first - 1, task.last + 1, task.woken);
    }
    if (options.events == nullptr) continue;
    for (EventCollector& events : task_events_) options.events->merge(events);
  }
}

void sweep_whole(Grid& grid, const StepOptions& options, Phases phase, const Sweeper::Rule& rule) {
  const int last = grid.activity().columns() - 1;
  Strip world(grid, *options.kernels, 0, last, phase, options.sleep, options.events);
  rule(world);
  if (!world.woken().empty()) grid.activity().cover(0, last, world.woken());
}

}  // namespace scree::detail
