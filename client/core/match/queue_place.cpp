#include "client/core/match/queue_place.hpp"

#include <utility>

namespace catfish::client {

std::optional<event::QueueNews> QueuePlace::on_view(const MatchState& match) {
  using enum event::QueueNews::Kind;
  const Place before = std::exchange(place_, place_in(match));
  if (place_ == before) return std::nullopt;
  const bool gave_it_up = std::exchange(gave_it_up_, false);
  const MatchId id = match.summary.id;
  if (place_ == Place::Seated) return event::QueueNews{OurTurn, id};
  if (place_ == Place::PassedOver) return event::QueueNews{PassedOver, id};
  if (place_ == Place::Waiting || match.view.seat || gave_it_up) return std::nullopt;
  return event::QueueNews{PlaceLost, id};
}

void QueuePlace::on_sent(const Command& request) {
  if (const auto* join = std::get_if<v1::JoinQueue>(&request)) gave_it_up_ = !join->on();
  if (std::holds_alternative<v1::StandUp>(request)) gave_it_up_ = true;
}

QueuePlace::Place QueuePlace::place_in(const MatchState& match) const {
  if (const QueueEntry* ours = match.our_queue_entry()) {
    return ours->passed_over ? Place::PassedOver : Place::Waiting;
  }
  const bool must_get_ready = match.view.seat && match.summary.phase == Phase::Waiting &&
                              !match.summary.players[*match.view.seat]->ready;
  return is_held() && must_get_ready ? Place::Seated : Place::None;
}

}  // namespace catfish::client
