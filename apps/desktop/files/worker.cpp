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

void Worker::run_continuations() {
  std::unique_lock lock(mutex_);
  const std::vector<Continuation> due = std::exchange(continuations_, {});
  lock.unlock();
  for (const Continuation& continuation : due) continuation();
}

void Worker::work() {
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    const Job job = std::move(jobs_.front());
    lock.unlock();
    Continuation continuation = job();
    lock.lock();
    if (continuation) continuations_.push_back(std::move(continuation));
    jobs_.pop_front();
    changed_.notify_all();
  }
}

}  // namespace scree::desktop
