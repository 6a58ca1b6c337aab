#pragma once

#include <algorithm>

#include "common/wire/time.hpp"

namespace catfish {

/// A rate limit: one use every `interval`, of which up to `burst` can be saved up.
class RateLimiter {
 public:
  constexpr RateLimiter(Duration interval, int burst)
      : interval_(interval), slack_(interval * (burst - 1)) {}

  Time available_at() const { return paid_until_ - slack_; }

  bool take(Time now) {
    if (now < available_at()) return false;
    paid_until_ = std::max(paid_until_, now) + interval_;
    return true;
  }

 private:
  Duration interval_;
  Duration slack_;
  Time paid_until_{};
};

}  // namespace catfish
