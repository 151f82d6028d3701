// A thread for what would make the game stutter: writing to the disk, and compressing pictures.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace scree::desktop {

/// Does jobs one at a time, in order, and finishes them all before it is destroyed.
class Worker {
 public:
  /// What the game's thread is to do once a job is done; may be empty.
  using Continuation = std::function<void()>;
  using Job = std::function<Continuation()>;

  Worker() : thread_([this] { work(); }) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  void add(Job job);
  /// Waits until every job is done.
  void wait();
  void run_continuations();

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;  ///< A job stays here while it runs.
  std::vector<Continuation> continuations_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace scree::desktop
