#include "client/core/match/bot.hpp"

#include <algorithm>
#include <utility>

namespace catfish::client {
namespace {

/// Wants a pause exactly when the opponent does. A yes that arrives after they have withdrawn
/// counts as our own request, so this withdraws it too.
std::optional<Command> answer_about_pause(const MatchState& match) {
  if (match.offers(Action::AnswerPause)) return request::pause(true);
  if (match.offers(Action::WithdrawPause)) return request::pause(false);
  return std::nullopt;
}

}  // namespace

std::vector<Command> Bot::decide(const State& state, std::span<const Event> events, Time now) {
  for (const Event& event : events) on_event(event);
  if (state.status == Status::Failed || (is_leaving_ && !state.match)) finished_ = true;
  if (finished_ || state.status != Status::Online) {
    move_at_ = kNever;
    return {};
  }
  const std::optional<Command> command = !state.match              ? enter()
                                         : !state.match->view.seat ? wait_for_a_seat(*state.match)
                                         : state.match->summary.phase == Phase::Playing
                                             ? take_turn(*state.match, now)
                                             : between_games(*state.match);
  return command ? std::vector{*command} : std::vector<Command>{};
}

void Bot::on_event(const Event& event) {
  if (const auto* reported = std::get_if<event::ErrorReported>(&event)) {
    is_leaving_ = is_leaving_ || !is_about_a_file(reported->error.code);
    return;
  }
  if (std::holds_alternative<event::Said>(event)) return;
  move_at_ = kNever;
  if (const auto* ended = std::get_if<event::Ended>(&event);
      ended != nullptr && ended->match.view.seat) {
    is_leaving_ = is_leaving_ || ++played_ >= plan_.matches;
  }
  if (const auto* left = std::get_if<event::Left>(&event)) {
    is_leaving_ = is_leaving_ || left->cause == event::Left::Cause::ClosedByHost;
    plan_.match_id = 0;
  }
}

Command Bot::enter() const {
  if (plan_.rules) return request::create({.rules = *plan_.rules}, plan_.password);
  return request::join(plan_.match_id, plan_.password);
}

std::optional<Command> Bot::take_turn(const MatchState& match, Time now) {
  std::optional<Command> answer = answer_about_pause(match);
  if (answer || match.summary.agreed_pause || match.summary.host_pause || !match.is_my_turn()) {
    move_at_ = kNever;
    return answer;
  }
  move_at_ = std::min(move_at_, now + plan_.delay);
  if (now < move_at_) return std::nullopt;
  move_at_ = kNever;
  return command::Play{choose_card(plan_.level, match.view, match.summary.rules, match.summary.id)};
}

std::optional<Command> Bot::wait_for_a_seat(const MatchState& match) const {
  if (!is_leaving_ && match.our_queue_entry() != nullptr) return std::nullopt;
  if (is_leaving_ || !match.offers(Action::JoinQueue)) return v1::Leave{};
  return request::with(&v1::JoinQueue::set_on, true);
}

std::optional<Command> Bot::between_games(const MatchState& match) const {
  const std::optional<Player>& opponent = match.summary.players[other(*match.view.seat)];
  const bool alone = match.ending && !match.seat_change && (opponent->left || !opponent->connected);
  if (is_leaving_ || alone) return v1::Leave{};
  return command::Ready{};
}

}  // namespace catfish::client
