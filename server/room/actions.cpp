#include "server/room/actions.hpp"

#include "server/room/queue.hpp"

namespace catfish::server {
namespace {

bool is_offered_in_play(const RoomState& room, Seat seat, v1::Action action) {
  const Pause& pause = room.pause;
  const Player& opponent = *room.players[other(seat)];
  const Attendance& theirs = room.match->attendance[other(seat)];
  const bool can_pause =
      !room.terms.is_single_match && !pause.holds_plays() && theirs.auto_play != AutoPlay::Absent;
  switch (action) {
    case v1::ACTION_RESIGN: return true;
    case v1::ACTION_ASK_FOR_PAUSE:
      return can_pause && !pause.has_kind() && pause.wanted == BySeat<bool>() &&
             opponent.features.has(Feature::Pause);
    case v1::ACTION_ANSWER_PAUSE: return can_pause && pause.wanted[other(seat)];
    case v1::ACTION_WITHDRAW_PAUSE: return !pause.is_on() && pause.wanted[seat];
    case v1::ACTION_STOP_WAITING: return pause.has_kind() && !pause.by_host;
    case v1::ACTION_KEEP_WAITING: return can_pause && !pause.has_kind() && !opponent.is_present();
    case v1::ACTION_NUDGE:
      // Otherwise a player could stall for ever, by coming back only for a moment at a time.
      return !pause.is_on() && theirs.auto_play == AutoPlay::Off &&
             (opponent.connection || theirs.has_reconnected);
    default: return false;
  }
}

bool is_offered_for_a_claim(const RoomState& room, ConnectionId connection, v1::Action action) {
  const Claim* claim = room.has_current_claim() ? room.claim.get() : nullptr;
  const bool is_open = claim != nullptr && !claim->is_declined;
  const bool is_theirs = claim != nullptr && claim->claimant.connection == connection;
  const auto found = room.spectators.find(connection);
  const Spectator* spectator = found == room.spectators.end() ? nullptr : &found->second;
  if (action == v1::ACTION_CLAIM_SEAT) {
    return spectator != nullptr && !is_open && !is_theirs &&
           room.seat_to_claim(spectator->person.name);
  }
  if (action == v1::ACTION_WITHDRAW_CLAIM) return is_open && is_theirs;
  if (!is_open || is_theirs) return false;
  const std::optional<ConnectionId> opponent = room.players[other(claim->seat)]->connection;
  return opponent ? opponent == connection : spectator != nullptr && spectator->is_host;
}

bool is_offered_for_the_queue(const RoomState& room, ConnectionId connection, v1::Action action) {
  const auto found = room.spectators.find(connection);
  if (found == room.spectators.end() || !found->second.features.has(Feature::Queue)) return false;
  const Spectator& spectator = found->second;
  if (room.queued(spectator.token) != nullptr) return action == v1::ACTION_LEAVE_QUEUE;
  return action == v1::ACTION_JOIN_QUEUE && !room.has_seat_for_anyone() &&
         may_join_queue(room, spectator.person);
}

}  // namespace

bool takes_ready(const RoomState& room) {
  return room.awaits_deal() || !seats_to_change(room).empty();
}

bool is_offered(const RoomState& room, ConnectionId connection, v1::Action action) {
  if (action >= v1::ACTION_JOIN_QUEUE) return is_offered_for_the_queue(room, connection, action);
  if (action >= v1::ACTION_CLAIM_SEAT) return is_offered_for_a_claim(room, connection, action);
  const std::optional<Seat> seat = room.seat_of(connection);
  if (room.is_running()) return seat && is_offered_in_play(room, *seat, action);
  switch (action) {
    case v1::ACTION_READY: return seat && takes_ready(room) && !room.is_ready(*seat);
    case v1::ACTION_CHANGE_GAME:
      return room.awaits_deal() && room.is_owned_by(connection) && room.all_are_present() &&
             !room.exchange && room.all_have(Features().with(Feature::ChangeGame));
    case v1::ACTION_FREE_SEAT:
      return room.is_waiting() && room.is_owned_by(connection) &&
             std::ranges::any_of(kSeats,
                                 [&](Seat one) { return can_be_freed(room, connection, one); });
    case v1::ACTION_CALL_CAT: return seat && room.open_seat();
    case v1::ACTION_STAND_UP: return seat && room.is_waiting() && !room.terms.is_single_match;
    case v1::ACTION_SIT_DOWN: return !seat && room.has_seat_for_anyone();
    default: return false;
  }
}

bool is_shown_the_claim(const RoomState& room, ConnectionId connection) {
  return room.has_current_claim() && (room.claim->claimant.connection == connection ||
                                      is_offered(room, connection, v1::ACTION_ANSWER_CLAIM));
}

bool can_be_freed(const RoomState& room, ConnectionId owner, Seat seat) {
  const std::optional<Player>& player = room.players[seat];
  // Otherwise an owner who has just lost could send the next person away, and sit down again.
  if (!player || (player->from_queue && room.people_waiting() > 0)) return false;
  return player->connection != owner && !room.is_ready(seat);
}

}  // namespace catfish::server
