// What happens to a room as time passes. Each timer follows from the room's state, so none has to
// be set or cancelled.

#include "server/room/step.hpp"

namespace catfish::server {
namespace {

constexpr Time kAtOnce = Time::min();

struct Timer {
  Time due_at = kNever;
  void (*fire)(Step&) = nullptr;

  /// Of two that are due together, the one that was considered first wins.
  void consider(Time time, void (*its_fire)(Step&)) {
    if (time < due_at) *this = {time, its_fire};
  }
};

Time after_waiting(const RoomState& room, std::optional<Duration> length) {
  return length ? room.waiting_since + *length : kNever;
}

Time grace_ends_at(const RoomState& room, const Member& member) {
  return member.connection ? kNever : member.away_since + room.terms.grace;
}

/// A player whose connection broke during the wait is not blamed.
bool has_held_up_deal(const RoomState& room, Seat seat) {
  if (room.exchange) return room.exchange->lacks_secret(seat);
  const Player& player = *room.players[seat];
  return !player.ready && player.connection && player.away_since < room.waiting_since;
}

void give_up_deal(Step& step) {
  const RoomState& room = step.room;
  if (!room.terms.time_to_get_ready) return clear_ready(step);
  for (const Seat seat : kSeats) {
    if (!has_held_up_deal(room, seat)) continue;
    step.emit(event::FailedToPlay{room.players[seat]->token, v1::TAKEN_OUT_NOT_READY});
  }
  close(step);
}

void end_grace(Step& step) {
  const RoomState& room = step.room;
  const bool is_first = room.grace_ends_at(Seat::First) <= room.grace_ends_at(Seat::Second);
  const Seat seat = is_first ? Seat::First : Seat::Second;
  room.is_running() ? end_early(step, EarlyEnd::GraceEnded, seat) : dismiss_player(step, seat);
}

void end_grace_of_those_who_stood_up(Step& step) {
  std::erase_if(step.room.stood_up, [&](const Member& member) {
    return grace_ends_at(step.room, member) <= step.now();
  });
  step.has_changed = true;
}

/// An absent player keeps their place, and sees the result when they are back.
void stop_showing_result(Step& step) {
  dismiss_spectators(step);
  for (const Seat seat : kSeats) {
    if (step.room.players[seat]->connection) dismiss_player(step, seat);
  }
}

void archive(Step& step) {
  dismiss_spectators(step);
  step.emit(event::Closed{.is_archived = true});
  step.is_closed = true;
}

/// Spectators stay for as long as a player may come back for a rematch.
Time archived_at(const RoomState& room) {
  if (room.players_connected() > 0 || !room.queue.empty()) return kNever;
  Time time = kAtOnce;
  for (const Seat seat : kSeats) {
    if (room.spectators.empty() || !room.players[seat]->holds_seat()) continue;
    time = std::max(time, grace_ends_at(room, *room.players[seat]));
  }
  return time;
}

void consider_running(const RoomState& room, Timer& next) {
  const Pause& pause = room.pause;
  if (pause.held_choice && !pause.holds_plays()) next.consider(kAtOnce, lay_held_card);
  if (!pause.has_kind()) return next.consider(lays_card_at(room), lay_card_for_player);
  next.consider(after_waiting(room, room.terms.pause_ends_after), end_pause);
  if (room.terms.pause_ends_after || (!pause.is_agreed() && room.is_attended())) return;
  next.consider(pause.expires_at, [](Step& step) { end_early(step, EarlyEnd::PauseExpired); });
}

/// With no player left there is nothing to wait for, so the room is not kept for long.
Time place_ends_at(const RoomState& room, const Player& queued) {
  if (queued.connection || room.players_remaining() == 0) return grace_ends_at(room, queued);
  return queued.away_since + limits::kQueuePlaceKeptFor;
}

Time expected_until(const Player& queued) {
  return queued.is_expected ? queued.away_since + limits::kTimeToReturnToTheQueue : kNever;
}

void stop_waiting_for_the_absent(Step& step) {
  for (Player& one : step.room.queue) {
    if (expected_until(one) <= step.now()) one.is_expected = false;
  }
  drop_from_queue(step,
                  [&](const Player& one) { return place_ends_at(step.room, one) <= step.now(); });
  step.has_changed = true;
}

/// If the seats of a finished match don't change by themselves, an absent player keeps theirs from
/// the queue for no longer than in a waiting match.
Time yields_to_queue_at(const RoomState& room, Seat seat) {
  const Player& player = *room.players[seat];
  if (!player.holds_seat() || player.connection) return kNever;
  return std::max(player.away_since, room.waiting_since) + room.terms.grace;
}

void yield_to_queue(Step& step) {
  for (const Seat seat : kSeats) {
    if (yields_to_queue_at(step.room, seat) <= step.now()) dismiss_player(step, seat);
  }
}

void consider_queue(const RoomState& room, Timer& next) {
  for (const Player& one : room.queue) {
    next.consider(std::min(expected_until(one), place_ends_at(room, one)),
                  stop_waiting_for_the_absent);
  }
  if (room.is_running() || room.people_waiting() == 0 || room.expects_someone_back()) return;
  next.consider(room.queue_moves_at, move_queue);
  if (room.is_waiting()) return;
  if (room.queue_moves_at == kNever) {
    for (const Seat seat : kSeats) next.consider(yields_to_queue_at(room, seat), yield_to_queue);
    return;
  }
  // This is a step of its own, so that a result is always recorded and shown before it.
  const auto is_done = [&](Seat seat) { return room.players[seat]->left || room.is_ready(seat); };
  if (std::ranges::all_of(kSeats, is_done)) next.consider(kAtOnce, move_queue);
}

Timer next_timer(const RoomState& room) {
  Timer next;
  next.consider(room.recount_at, [](Step& step) { step.has_changed = true; });
  if (room.exchange) next.consider(room.exchange->expires_at, give_up_deal);
  if (!room.queue.empty() && !room.pause.by_host) consider_queue(room, next);
  if (room.is_over()) {
    next.consider(archived_at(room), archive);
    if (room.players_connected() > 0 || !room.spectators.empty()) {
      next.consider(after_waiting(room, room.terms.result_shown_for), stop_showing_result);
    }
    return next;
  }
  if (room.arena_is_over && room.is_waiting() && !room.exchange) {
    next.consider(kAtOnce, [](Step& step) { close(step); });
  }
  if (room.pause.by_host) return next;
  for (const Seat seat : kSeats) next.consider(room.grace_ends_at(seat), end_grace);
  for (const Member& member : room.stood_up) {
    next.consider(grace_ends_at(room, member), end_grace_of_those_who_stood_up);
  }
  if (room.is_running()) {
    consider_running(room, next);
  } else if (!room.exchange) {
    next.consider(after_waiting(room, room.terms.time_to_get_ready), give_up_deal);
  }
  return next;
}

}  // namespace

Time next_deadline(const RoomState& room) {
  return next_timer(room).due_at;
}

void run_due_timer(Step& step) {
  const Timer next = next_timer(step.room);
  if (next.due_at <= step.now()) next.fire(step);
}

}  // namespace catfish::server
