#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace catfish::gui {

/// A thread that does slow jobs for the drawing thread, one at a time and in order.
class Worker {
 public:
  Worker() = default;
  /// Waits until every job is done.
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// `job` must not throw. It is also destroyed on the worker's thread.
  void post(std::function<void()> job);

 private:
  void run();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_;
  bool stopping_ = false;
  std::thread thread_{[this] { run(); }};
};

}  // namespace catfish::gui
