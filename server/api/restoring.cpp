#include "server/api/restoring.hpp"

#include <spdlog/spdlog.h>

#include "server/api/room_runner.hpp"
#include "server/store/stored_room.hpp"

namespace catfish::server {
namespace {

const RoomState& load_room(Services& services, RoomId id, const RoomRow& row) {
  RoomState room = from_row(id, row, services.options.grace, services.room_context());
  room.pause.by_host = services.moderation.settings.is_paused();
  return services.lobby.add(std::move(room));
}

void list_absent_players(Services& services, const RoomState& room) {
  room.for_each_place_holder([&](const Player& player) {
    Guest guest{.person = player.person, .token = player.token, .left_at = services.now()};
    guest.avatar = player.avatar;
    PersonId& id = guest.person.id;
    if (!services.tokens.has_given(id) || services.people.find(id) != nullptr) {
      id = services.tokens.new_person_id();
    }
    services.moderation.names.apply_to(guest, true);
    services.people.put(std::move(guest));
  });
}

void link_to_arena(Services& services, const RoomState& room) {
  Arena& arena = services.arena;
  if (!arena.is_running() || room.terms.arena != arena.number() || room.is_over()) return;
  const auto entrant_in = [&](Seat seat) {
    const std::optional<EntrantId> id = arena.entrants().find(room.players[seat]->person);
    return id ? id : arena.entrants().find(room.players[seat]->token);
  };
  const std::optional<EntrantId> first = entrant_in(Seat::First);
  const std::optional<EntrantId> second = entrant_in(Seat::Second);
  if (first && second && first != second) {
    arena.begin_match(room.id, {*first, *second}, services.environment.wall_time());
  }
}

}  // namespace

void restore_rooms(Services& services, const StoredState& stored) {
  std::multimap<UnixTime, const RoomState*> paused;
  for (const auto& [id, row] : stored.rooms) {
    try {
      const RoomState& room = load_room(services, id, row);
      list_absent_players(services, room);
      link_to_arena(services, room);
      if (!room.is_running()) continue;
      paused.emplace(room.pause.since, &room);
      // The week of a pause that begins now must not begin again at the next start.
      if (room.pause.since >= services.environment.date()) services.writer.save_whole(room);
    } catch (const StoreError& error) {
      spdlog::error("a damaged match is left out ({}); the others go on", error.what());
    }
  }
  for (const auto& [since, room] : paused) services.lobby.note_departure(*room, "");
  update_all_rooms(services);
}

const RoomState* find_or_load_room(Services& services, const TokenHash& token) try {
  if (const RoomState* room = services.lobby.room_of(token)) return room;
  const std::optional<RoomId> id = services.writer.room_of(token);
  if (!id) return nullptr;
  if (const RoomState* room = services.lobby.find(*id)) return room;
  const std::optional<RoomRow> row = services.writer.room(*id);
  if (!row || row->archived_until < services.environment.date()) return nullptr;
  if (row->match_id < services.school_class.first_match()) return nullptr;
  const RoomState& room = load_room(services, *id, *row);
  services.writer.save_whole(room);
  return &room;
} catch (const StoreError& error) {
  spdlog::error("cannot look up a returning player: {}", error.what());
  return nullptr;
}

}  // namespace catfish::server
