#include "server/web/paced_queue.hpp"

#include <utility>

namespace catfish::server::web {
namespace {

constexpr int kJobsPerTurn = 4;

}  // namespace

void PacedQueue::add(std::function<void()> job) {
  jobs_.push_back(std::move(job));
  run_soon();
}

void PacedQueue::run_soon() {
  if (jobs_.empty() || std::exchange(is_posted_, true)) return;
  loop_->post([this] {
    for (int count = 0; count < kJobsPerTurn && !jobs_.empty(); ++count) {
      const std::function<void()> job = std::move(jobs_.front());
      jobs_.pop_front();
      job();
    }
    is_posted_ = false;
    run_soon();
  });
}

}  // namespace catfish::server::web
