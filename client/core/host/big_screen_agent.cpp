#include "client/core/host/big_screen_agent.hpp"

#include <algorithm>
#include <utility>

#include "client/core/timing.hpp"

namespace catfish::client {
namespace {

std::vector<Command> watch_featured_match(const State& state) {
  if (!state.board) return {};
  const MatchId featured = state.board->featured_id;
  if (!state.match) {
    if (featured == 0) return {};
    return {request::watch(featured)};
  }
  const Summary& shown = state.match->summary;
  if (featured != 0 && featured != shown.id) return {v1::Leave{}, request::watch(featured)};
  if (shown.phase != Phase::Playing) return {v1::Leave{}};
  return {};
}

}  // namespace

std::vector<Command> BigScreenAgent::decide(const State& state, std::span<const Event> events,
                                            Time now) {
  for (const Event& event : events) on_event(event, state, now);
  wake_at_ = kNever;
  if (!std::exchange(asked_for_board_, true))
    return {request::with(&v1::FollowBoard::set_on, true)};
  if (state.status != Status::Online) return {};
  if (now < stay_until_) {
    wake_at_ = stay_until_;
    return {};
  }
  return watch_featured_match(state);
}

void BigScreenAgent::on_event(const Event& event, const State& state, Time now) {
  if (std::holds_alternative<event::Ended>(event)) stay_until_ = now + timing::kResultShownFor;
  if (std::holds_alternative<event::ErrorReported>(event) && !state.match) {
    stay_until_ = std::max(stay_until_, now + timing::kAskAgainAfter);
  }
}

}  // namespace catfish::client
