#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/base/connection_slot.hpp"
#include "server/base/limits.hpp"

namespace catfish::server {

/// Decides whose handshake goes on next. Addresses take turns, so a flood from one delays each of
/// the others by one step. A connection has at most one step here, which expires with it.
class HandshakeQueue {
 public:
  using Step = std::function<void()>;

  void add(const std::string& address, Admission admission, std::weak_ptr<Step> step);
  /// None if none is due.
  std::shared_ptr<Step> take(Time now);
  /// When to call take() again.
  Time deadline(Time now) const;

 private:
  class Rotation {
   public:
    void add(const std::string& address, std::weak_ptr<Step> step);
    std::shared_ptr<Step> take();
    bool empty() const { return order_.empty(); }

   private:
    std::deque<std::string> order_;
    std::unordered_map<std::string, std::deque<std::weak_ptr<Step>>> by_address_;
  };

  Rotation admitted_;
  /// They need a handshake to be told that there is no room, or to show the host's key. No limit on
  /// connections holds them, so this rate does.
  Rotation over_a_limit_;
  RateLimiter over_a_limit_rate_ = limits::kHandshakesOverALimit;
};

}  // namespace catfish::server
