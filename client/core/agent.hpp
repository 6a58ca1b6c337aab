#pragma once

#include <optional>
#include <span>
#include <vector>

#include "client/core/event.hpp"

namespace catfish::client {

/// Gives commands in place of a person.
class Agent {
 public:
  virtual ~Agent() = default;

  /// Called after every change, with the events since the last call, and at deadline(). It may
  /// repeat a command: the session drops one that is still pending.
  virtual std::vector<Command> decide(const State& state, std::span<const Event> events,
                                      Time now) = 0;
  virtual Time deadline() const = 0;
  /// Whether it has nothing left to do.
  virtual bool finished() const = 0;
};

}  // namespace catfish::client
