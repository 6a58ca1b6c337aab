#pragma once

#include <algorithm>

#include "client/core/command.hpp"
#include "common/wire/features.hpp"

namespace catfish::client {

/// Says when a history or standings that were asked for with `follow` may be out of date.
class ResultsFeed {
 public:
  void on_sent(const Command& command, Features server, Time now) {
    const auto* history = std::get_if<command::ListHistory>(&command);
    const auto* standings = std::get_if<command::ListStandings>(&command);
    const bool asks =
        (history != nullptr && history->follow) || (standings != nullptr && standings->follow);
    if (!asks) return;
    follows_ = true;
    // An older server doesn't tell us, so we look again now and then.
    if (!server.has(Feature::LiveResults)) stale_at_ = std::min(stale_at_, now + kLookAgainAfter);
  }
  /// The server has said so, or has a new connection that knows nothing of the last.
  void mark_stale(Time now) {
    if (follows_) stale_at_ = now;
  }

  /// True once for each time that they were asked for.
  bool take_change(Time now) {
    if (now < stale_at_) return false;
    *this = {};
    return true;
  }
  Time deadline() const { return stale_at_; }

 private:
  static constexpr Duration kLookAgainAfter = std::chrono::seconds(10);

  bool follows_ = false;
  Time stale_at_ = kNever;
};

}  // namespace catfish::client
