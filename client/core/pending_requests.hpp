#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "catfish/v1/protocol.pb.h"
#include "client/core/command.hpp"

namespace catfish::client {

/// The commands that outlive a connection: those still unanswered, and following the lobby.
class PendingRequests {
 public:
  /// Returns false for a command that repeats one that is still open, and so must not be sent.
  bool add(const Command& command);
  /// What to send over a new connection.
  std::vector<Command> after_welcome(bool resumed);

  /// We are in a match. Returns whether we asked to be ready at once.
  bool entered();
  /// Returns whether we had asked to leave.
  bool left();
  /// The oldest question has its answer. Returns it, unless none was open.
  std::optional<Command> answered();
  void refused(const v1::Refusal& refusal);

 private:
  std::optional<Command> lobby_;
  std::optional<Command> entry_;
  std::deque<Command> questions_;
  bool leaving_ = false;
};

}  // namespace catfish::client
