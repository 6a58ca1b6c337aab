// Losing the connection to a room, and coming back.

#include "server/room/step.hpp"

namespace catfish::server {
namespace {

void detach_spectator(Step& step, ConnectionId connection, bool was_replaced) {
  const TokenHash token = step.room.spectators.at(connection).token;
  remove_spectator(step, connection);
  step.emit(event::Detached{connection, token, step.room.queued(token) != nullptr, was_replaced});
}

void detach_player(Step& step, Player& player, bool was_replaced) {
  step.emit(event::Detached{*player.connection, player.token, true, was_replaced});
  player.connection.reset();
  player.away_since = step.now();
  player.ready = false;
  if (step.room.exchange) clear_ready(step);
  step.has_changed = true;
}

void resume_watching(Step& step, const Visitor& visitor) {
  const auto& spectators = step.room.spectators;
  const auto earlier = std::ranges::find_if(
      spectators, [&](const auto& entry) { return entry.second.token == visitor.token; });
  if (earlier != spectators.end()) detach_spectator(step, earlier->first, true);
  watch(step, visitor);
  return_to_queue(step, visitor);
}

}  // namespace

void disconnect(Step& step, const input::Disconnect& input) {
  RoomState& room = step.room;
  for (Player& one : room.queue) {
    if (one.connection == input.connection) one.is_expected = input.by_server;
  }
  const std::optional<Seat> seat = room.seat_of(input.connection);
  if (!seat) return detach_spectator(step, input.connection, false);
  detach_player(step, *room.players[*seat], false);
  if (!room.is_running()) return;
  Attendance& attendance = room.match->attendance[*seat];
  attendance.was_away = true;
  if (input.by_server) attendance.has_dropped_out = false;
  if (room.pause.has_kind()) return;
  attendance.has_dropped_out = !input.by_server;
  if (room.players_connected() == 0) begin_pause(step, Pause::Kind::Absence);
}

void resume(Step& step, const Visitor& visitor) {
  RoomState& room = step.room;
  const std::optional<Seat> seat = room.seat_of(visitor.token);
  if (!seat) return resume_watching(step, visitor);
  Player& player = *room.players[*seat];
  if (player.connection) detach_player(step, player, true);
  player.connect(visitor);
  rename(step, {visitor.token, visitor.person.name});
  step.emit(event::Entered{visitor.connection, visitor.token, true});
  step.has_changed = true;

  if (room.is_over()) room.waiting_since = step.now();
  if (!room.is_running()) return;
  Attendance& attendance = room.match->attendance[*seat];
  // A visit during a pause doesn't make up for dropping out. Being there when it ends does.
  if (!room.pause.has_kind()) attendance.has_dropped_out = false;
  attendance.has_reconnected = true;
  if (attendance.auto_play == AutoPlay::Absent) {
    attendance.auto_play = AutoPlay::Off;
    attendance.timeouts_in_a_row = 0;
  }
  // A client without the feature could never ask to go on.
  if (!player.features.has(Feature::Pause)) room.pause.wanted = {};
}

void restart_countdowns(Step& step) {
  RoomState& room = step.room;
  room.queue_moves_at = kNever;
  for (Player& one : room.queue) one.away_since = step.now();
  if (!room.queue.empty()) step.has_changed = true;
  if (room.is_over() && room.queue.empty()) return;
  room.waiting_since = step.now();
  for (Member& member : room.stood_up) member.away_since = step.now();
  for (const Seat seat : kSeats) {
    std::optional<Player>& player = room.players[seat];
    if (player && !player->connection) player->away_since = step.now();
  }
}

}  // namespace catfish::server
