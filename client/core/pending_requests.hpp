#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "catfish/v1/protocol.pb.h"
#include "client/core/command.hpp"

namespace catfish::client {

/// The message from the server that completes a request.
enum class Completion : std::uint8_t {
  None,     ///< Nothing answers it, so it is sent and forgotten.
  Never,    ///< It stays in force, and is sent again over each new connection.
  Reply,    ///< The next list or record. The server replies in order.
  Done,     ///< HostDone. It is never sent twice, because the first may have been carried out.
  Entered,  ///< The first view of a match.
  Left,
  ShownReady,
  ShownWatching,
  ShownInArena,
  Move,
  Ending,
};

/// The one table of requests that the server has not answered yet.
class PendingRequests {
 public:
  /// Returns false if the command must not be sent, because one like it is still pending.
  bool add(const Command& command);

  /// Removes and returns the oldest request that waits for this answer.
  std::optional<Command> complete(Completion completion);
  /// Call it for each view. It completes a request to enter a match, unless an earlier Leave is
  /// pending: until that is answered, views belong to the old match.
  std::optional<Command> complete_entry();
  /// Removes and returns the request that the server refused.
  std::optional<Command> refuse(const v1::Refusal& refusal);

  /// Drops all but what stays in force.
  void forget_all();
  /// Drops the requests that make sense only in the match as it was last seen.
  void forget_match_requests();
  /// What to send over a new connection, in order.
  std::vector<Command> to_send_again(bool resumed) const;

  /// The oldest pending command of this kind, or null.
  template <typename Kind>
  const Kind* find() const {
    for (const Entry& entry : entries_) {
      if (const auto* command = std::get_if<Kind>(&entry.command)) return command;
    }
    return nullptr;
  }

 private:
  struct Entry {
    Command command;
    Completion completion = Completion::None;
    v1::ClientMessage::KindCase kind = v1::ClientMessage::KIND_NOT_SET;
  };

  std::optional<Command> take(std::vector<Entry>::iterator entry);

  std::vector<Entry> entries_;  ///< Oldest first.
};

}  // namespace catfish::client
