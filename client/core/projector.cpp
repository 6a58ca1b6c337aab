#include "client/core/projector.hpp"

#include <algorithm>
#include <utility>

#include "client/core/result_hold.hpp"

namespace catfish::client {
namespace {

constexpr Duration kAskAgainAfter = std::chrono::seconds(1);
constexpr Duration kStalledAfter = std::chrono::seconds(15);

/// The next lower id, and after the lowest the highest, so that each match gets its turn.
MatchId next_to_watch(const LobbyPage& page, MatchId current) {
  MatchId older = 0;
  MatchId newest = 0;
  for (const Summary& match : page.matches) {
    if (match.id == current || match.lobby_group() != LobbyGroup::Running || match.locked ||
        match.rules.has_unknown_rule) {
      continue;
    }
    newest = std::max(newest, match.id);
    if (match.id < current) older = std::max(older, match.id);
  }
  return older != 0 ? older : newest;
}

}  // namespace

std::vector<Command> Projector::decide(const State& state, std::span<const Event> events,
                                       Time now) {
  for (const Event& event : events) note(event, state, now);
  wake_at_ = kNever;
  if (!std::exchange(asked_for_board_, true)) return {command::FollowBoard{}};
  if (state.status != Status::Online) return {};
  if (now < stay_until_) {
    wake_at_ = stay_until_;
    return {};
  }
  return state.server.features.has(Feature::Board) ? follow_board(state) : choose_alone(state, now);
}

void Projector::note(const Event& event, const State& state, Time now) {
  if (std::holds_alternative<event::Entered>(event) ||
      std::holds_alternative<event::Dealt>(event) || std::holds_alternative<event::Moved>(event)) {
    last_change_ = now;
    instead_ = 0;
  }
  if (std::holds_alternative<event::Ended>(event)) stay_until_ = now + kResultShownFor;
  if (std::holds_alternative<event::ErrorReported>(event) && !state.match) {
    stay_until_ = std::max(stay_until_, now + kAskAgainAfter);
  }
  if (const auto* listed = std::get_if<event::Listed>(&event); listed != nullptr && state.match) {
    instead_ = next_to_watch(listed->page, state.match->summary.id);
  }
}

std::vector<Command> Projector::follow_board(const State& state) const {
  if (!state.board) return {};
  const MatchId featured = state.board->featured_id;
  if (!state.match) {
    if (featured == 0) return {};
    return {command::Watch{featured}};
  }
  const Summary& shown = state.match->summary;
  if (featured != 0 && featured != shown.id) return {command::Leave{}, command::Watch{featured}};
  if (shown.phase != Phase::Playing) return {command::Leave{}};
  return {};
}

std::vector<Command> Projector::choose_alone(const State& state, Time now) {
  if (!state.match) return {command::Watch{}};
  if (state.match->summary.phase != Phase::Playing) return {command::Leave{}};
  if (instead_ != 0) return {command::Leave{}, command::Watch{std::exchange(instead_, 0)}};
  const bool stalled = now >= last_change_ + kStalledAfter;
  if (stalled) last_change_ = now;
  wake_at_ = last_change_ + kStalledAfter;
  // Id 0 would give the same match again.
  if (stalled) return {command::List{}};
  return {};
}

}  // namespace catfish::client
