#include "server/core/restoring.hpp"

#include <spdlog/spdlog.h>

#include <set>

#include "server/core/stored_room.hpp"

namespace catfish::server {
namespace {

void list_absent_players(ServerState& state, Room& room) {
  for (const Seat seat : kSeats) {
    std::optional<Player>& player = room.players[seat];
    if (!player || !player->holds_seat()) continue;
    if (!state.tokens.has_given(player->guest) || state.guests.find(player->guest) != nullptr) {
      player->guest = state.tokens.new_guest();
    }
    Guest& guest = state.guests.add(player->guest, player->name);
    state.guests.set_person(guest, player->name, player->person);
    guest.device = player->device;
    guest.role = player->role;
    state.guests.disconnect(guest, {.token_hash = player->token_hash, .at = state.now});
  }
}

void link_to_arena(ServerState& state, const Room& room) {
  if (!room.arena || room.arena->number != state.arena.number() || room.is_over()) return;
  for (const Seat seat : kSeats) {
    if (const auto id = state.arena.entrants().find(room.players[seat]->identity().person)) {
      state.arena_links[*id].room = room.id;
    }
  }
}

}  // namespace

void restore_rooms(ServerState& state, const StoredState& stored) {
  std::set<std::pair<UnixTime, RoomId>> paused;
  for (const auto& [room_id, row] : stored.rooms) {
    std::unique_ptr<Room> room;
    try {
      room = from_row(room_id, row, state.now);
    } catch (const StoreError& error) {
      spdlog::error("a damaged match is left out ({}); the others go on", error.what());
      continue;
    }
    room->host_pause = room->host_pause || state.settings.is_paused();
    list_absent_players(state, *room);
    link_to_arena(state, *room);
    if (room->is_running() && !room->match->paused_at) {
      room->match->paused_at = state.environment.date();
      state.writer.save(*room);
    }
    const Room& added = state.rooms.add(std::move(room));
    if (added.is_running()) paused.emplace(*added.match->paused_at, added.id);
  }
  for (const auto& [paused_at, room_id] : paused) state.deserted_paused.add(room_id, "");
}

}  // namespace catfish::server
