#pragma once

#include "client/core/agent.hpp"

namespace catfish::client {

/// Watches the newest running match, shows its end for a while, then moves on to the next.
class Projector final : public Agent {
 public:
  std::vector<Command> decide(const State& state, std::span<const Event> events, Time now) override;
  Time deadline() const override { return act_at_; }
  bool finished() const override { return false; }

 private:
  Time act_at_ = kNever;
};

}  // namespace catfish::client
