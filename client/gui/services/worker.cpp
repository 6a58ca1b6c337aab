#include "client/gui/services/worker.hpp"

namespace catfish::gui {

Worker::~Worker() {
  post([this] { stopping_ = true; });
  thread_.join();
}

void Worker::post(std::function<void()> job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_one();
}

void Worker::run() {
  while (!stopping_) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !jobs_.empty(); });
    const std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
  }
}

}  // namespace catfish::gui
