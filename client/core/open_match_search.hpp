#pragma once

#include <optional>
#include <vector>

#include "client/core/command.hpp"
#include "client/core/state.hpp"

namespace catfish::client {

/// Follows a Join with id 0 until the deal, and says when to give up on an opponent who never gets
/// ready.
class OpenMatchSearch {
 public:
  /// `entry` is the request that brought us into a match.
  void on_entered(const Command& entry);
  void on_view(const MatchState& match, Time now);
  /// The search waits until it gets a view again.
  void suspend() { give_up_at_ = kNever; }
  void end() { *this = {}; }

  Time deadline() const { return give_up_at_; }
  /// At the deadline: the request for another match.
  command::Join try_another(MatchId current);

 private:
  std::optional<std::vector<MatchId>> passed_over_;  ///< None if we are not searching.
  Time give_up_at_ = kNever;
};

}  // namespace catfish::client
