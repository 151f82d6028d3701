#include "desktop/files/worker.h"

#include <utility>

namespace scree::desktop {

Worker::~Worker() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void Worker::add(Job job) {
  const std::lock_guard lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_all();
}

void Worker::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return jobs_.empty(); });
}

void Worker::run_sequels() {
  std::unique_lock lock(mutex_);
  const std::vector<Sequel> due = std::exchange(sequels_, {});
  lock.unlock();
  for (const Sequel& sequel : due) sequel();
}

void Worker::work() {
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    const Job job = std::move(jobs_.front());
    lock.unlock();
    Sequel sequel = job();
    lock.lock();
    if (sequel) sequels_.push_back(std::move(sequel));
    jobs_.pop_front();
    changed_.notify_all();
  }
}

}  // namespace scree::desktop
