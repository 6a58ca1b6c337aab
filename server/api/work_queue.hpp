#pragma once

#include <deque>
#include <functional>

#include "server/base/limits.hpp"

namespace catfish::server {

/// Work that can come in great amounts at once, such as telling everyone something. It is done in
/// order, a little in each turn of the loop, so that no move waits long behind it.
class WorkQueue {
 public:
  /// A job that is not of the usual small size says how many of those it is worth.
  void add(std::function<void()> job, int cost = 1) { jobs_.push_back({std::move(job), cost}); }
  bool empty() const { return jobs_.empty(); }

  void run_some() {
    for (int budget = limits::kJobsPerTurn; budget > 0 && !jobs_.empty();) {
      const Job job = std::move(jobs_.front());
      jobs_.pop_front();
      budget -= job.cost;
      job.run();
    }
  }

 private:
  struct Job {
    std::function<void()> run;
    int cost = 1;
  };

  std::deque<Job> jobs_;
};

}  // namespace catfish::server
