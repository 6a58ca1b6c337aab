#pragma once

#include <optional>
#include <vector>

#include "client/core/event.hpp"
#include "client/core/match/deal_exchange.hpp"
#include "client/core/match/observed_play.hpp"

namespace catfish::client {

/// Keeps State::match in step with the server's views and moves, and emits the events.
class MatchTracker {
 public:
  MatchTracker(std::optional<MatchState>& match, std::vector<Event>& events)
      : match_(&match), events_(&events) {}

  /// `exchange` has seen this view already. `gave_up` is whether we have asked to resign or leave.
  void on_view(MatchState next, const DealExchange& exchange, bool gave_up);
  /// Throws wire::Invalid for a move that can't follow from the view.
  void on_move(const Move& move, Time now);
  void on_left(event::Left left);
  /// The link was lost, or the server is moving us. Nothing is played until the next view.
  void await_view() { live_ = false; }

  /// Whether the view is current.
  bool is_live() const { return live_; }

 private:
  void conclude(MatchState& next, const DealExchange& exchange, bool gave_up) const;
  bool contradicts_us(const MatchState& next, bool gave_up) const;

  std::optional<MatchState>* match_;
  std::vector<Event>* events_;
  ObservedPlay observed_;
  bool live_ = false;
};

}  // namespace catfish::client
