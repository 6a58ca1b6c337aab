#pragma once

#include "client/core/pilot.hpp"

namespace catfish::client {

/// Watches the newest running match, shows its end for a while, then moves on to the next.
class Projector final : public Pilot {
 public:
  std::vector<Command> steer(const State& state, std::span<const Event> events, Time now) override;
  Time deadline() const override { return act_at_; }
  bool finished() const override { return false; }

 private:
  Time act_at_ = kNever;
  bool asked_ = false;
};

}  // namespace catfish::client
