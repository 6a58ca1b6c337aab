#pragma once

#include "client/core/agent.hpp"

namespace catfish::client {

/// Waits for an arena, enters it, and plays its matches until it has ended. If the server takes
/// it out of the arena, it stays out.
class ArenaBot final : public Agent {
 public:
  /// `delay` comes before each move.
  ArenaBot(Level level, Duration delay) : level_(level), delay_(delay) {}

  std::vector<Command> decide(const State& state, std::span<const Event> events, Time now) override;
  Time deadline() const override { return wake_at_; }
  bool finished() const override { return finished_; }

 private:
  std::vector<Command> play(const MatchState& match, Time now);
  std::vector<Command> wait_for_a_match(const State& state, Time now);
  bool has_ended(const State& state) const;

  Level level_;
  Duration delay_;
  std::uint32_t arena_ = 0;  ///< The one that we play in, once there is one.
  Time turn_began_at_;
  Time ask_at_;
  Time last_seen_at_;  ///< When we last saw the arena, or were offline and could not see it.
  Time wake_at_ = kNever;
  bool was_online_ = false;
  bool has_entered_ = false;
  bool finished_ = false;
};

}  // namespace catfish::client
