// How a pause begins and ends.

#include "server/base/refused.hpp"
#include "server/room/step.hpp"

namespace catfish::server {
namespace {

/// It takes back or declines a request, and stops any wait but the host's.
void refuse_pause(Step& step) {
  Pause& pause = step.room.pause;
  if (std::exchange(pause.wanted, {}) != BySeat<bool>()) step.has_changed = true;
  if (pause.has_kind()) end_pause(step);
}

void restart_clocks(Step& step) {
  if (step.room.is_running()) step.room.match->turn_began_at = step.now();
  restart_countdowns(step);
  step.has_changed = true;
}

}  // namespace

void ask_for_pause(Step& step, ConnectionId connection, bool on) {
  RoomState& room = step.room;
  const Seat seat = playing_seat(room, connection);
  if (!on) return refuse_pause(step);
  require_state(!room.terms.is_single_match, "this match can't be paused");
  const Player& opponent = *room.players[other(seat)];
  if (!room.players[seat]->features.has(Feature::Pause) || !opponent.features.has(Feature::Pause)) {
    throw Refused(v1::Refusal::CODE_NEEDS_FEATURE, "both players need the feature pause");
  }
  if (std::exchange(room.pause.wanted[seat], true)) return;
  step.has_changed = true;
  if (opponent.is_computer()) room.pause.wanted[other(seat)] = true;
  if (!room.pause.is_wanted_by_both() || room.pause.is_agreed()) return;
  begin_pause(step, Pause::Kind::Agreed);
  for (const Seat one : kSeats) room.match->attendance[one].has_dropped_out = false;
}

void keep_waiting(Step& step, ConnectionId connection) {
  const RoomState& room = step.room;
  const Seat opponent = other(playing_seat(room, connection));
  require_state(!room.terms.is_single_match, "this match can't be paused");
  require_state(!room.all_are_present(), "your opponent is here");
  // Otherwise a player who is losing to the stand-in could wait until the match is called off.
  require_state(room.match->attendance[opponent].auto_play != AutoPlay::Absent,
                "the server is laying your opponent's cards");
  if (!room.pause.has_kind()) begin_pause(step, Pause::Kind::Absence);
}

void set_host_pause(Step& step, bool on) {
  RoomState& room = step.room;
  if (std::exchange(room.pause.by_host, on) == on) return;
  restart_clocks(step);
}

void begin_pause(Step& step, Pause::Kind kind) {
  Pause& pause = step.room.pause;
  pause.kind = kind;
  pause.since = step.date();
  pause.expires_at = step.now() + limits::kLongestPause;
  step.room.waiting_since = step.now();
  step.has_changed = true;
}

void end_pause(Step& step) {
  Pause& pause = step.room.pause;
  // A request that has had no answer outlasts a pause that came from being away.
  if (pause.is_agreed()) pause.wanted = {};
  pause.kind = Pause::Kind::None;
  for (const Seat seat : kSeats) {
    if (step.room.players[seat]->connection)
      step.room.match->attendance[seat].has_dropped_out = false;
  }
  restart_clocks(step);
}

void end_pause_if_all_are_back(Step& step) {
  const RoomState& room = step.room;
  if (!room.pause.has_kind() || room.pause.is_wanted_by_both()) return;
  const auto can_play = [&](Seat seat) {
    return room.players[seat]->is_present() ||
           room.match->attendance[seat].auto_play == AutoPlay::Absent;
  };
  if (room.players_connected() > 0 && std::ranges::all_of(kSeats, can_play)) end_pause(step);
}

}  // namespace catfish::server
