#pragma once

#include <optional>
#include <vector>

#include "client/core/deal_exchange.hpp"
#include "client/core/event.hpp"
#include "client/core/observed_play.hpp"

namespace catfish::client {

/// Keeps State::match in step with the server's views and moves, and tells what happened.
class MatchTracker {
 public:
  MatchTracker(std::optional<MatchState>& match, std::vector<Event>& events)
      : match_(&match), events_(&events) {}

  /// `dealing` has seen this view already.
  void on_view(MatchState next, const DealExchange& exchange);
  /// Throws wire::Invalid for a move that can't follow from the view.
  void on_move(const Move& move, Time now);
  void on_left();
  void on_new_connection();
  void note_giving_up() { gave_up_ = true; }

  /// Whether the view came over this connection.
  bool is_live() const { return live_; }
  /// The number of our move, if it is our turn and we have not sent it yet.
  std::optional<std::uint32_t> claim_move();

 private:
  void conclude(MatchState& next, const DealExchange& exchange) const;
  bool contradicts_us(const MatchState& next) const;

  std::optional<MatchState>* match_;
  std::vector<Event>* events_;
  ObservedPlay observed_;
  std::uint32_t sent_move_ = 0;
  bool live_ = false;
  bool gave_up_ = false;
};

}  // namespace catfish::client
