#include "server/lobby/matchmaking.hpp"

#include <ranges>

namespace catfish::server {
namespace {

bool is_public(const RoomState& room, Features features) {
  return !room.terms.lock.is_locked() && features.allow(room.terms.game.rules);
}

template <typename Condition>
const RoomState* oldest_open_room(const Lobby& lobby, Features features, Condition holds) {
  for (const MatchId id : lobby.ids_in(LobbyGroup::Open)) {
    const RoomState* room = lobby.find_listed(id);
    if (holds(*room) && room->is_attended() && !room->terms.game.preset &&
        is_public(*room, features)) {
      return room;
    }
  }
  return nullptr;
}

const RoomState* room_with_a_ready_opponent(const Lobby& lobby, const RoomState& from,
                                            const Player& player) {
  return oldest_open_room(lobby, player.features, [&](const RoomState& room) {
    return (room.is_ready(Seat::First) || room.is_ready(Seat::Second)) && room.id != from.id &&
           room.match_id != player.anyone_but;
  });
}

}  // namespace

const RoomState* room_to_join(const Lobby& lobby, Features features,
                              const std::set<MatchId>& pass_over) {
  return oldest_open_room(
      lobby, features, [&](const RoomState& room) { return !pass_over.contains(room.match_id); });
}

const RoomState* room_to_watch(const Lobby& lobby, Features features) {
  for (const MatchId id : std::views::reverse(lobby.ids_in(LobbyGroup::Running))) {
    const RoomState* room = lobby.find_listed(id);
    if (is_public(*room, features)) return room;
  }
  return nullptr;
}

std::optional<PlayerMove> next_player_move(const Lobby& lobby, Time now) {
  std::optional<PlayerMove> kept_waiting;
  // The newest go first, so that whoever has waited longest keeps their room.
  for (const RoomId id : std::views::reverse(lobby.with_anyone_ready())) {
    const RoomState& room = *lobby.find(id);
    const Seat seat = room.is_ready(Seat::First) ? Seat::First : Seat::Second;
    const bool has_opponent = !room.free_seat();
    if (room.is_ready(other(seat)) || room.pause.is_on() ||
        (has_opponent && now - room.waiting_since < limits::kWaitForReadyBeforeMoving)) {
      continue;
    }
    const Player& player = *room.players[seat];
    if (const RoomState* to = room_with_a_ready_opponent(lobby, room, player)) {
      return PlayerMove{&room, seat, to};
    }
    if (!has_opponent) continue;
    if (kept_waiting && player.features.allow(kept_waiting->from->terms.game.rules)) {
      return kept_waiting;
    }
    kept_waiting = {&room, seat};
  }
  return std::nullopt;
}

}  // namespace catfish::server
