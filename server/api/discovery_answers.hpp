#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "server/api/hub.hpp"

namespace catfish::server {

/// Decides how to answer a LAN search. A forged sender gains nothing: no answer is larger than its
/// question, and they are rationed.
class DiscoveryAnswers {
 public:
  DiscoveryAnswers(const Hub& hub, std::uint16_t tcp_port) : hub_(&hub), tcp_port_(tcp_port) {}

  std::optional<std::string> answer(std::string_view datagram, const std::string& sender, Time now);

 private:
  bool may_answer(const std::string& sender, Time now);

  const Hub* hub_;
  std::uint16_t tcp_port_;
  RateLimiter overall_ = limits::kSearchAnswers;
  std::unordered_map<std::string, RateLimiter> by_sender_;
  Time forget_at_{};
};

}  // namespace catfish::server
