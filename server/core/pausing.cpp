#include "server/core/pausing.hpp"

#include "server/core/dealing.hpp"
#include "server/core/playing.hpp"
#include "server/core/refused.hpp"
#include "server/core/terms.hpp"

namespace catfish::server {
namespace {

bool both_want_pause(const Match& match) {
  return match.wants_pause.first && match.wants_pause.second;
}

/// Returns whether the host's pause has just begun or ended for this room.
bool follow_host(ServerState& state, Room& room) {
  const bool is_paused = state.settings.is_paused();
  if (std::exchange(room.host_pause, is_paused) == is_paused) return false;
  if (room.is_over()) return true;
  if (room.arena) room.arena->since = state.now;
  if (room.keeper) room.keeper->away_since = state.now;
  for (const Seat seat : kSeats) {
    std::optional<Player>& player = room.players[seat];
    if (player && player->client == nullptr) player->away_since = state.now;
  }
  return true;
}

}  // namespace

void ask_for_pause(ServerState& state, Client& client, const v1::Pause& request) {
  require_playing(client);
  Room& room = *client.room;
  require_outside_arena(room);
  Match& match = *room.match;
  const Seat opponent = other(*client.seat);
  if (!client.features.has(Feature::Pause) || !room.players[opponent]->knows_pause) {
    throw Refused(v1::Refusal::CODE_NEEDS_FEATURE, "both players need the feature pause");
  }
  const BySeat<bool> before = match.wants_pause;
  match.wants_pause[*client.seat] = request.on();
  // A cat agrees at once. Saying no also clears the opponent's request for a pause.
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
  require_outside_arena(room);
  require_state(!room.all_are_present(), "your opponent is here");
  if (room.match->paused_at) return;
  room.match->paused_at = state.environment.date();
  state.save_and_show(room);
}

void go_on_or_show(ServerState& state, Room& room) {
  const bool host_has_changed = follow_host(state, room);
  if (!room.is_running()) {
    return host_has_changed && !room.exchange ? deal_or_show(state, room) : state.show(room);
  }
  Match& match = *room.match;
  const bool pause_ends = match.paused_at && room.all_are_present() && !both_want_pause(match);
  // A request that has had no answer outlasts a pause that came from being away.
  if (pause_ends) match.agreed_pause ? match.end_pause() : match.paused_at.reset();
  if (pause_ends || host_has_changed) match.turn_began_at = state.now;
  const std::optional<std::uint8_t> held =
      room.holds_plays() ? std::nullopt : std::exchange(match.held_choice, std::nullopt);
  if (held) match.nudged[*match.game.turn()] = false;
  if (pause_ends || held) state.writer.save(room);
  state.show(room);
  if (held) lay_card(state, room, *held);
}

}  // namespace catfish::server
