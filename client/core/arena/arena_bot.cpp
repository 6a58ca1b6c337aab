#include "client/core/arena/arena_bot.hpp"

#include <utility>

namespace catfish::client {
namespace {

constexpr Duration kEnterAgainAfter = std::chrono::seconds(2);
// An ArenaView follows Welcome if there is an arena, but no message says that there is none.
constexpr Duration kGoneAfter = std::chrono::seconds(5);

bool is_refused_for_a_rule(const Event& event) {
  const auto* reported = std::get_if<event::ErrorReported>(&event);
  return reported != nullptr && reported->error.code == ErrorCode::NeedsFeature;
}

}  // namespace

std::vector<Command> ArenaBot::decide(const State& state, std::span<const Event> events, Time now) {
  for (const Event& event : events) {
    if (is_refused_for_a_rule(event)) finished_ = true;
    if (!std::holds_alternative<event::Said>(event)) turn_began_at_ = now;
  }
  const bool is_online = state.status == Status::Online;
  if (!std::exchange(was_online_, is_online) || state.arena) last_seen_at_ = now;
  if (arena_ == 0 && state.arena && !state.arena->over) arena_ = state.arena->number;
  if (state.arena && state.arena->has_us_in()) has_entered_ = true;
  if (state.status == Status::Failed) finished_ = true;
  wake_at_ = kNever;
  if (finished_ || !is_online) return {};
  if (!state.match) return wait_for_a_match(state, now);
  if (state.match->ending && has_ended(state)) return {v1::Leave{}};
  return play(*state.match, now);
}

std::vector<Command> ArenaBot::play(const MatchState& match, Time now) {
  if (!match.is_my_turn() || match.summary.host_pause) return {};
  if (now < turn_began_at_ + delay_) {
    wake_at_ = turn_began_at_ + delay_;
    return {};
  }
  return {command::Play{choose_card(level_, match.view, match.summary.rules, match.summary.id)}};
}

std::vector<Command> ArenaBot::wait_for_a_match(const State& state, Time now) {
  const bool is_gone = arena_ != 0 && !state.arena;
  const bool was_taken_out = has_entered_ && state.arena && state.arena->taken_out;
  finished_ = has_ended(state) || was_taken_out || (is_gone && now >= last_seen_at_ + kGoneAfter);
  if (finished_) return {};
  if (is_gone) wake_at_ = last_seen_at_ + kGoneAfter;
  const bool is_open = state.arena && !state.arena->over && !state.arena->has_us_in();
  if (!is_open) return {};
  const bool is_due = now >= ask_at_;
  if (is_due) ask_at_ = now + kEnterAgainAfter;
  wake_at_ = ask_at_;
  if (is_due) return {request::with(&v1::EnterArena::set_on, true)};
  return {};
}

bool ArenaBot::has_ended(const State& state) const {
  return arena_ != 0 && state.arena && (state.arena->over || state.arena->number != arena_);
}

}  // namespace catfish::client
