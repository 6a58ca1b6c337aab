#include "server/room/room.hpp"

#include "common/game/overloaded.hpp"
#include "common/wire/convert.hpp"
#include "server/base/refused.hpp"
#include "server/room/step.hpp"

namespace catfish::server {
namespace {

void resign(Step& step, ConnectionId connection, const v1::Resign& request) {
  const Seat seat = playing_seat(step.room, connection);
  require_state(!request.only_if_paused(), "a player can't call a match off");
  end_early(step, EarlyEnd::GaveUp, seat);
}

void handle_request(Step& step, ConnectionId from, const v1::ClientMessage& request) {
  using Request = v1::ClientMessage;
  switch (request.kind_case()) {
    case Request::kPlay: return play(step, from, request.play());
    case Request::kReady: return ready(step, from, request.ready());
    case Request::kRevealSecret: return reveal_secret(step, from, request.reveal_secret());
    case Request::kResign: return resign(step, from, request.resign());
    case Request::kLeave: return leave(step, from);
    case Request::kStandUp: return stand_up(step, from);
    case Request::kNudge: return nudge(step, from);
    case Request::kFreeSeat: return free_seat(step, from, request.free_seat());
    case Request::kChangeGame: return change_game(step, from, request.change_game());
    case Request::kPause: return ask_for_pause(step, from, request.pause().on());
    case Request::kKeepWaiting: return keep_waiting(step, from);
    case Request::kClaimSeat: return withdraw_claim(step, from);
    case Request::kAnswerClaim: return answer_claim(step, from, request.answer_claim());
    case Request::kCallCat: return call_computer_player(step, from, request.call_cat());
    case Request::kJoinQueue: return leave_queue(step, from);
    case Request::kPickCat:
      return pick_avatar(step, from, wire::read(request.pick_cat().coat()).value());
    case Request::kSay:
      if (step.room.seat_of(from) || step.room.spectators_chat.take(step.now())) return;
      throw Refused(v1::Refusal::CODE_CHAT_TOO_FAST, "wait a moment before you say more");
    default: throw Refused(v1::Refusal::CODE_UNKNOWN_REQUEST, "a room does not take that request");
  }
}

void follow(Step& step, const input::Conditions& conditions) {
  set_host_pause(step, conditions.host_pause);
  if (conditions.arena_is_over && !step.room.arena_is_over) {
    step.room.arena_is_over = true;
    step.has_changed = true;
  }
}

/// A finished match stays in memory only for its queue, and is archived without it.
void evict(Step& step) {
  drop_from_queue(step, [](const Player& one) { return !one.connection; });
  if (step.room.is_running()) end_early(step, EarlyEnd::Evicted);
  if (step.room.is_waiting()) close(step);
}

void handle(Step& step, const RoomInput& any_input) {
  std::visit(
      Overloaded{
          [&](const input::Request& it) { handle_request(step, it.connection, *it.message); },
          [&](const input::Sit& it) { sit(step, it.visitor, it.anyone_but); },
          [&](const input::SitTogether& it) {
            for (const Seat seat : kSeats) sit(step, *it.visitors[seat]);
          },
          [&](const input::Watch& it) { watch(step, it.visitor); },
          [&](const input::Resume& it) { resume(step, it.visitor); },
          [&](const input::Claim& it) { claim_seat(step, it.visitor); },
          [&](const input::JoinQueue& it) { join_queue(step, it.visitor); },
          [&](const input::Disconnect& it) { disconnect(step, it); },
          [&](const input::MoveOut& it) { dismiss_player(step, it.seat, LeftBecause::Moved); },
          [&](const input::Remove& it) { remove(step, it.token); },
          [&](const input::Rename& it) { rename(step, it); },
          [&](input::CloseByHost) {
            if (step.room.is_running()) end_early(step, EarlyEnd::ClosedByHost);
            close(step, LeftBecause::ClosedByHost);
          },
          [&](input::Evict) { evict(step); },
          [&](const input::Conditions& it) { follow(step, it); },
          [&](input::RestartCountdowns) { restart_countdowns(step); },
          [&](input::Tick) { run_due_timer(step); },
      },
      any_input);
}

bool has_no_use(const RoomState& room) {
  if (room.players_remaining() == 0 && room.stood_up.empty() && room.queue.empty()) return true;
  return room.terms.is_single_match && room.free_seat();
}

/// What follows from any change, so that no handler has to remember it.
void conclude(Step& step) {
  if (!step.is_closed && step.has_changed && has_no_use(step.room)) close(step);
  if (step.is_closed || !step.has_changed) return;
  if (!step.room.has_current_claim()) step.room.claim.reset();
  end_pause_if_all_are_back(step);
  follow_queue(step);
  deal_if_ready(step);
  step.room.recount_at = kNever;
  step.emit(event::Changed{});
  // A client checks an offer against its latest view, so the view must come first.
  if (step.has_offered_deal) step.emit(event::DealOffered{});
}

}  // namespace

RoomEvents Room::apply(const RoomInput& input, const RoomContext& context) {
  Step step{state_, context};
  handle(step, input);
  conclude(step);
  return std::move(step.events);
}

Time Room::deadline() const {
  return next_deadline(state_);
}

}  // namespace catfish::server
