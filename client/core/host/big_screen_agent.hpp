#pragma once

#include "client/core/agent.hpp"

namespace catfish::client {

/// Follows the board, and watches the match that it features. After each end it waits for as long
/// as a ResultHold shows the result.
class BigScreenAgent final : public Agent {
 public:
  std::vector<Command> decide(const State& state, std::span<const Event> events, Time now) override;
  Time deadline() const override { return wake_at_; }
  bool finished() const override { return false; }

 private:
  void on_event(const Event& event, const State& state, Time now);

  bool asked_for_board_ = false;
  Time stay_until_;
  Time wake_at_ = kNever;
};

}  // namespace catfish::client
