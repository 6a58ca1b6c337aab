#pragma once

#include <deque>
#include <functional>

#include "common/net/loop.hpp"

namespace catfish::server::web {

/// Runs a few jobs in each turn of the loop, in order, so that many of them delay no move.
class PacedQueue {
 public:
  explicit PacedQueue(net::Loop& loop) : loop_(&loop) {}

  void add(std::function<void()> job);

 private:
  void run_soon();

  net::Loop* loop_;
  std::deque<std::function<void()>> jobs_;
  bool is_posted_ = false;
};

}  // namespace catfish::server::web
