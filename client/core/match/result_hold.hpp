#pragma once

#include <optional>
#include <vector>

#include "client/core/event.hpp"
#include "client/core/timing.hpp"

namespace catfish::client {

/// Stands between a session and a screen. After a match that we watch has ended, it holds back
/// whatever would replace that match, however quickly the players rematch or leave. All other
/// events pass at once, and so does all of a match that we play.
class ResultHold {
 public:
  struct Shown {
    State state;
    std::vector<Event> events;
  };

  /// Takes each of the session's updates, and gives what to show in its place.
  Shown pass(State state, std::vector<Event> events, Time now);
  /// Gives what was held back, once deadline() has come.
  std::optional<Shown> tick(Time now);
  /// Ends the hold at the next call, for when the user asks to go elsewhere.
  void release();
  Time deadline() const { return ended_ ? until_ : kNever; }

 private:
  void hold_back(Event event);

  State latest_;
  std::optional<MatchState> ended_;  ///< What stays on screen.
  Time until_ = kNever;
  std::vector<Event> held_;
};

}  // namespace catfish::client
