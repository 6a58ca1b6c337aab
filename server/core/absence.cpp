#include "server/core/absence.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/core/arena_rooms.hpp"
#include "server/core/names.hpp"
#include "server/core/pausing.hpp"
#include "server/core/playing.hpp"
#include "server/core/refused.hpp"
#include "server/core/seating.hpp"
#include "server/core/stored_room.hpp"

namespace catfish::server {
namespace {

constexpr UnixTime kDay = UnixTime{24} * 60 * 60;
constexpr UnixTime kLongestPause = 7 * kDay;
// After a network fault or a long stop thousands of rooms are due together, and storing them all
// in one turn would stall the loop.
constexpr std::size_t kRowsPerSweep = 8;
constexpr int kRoomsPerSweep = 500;
constexpr int kPausesPerSweep = 16;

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

bool is_overdue(const ServerState& state, const Room& room, const Member& member) {
  return member.client == nullptr &&
         state.now - member.away_since >= room.grace(state.options.grace);
}

bool has_lost_seat(const ServerState& state, const Room& room, Seat seat) {
  return !room.players[seat]->is_cat() && is_overdue(state, room, *room.players[seat]);
}

void sweep_waiting(ServerState& state, Room& room) {
  bool changed = room.keeper && is_overdue(state, room, *room.keeper);
  if (changed) room.keeper.reset();
  for (const Seat seat : kSeats) {
    if (!room.players[seat] || !has_lost_seat(state, room, seat)) continue;
    give_up_seat(state, room, seat);
    changed = true;
  }
  if (changed) close_or_show(state, room);
}

void sweep_running(ServerState& state, Room& room) {
  for (const Seat seat : kSeats) {
    if (has_lost_seat(state, room, seat)) {
      return end_match(state, room, {other(seat), EndReason::Abandoned});
    }
  }
  if (state.now >= lays_card_at(room)) lay_card(state, room);
}

/// Archives a room whose match is over and whose players have all gone.
void sweep_finished(ServerState& state, Room& room) {
  const auto may_return = [&](Seat seat) {
    return room.players[seat]->holds_seat() && !is_overdue(state, room, *room.players[seat]);
  };
  if (room.players_connected() > 0) return;
  if (!room.spectators.empty() && std::ranges::any_of(kSeats, may_return)) return;
  dismiss_spectators(state, room);
  for (const Seat seat : kSeats) {
    const Player& player = *room.players[seat];
    if (player.holds_seat()) state.writer.set_member(player.token_hash, room.id);
  }
  state.writer.archive(room, state.environment.date() + kDay);
  state.drop(room);
}

void call_off(ServerState& state, Room& room) {
  end_match(state, room, {std::nullopt, EndReason::CalledOff});
}

void sweep_room(ServerState& state, Room& room, UnixTime oldest_kept) {
  if (room.arena && sweep_arena_room(state, room)) return;
  if (room.exchange && state.now >= room.exchange->expires_at) {
    room.clear_ready();
    state.show(room);
  }
  if (state.now >= room.recount_at) state.show(room);
  if (room.is_over()) return sweep_finished(state, room);
  if (room.host_pause) return;
  if (room.is_waiting()) return sweep_waiting(state, room);
  if (!room.is_paused()) return sweep_running(state, room);
  const bool can_expire = room.is_in_agreed_pause() || !room.is_attended();
  if (can_expire && *room.match->paused_at < oldest_kept) call_off(state, room);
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

void limit_deserted_rooms(ServerState& state) {
  while (const std::optional<RoomId> id = state.deserted_waiting.oldest_over_a_limit()) {
    close_room(state, *state.rooms.find(*id));
  }
  while (const std::optional<RoomId> id = state.deserted_paused.oldest_over_a_limit()) {
    call_off(state, *state.rooms.find(*id));
  }
}

std::optional<RoomId> sweep_rooms(ServerState& state, RoomId first) {
  const UnixTime oldest_kept = state.environment.date() - kLongestPause;
  const std::size_t most_rows = state.writer.rows_waiting() + kRowsPerSweep;
  int visited = 0;
  const auto goes_on = [&] {
    return ++visited <= kRoomsPerSweep && state.writer.rows_waiting() < most_rows;
  };
  return state.rooms.for_each_from(first, goes_on, [&](Room& room) {
    if (room.host_pause == state.settings.is_paused()) return sweep_room(state, room, oldest_kept);
    visited += kRoomsPerSweep / kPausesPerSweep;
    go_on_or_show(state, room);
  });
}

void extend_grace(ServerState& state, Duration lost) {
  state.rooms.for_each([&](Room& room) {
    if (room.arena) room.arena->since += lost;
    if (room.keeper) room.keeper->away_since += lost;
    for (const Seat seat : kSeats) {
      if (room.players[seat]) room.players[seat]->away_since += lost;
    }
  });
}

}  // namespace catfish::server
