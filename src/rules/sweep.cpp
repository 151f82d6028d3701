#include "rules/sweep.h"

#include <algorithm>
#include <span>
#include <utility>

namespace scree::detail {

void StepOptions::share(int count, int work, const std::function<void(int)>& task) const {
  if (executor && count > 1 && work >= least_shared_work) return executor(count, task);
  for (int number = 0; number < count; ++number) task(number);
}

void Sweeper::plan(const Grid& grid, int start) {
  const Activity& activity = grid.activity();
  tasks_.clear();
  done_ = 0;
  work_ = 0;
  for (; start < activity.columns(); start += 2 * kStripColumns) {
    const Task task{std::max(start, 0), std::min(start + kStripColumns, activity.columns()) - 1};
    const int before = work_;
    for (int column = task.first; column <= task.last; ++column) {
      const RowRange rows = sleep_ ? activity.rows(column) : RowRange{0, grid.size().height - 1};
      if (!rows.empty()) work_ += rows.bottom - rows.top + 1;
    }
    if (work_ > before) tasks_.push_back(task);
  }
}

void Sweeper::begin(Phases phase, Rule rule, bool sleep) {
  phase_ = phase;
  rule_ = std::move(rule);
  sleep_ = sleep;
  passes_left_ = 2;
}

void Sweeper::go_on(Grid& grid, const StepOptions& options) {
  if (done_ == tasks_.size()) {
    // Where strips meet, and which goes first, changes with every step, so that no seam shows.
    // It follows from the seed and never from the threads.
    const int shift = below(grid.dice().roll(Purpose::kStrips, 0), 2 * kStripColumns);
    plan(grid, --passes_left_ == 1 ? -shift : -shift - kStripColumns);
  }
  const std::size_t left = tasks_.size() - done_;
  const std::span tasks(tasks_.data() + done_, options.executor || left == 0 ? left : 1);
  done_ += tasks.size();
  if (options.events != nullptr && task_events_.size() < tasks.size())
    task_events_.resize(tasks.size());
  options.share(static_cast<int>(tasks.size()), work_, [&](int number) {
    Task& task = tasks[number];
    Strip strip(grid, *options.kernels, task.first, task.last, phase_, sleep_,
                options.events != nullptr ? &task_events_[number] : nullptr);
    rule_(strip);
    task.woken = strip.woken();
  });
  for (const Task& task : tasks) {
    if (!task.woken.empty()) grid.activity().cover(task.first - 1, task.last + 1, task.woken);
  }
  if (options.events == nullptr) return;
  for (EventCollector& events : task_events_) options.events->merge(events);
}

void sweep_whole(Grid& grid, const StepOptions& options, Phases phase, const Sweeper::Rule& rule) {
  const int last = grid.activity().columns() - 1;
  Strip world(grid, *options.kernels, 0, last, phase, options.sleep, options.events);
  rule(world);
  if (!world.woken().empty()) grid.activity().cover(0, last, world.woken());
}

}  // namespace scree::detail
