#pragma once

#include <optional>
#include <vector>

#include "client/core/event.hpp"

namespace catfish::client {

/// Stands between a session and a screen, and holds back whatever would replace a result:
/// - for a spectator, for a few seconds, however quickly the players rematch or leave;
/// - for a player in the arena, for as long, unless their next match is dealt;
/// - for a player whose opponent's seat was taken by someone else, until release(), unless they
///   asked for the next game or saw the countdown to it run out.
/// All other events pass at once.
class ResultHold {
 public:
  struct Shown {
    State state;
    std::vector<Event> events;
  };

  /// Takes each of the session's updates, and returns what the screen should show.
  Shown pass(State state, std::vector<Event> events, Time now);
  /// Gives what was held back, once deadline() has come.
  std::optional<Shown> tick(Time now);
  /// Ends the hold at the next call, for when the user asks to go elsewhere.
  void release();
  Time deadline() const { return ended_ ? until_ : kNever; }

  /// The match that waits behind the result, or null.
  const MatchState* next_match() const {
    return !held_.empty() && latest_.match ? &*latest_.match : nullptr;
  }

 private:
  void hold_if_needed(const MatchState& finished, Time now);
  void hold_back(Event event);

  State latest_;
  std::optional<MatchState> ended_;  ///< What stays on screen.
  Time until_ = kNever;
  std::vector<Event> held_;
};

}  // namespace catfish::client
