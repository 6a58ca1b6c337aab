// The part of the session that takes a place in a match, follows it, and gives it up.

#include "client/core/decode.hpp"
#include "client/core/session.hpp"

namespace catfish::client {
namespace {

bool awaits_arena_deal(const MatchState& match) {
  return match.summary.arena != 0 && match.summary.phase == Phase::Waiting && match.view.seat;
}

/// Whether a Ready that we gave in `last` still holds after the server has moved us to `next`. It
/// does not for a player who was giving up their seat: their Ready only let the others go on.
bool carries_ready(const MatchState& last, const MatchState& next) {
  if (last.summary.id == next.summary.id) return false;
  if (last.summary.coming_game() != next.summary.coming_game()) return false;
  if (last.summary.phase == Phase::Waiting) return true;
  return last.seat_change && last.view.seat && !last.seat_change->leaving[*last.view.seat];
}

}  // namespace

std::optional<SeatCredentials> Session::credentials() const {
  if (!state_.match || !state_.match->holds_a_place()) return resume_;
  SeatCredentials credentials{.server_id = state_.server.id,
                              .server_name = state_.server.name,
                              .token = greeting_.token,
                              .name = greeting_.name,
                              .match_id = state_.match->summary.id,
                              .key = pinning_.pinned_key()};
  const std::optional<Seat> seat = state_.match->view.seat;
  if (!seat) return credentials;
  const auto& players = state_.match->summary.players;
  // A saved seat is looked for by the name that its player types, not by one that the host gave.
  if (players[*seat]->name != state_.server.status.our_name)
    credentials.name = players[*seat]->name;
  if (players[other(*seat)]) credentials.opponent = players[other(*seat)]->name;
  credentials.deal_secret = exchange_.revealed();
  return credentials;
}

void Session::on_back_online(bool resumed, Time now) {
  if (!resumed && is_in_a_match()) on_place_gone(now);
  if (!resumed) pending_.complete(Completion::Left);
  send_avatar_if_due(now);
  waits_to_leave_ =
      is_pending<v1::Leave>() && state_.match && state_.match->summary.phase != Phase::Playing;
  if (!waits_to_leave_) send_pending_again(resumed, now);
}

void Session::on_place_gone(Time now) {
  const std::optional<MatchState>& match = state_.match;
  if (!is_pending<v1::Leave>()) {
    // A player who was away on a result may have been put in the queue since.
    const bool took_turns = match && match->ending && match->view.seat && !match->queue.empty();
    if (queue_place_.is_held() || took_turns) {
      events_.emplace_back(event::QueueNews{event::QueueNews::Kind::PlaceLost, match->summary.id});
    } else if (!match || !(match->ending || awaits_arena_deal(*match))) {
      report({ErrorCode::MatchGone});
    }
  }
  // A saved secret doesn't tell whether its deal was made.
  if (!match) exchange_.on_left();
  on_left(now);
}

void Session::on_view(const v1::MatchView& view, Time now) {
  MatchState next = decode(view, state_.server, now);
  if (std::exchange(waits_to_leave_, false)) {
    if (next.view.seat && next.summary.phase == Phase::Playing) pending_.complete(Completion::Left);
    send_pending_again(true, now);
  }
  const bool ends_arena_match =
      next.ending && next.summary.arena != 0 && !(state_.match && state_.match->ending);
  if (ends_arena_match && next.view.seat && time_for_result_ > Duration::zero()) {
    result_shown_until_ = now + time_for_result_;
  }
  const bool gave_up = is_pending<v1::Resign>() || is_pending<v1::Leave>();
  const bool is_leaving_seat = is_giving_up_seat();
  // The ids tell us this even if the link was lost while the server moved us.
  const bool was_moved =
      exchange_.wants_deal() && state_.match && carries_ready(*state_.match, next);
  complete_by_view(next);
  DealExchange::Step step = exchange_.on_view(next);
  // A deal that our own Leave or StandUp cancelled was not withheld.
  if (is_leaving_seat && next.summary.phase != Phase::Playing) step.warning.reset();
  tracker_.on_view(std::move(next), exchange_, gave_up);
  if (const auto news = queue_place_.on_view(*state_.match)) events_.emplace_back(*news);
  resume_.reset();
  apply_deal_step(step, now);
  const std::optional<Command> entry = pending_.complete_entry();
  const bool joins_ready = entry && std::holds_alternative<command::JoinAndReady>(*entry);
  const bool asked = (joins_ready || was_moved) && state_.match->summary.phase == Phase::Waiting;
  if (asked && !step.warning) command(command::Ready{}, now);
  answer_arena_pairing(now);
}

void Session::complete_by_view(const MatchState& next) {
  const std::optional<MatchState>& last = state_.match;
  const bool same_match = last && last->summary.id == next.summary.id;
  const bool shown_ready = next.view.seat && next.summary.players[*next.view.seat]->ready;
  // The server refuses a Ready that arrives after a change of the game or the seats. It must not
  // stay pending, or it would block the next one.
  const bool changed = last && (!same_match || last->game_changes != next.game_changes);
  if (shown_ready || changed || next.summary.phase == Phase::Playing)
    pending_.complete(Completion::ShownReady);
  if (next.view.seat && next.summary.players[*next.view.seat]->avatar == greeting_.avatar)
    avatar_is_due_ = false;
  if (!next.view.seat) pending_.complete(Completion::ShownWatching);
  // A Play that was held in a pause is never laid if the match ends there.
  if (!same_match || last->view.moves != next.view.moves || next.ending)
    pending_.complete(Completion::Move);
  if (next.ending && !(same_match && last->ending)) pending_.complete(Completion::Ending);
}

/// The old match stays in the state until the view of the new one, which follows at once.
void Session::on_moved() {
  pending_.complete(Completion::ShownReady);
  tracker_.await_view();
}

void Session::on_removed() {
  pending_.forget_all();
  state_.arena.reset();
  state_.class_state.reset();
  exchange_.on_left();
  queue_place_ = {};
  if (is_in_a_match()) tracker_.on_left({});
  resume_.reset();
}

void Session::on_left(Time now, event::Left left) {
  const bool asked_to = is_giving_up_seat();
  pending_.complete(Completion::Left);
  pending_.forget_match_requests();
  resume_.reset();
  queue_place_ = {};
  const DealExchange::Step step = exchange_.on_left();
  // A deal that we left, or that the host openly closed, was not withheld.
  if (!asked_to && left.cause != event::Left::Cause::ClosedByHost) apply_deal_step(step, now);
  tracker_.on_left(left);
  send_avatar_if_due(now);
}

bool Session::is_giving_up_seat() const {
  return is_pending<v1::Leave>() || is_pending<v1::StandUp>();
}

bool Session::holds_unfinished_seat() const {
  return resume_ || queue_place_.is_held() ||
         (state_.match && state_.match->view.seat && !state_.match->ending);
}

void Session::send_avatar_if_due(Time now) {
  if (!avatar_is_due_ || state_.status != Status::Online) return;
  connection_.send(to_message(command::PickCat{*greeting_.avatar}), now);
}

void Session::play(command::Play card, Time now) {
  if (!tracker_.is_live() || !state_.match->is_my_turn() || !pending_.add(card)) return;
  v1::ClientMessage message = to_message(card);
  message.mutable_play()->set_move_number(state_.match->view.moves + 1);
  connection_.send_at_once(message, now);
}

void Session::apply_deal_step(const DealExchange::Step& step, Time now) {
  // A request that can't be sent now is made again after the next connection's first view.
  // We send nothing after a request to give up the seat. A Ready would then apply to our next seat,
  // and we would no longer have the secret of its commitment.
  if (step.request && tracker_.is_live() && !is_giving_up_seat() &&
      (!step.request->has_ready() || pending_.add(command::Ready{}))) {
    connection_.send(*step.request, now);
  }
  if (step.warning) report({*step.warning});
}

void Session::answer_arena_pairing(Time now) {
  if (!state_.match || !awaits_arena_deal(*state_.match)) return;
  // The server paired us before it heard that we are leaving.
  const auto* entry = pending_.find<v1::EnterArena>();
  if (entry != nullptr && !entry->on()) return request(v1::Leave{}, now);
  if (result_shown_until_ == kNever) command(command::Ready{}, now);
}

}  // namespace catfish::client
