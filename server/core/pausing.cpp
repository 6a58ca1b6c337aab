#include "server/core/pausing.hpp"

#include "server/core/playing.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

bool both_want_pause(const Match& match) {
  return match.wants_pause.first && match.wants_pause.second;
}

}  // namespace

void ask_for_pause(ServerState& state, Client& client, const v1::Pause& request) {
  require_playing(client);
  Room& room = *client.room;
  Match& match = *room.match;
  const Seat opponent = other(*client.seat);
  if (!client.features.has(Feature::Pause) || !room.players[opponent]->knows_pause) {
    throw Refused(v1::Refusal::CODE_NEEDS_FEATURE, "both players need the feature pause");
  }
  const BySeat<bool> before = match.wants_pause;
  match.wants_pause[*client.seat] = request.on();
  // A cat agrees at once, and a no answers the other's request too.
  if (!match.agreed_pause && (!request.on() || room.players[opponent]->is_cat())) {
    match.wants_pause[opponent] = request.on();
  }
  if (match.wants_pause == before) return;
  if (both_want_pause(match) && !std::exchange(match.agreed_pause, true)) {
    match.paused_at = state.environment.date();
  }
  state.writer.save(room);
  go_on_or_show(state, room);
}

void keep_waiting(ServerState& state, Client& client) {
  require_playing(client);
  Room& room = *client.room;
  require_state(!room.all_are_present(), "your opponent is here");
  if (room.is_paused()) return;
  room.match->paused_at = state.environment.date();
  state.save_and_show(room);
}

void go_on_or_show(ServerState& state, Room& room) {
  if (!room.is_paused() || !room.all_are_present() || both_want_pause(*room.match)) {
    return state.show(room);
  }
  Match& match = *room.match;
  const std::optional<std::uint8_t> held = match.held_choice;
  // A request that has had no answer outlasts a pause that came from being away.
  match.agreed_pause ? match.end_pause() : match.paused_at.reset();
  match.turn_began_at = state.now;
  if (held) match.nudged[*match.game.turn()] = false;
  state.save_and_show(room);
  if (held) lay_card(state, room, *held);
}

}  // namespace catfish::server
