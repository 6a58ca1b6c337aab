#include "server/core/absence.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/core/names.hpp"
#include "server/core/pausing.hpp"
#include "server/core/refused.hpp"
#include "server/core/seating.hpp"
#include "server/core/stored_room.hpp"

namespace catfish::server {
namespace {

void detach(ServerState& state, Client& client) {
  if (!client.seat) return stop_watching(state, client);
  Room& room = *std::exchange(client.room, nullptr);
  const Seat seat = *std::exchange(client.seat, std::nullopt);
  room.players[seat]->client = nullptr;
  room.players[seat]->away_since = state.now;
  room.clear_ready(seat);
}

Client* holder_of(const Room& room, const std::string& token_hash) {
  if (const std::optional<Seat> seat = room.seat_of(token_hash)) {
    return room.players[*seat]->client;
  }
  const auto found = std::ranges::find(room.spectators, token_hash, &Client::token_hash);
  return found == room.spectators.end() ? nullptr : *found;
}

void replace(ServerState& state, Client& old) {
  detach(state, old);
  const Refused replaced(v1::Refusal::CODE_REPLACED,
                         "your place was resumed on another connection");
  state.clients.send(old, replaced.message());
  state.clients.hang_up(old);
}

}  // namespace

void hold_place(ServerState& state, Client& client) {
  if (client.room == nullptr) return;
  Room& room = *client.room;
  const bool was_seated = client.seat.has_value();
  detach(state, client);
  note_if_deserted(state, room, client);
  if (!was_seated) return;
  if (room.is_running() && room.players_connected() == 0 && !room.is_in_agreed_pause()) {
    room.match->paused_at = state.environment.date();
    state.writer.save(room);
  }
  state.show(room);
}

Room* find_place(ServerState& state, const std::string& token_hash) {
  if (Room* room = state.rooms.find_member(token_hash)) return room;
  try {
    const std::optional<RoomId> room_id = state.writer.room_of(token_hash);
    if (!room_id) return nullptr;
    if (Room* room = state.rooms.find(*room_id)) return room;
    const std::optional<RoomRow> row = state.writer.room(*room_id);
    if (!row || row->archived_until < state.environment.date()) return nullptr;
    Room& room = state.rooms.add(from_row(*room_id, *row, state.now));
    state.writer.save(room);
    return &room;
  } catch (const StoreError& error) {
    spdlog::error("cannot look up a returning player: {}", error.what());
    return nullptr;
  }
}

void resume_place(ServerState& state, Room& room, Client& client) {
  if (state.rooms.find_member(client.token_hash) != nullptr) {
    if (Client* old = holder_of(room, client.token_hash)) replace(state, *old);
  }
  client.seat = room.seat_of(client.token_hash);
  if (!client.seat) {
    start_watching(state, room, client);
    show_result_as_dealt(state, room, client);
    return state.clients.send(client, state.view_for(client));
  }
  client.room = &room;
  if (room.arena && room.is_over()) room.arena->since = state.now;
  Player& player = *room.players[*client.seat];
  const std::pair knew{player.knows_pause, player.knows_change_game};
  player.attach(client);
  // A client without the feature could never ask to go on.
  if (!player.knows_pause && room.match) room.match->wants_pause = {};
  if (knew != std::pair(player.knows_pause, player.knows_change_game)) state.writer.save(room);
  show_result_as_dealt(state, room, client);
  go_on_or_show(state, room);
}

}  // namespace catfish::server
