#include "server/core/arena_rooms.hpp"

#include <algorithm>

#include "server/core/arena_entry.hpp"
#include "server/core/counting.hpp"
#include "server/core/dealing.hpp"
#include "server/core/names.hpp"
#include "server/core/playing.hpp"
#include "server/core/seating.hpp"

namespace catfish::server {
namespace {

constexpr Duration kTimeToGetReady = std::chrono::seconds(10);
constexpr Duration kResultShownFor = std::chrono::seconds(4);
constexpr Duration kLongestArenaPause = std::chrono::seconds(20);

Presence presence_of(ServerState& state, EntrantId id) {
  const Room* paired_in = state.rooms.find(state.arena_links[id].room);
  if (paired_in != nullptr && !paired_in->is_over()) return Presence::Playing;
  const Client* client = client_of(state, id);
  if (client == nullptr || client->is_screen) return Presence::Away;
  if (client->room == nullptr) return Presence::Free;
  return client->room == paired_in ? Presence::Playing : Presence::Away;
}

bool is_of_running_arena(const ServerState& state, const Room& room) {
  return state.arena.is_running() && room.arena->number == state.arena.number();
}

void seat_entrant(ServerState& state, Room& room, EntrantId id) {
  Client& client = *client_of(state, id);
  seat_player(state, room, client);
  // The connection may not have sent Identify yet, so the identity comes from the arena's entry.
  const Identity& identity = state.arena.entrants()[id].identity;
  Player& player = *room.players[*client.seat];
  player.name = identity.person.name;
  player.person = ShortId(identity.person.id);
  player.device = ShortId(identity.device);
  player.role = identity.role;
  update_tag(state, player);
  state.arena_links[id].room = room.id;
}

/// A player whose connection broke since the pairing is not blamed for not being ready.
bool has_held_up_deal(const Room& room, Seat seat) {
  const Player& player = *room.players[seat];
  if (room.exchange) return lacks_secret(room.exchange->proof, seat);
  return !player.ready && player.client != nullptr && player.away_since < room.arena->since;
}

/// Those who were kept waiting count as free since their pairing, and so are paired first.
void give_up_deal(ServerState& state, Room& room) {
  const WallTime paired_at = state.wall_time() - (state.now - room.arena->since);
  std::vector<EntrantId> kept_waiting;
  for (const Seat seat : kSeats) {
    const std::string& token_hash = room.players[seat]->token_hash;
    if (has_held_up_deal(room, seat)) {
      take_out_of_arena(state, token_hash);
    } else if (const auto id = state.arena.entrants().find_token(token_hash)) {
      kept_waiting.push_back(*id);
    }
  }
  empty_room(state, room, LeftBecause::Plain);
  for (const EntrantId id : kept_waiting) {
    state.arena.set_presence(id, presence_of(state, id), paired_at);
  }
}

bool sweep_before_deal(ServerState& state, Room& room) {
  if (!room.exchange && !is_of_running_arena(state, room)) {
    empty_room(state, room, LeftBecause::Plain);
    return true;
  }
  const bool is_late = room.exchange
                           ? state.now >= room.exchange->expires_at
                           : !room.host_pause && state.now - room.arena->since >= kTimeToGetReady;
  if (is_late) give_up_deal(state, room);
  return is_late;
}

void call_off_if_paused_too_long(ServerState& state, Room& room) {
  const auto stays_away = [&](Seat seat) {
    const Player& player = *room.players[seat];
    return player.client == nullptr && state.now - player.away_since >= kLongestArenaPause;
  };
  if (room.is_paused() && !room.host_pause && std::ranges::any_of(kSeats, stays_away)) {
    end_match(state, room, {std::nullopt, EndReason::CalledOff});
  }
}

/// An absent player keeps their place, and sees the result when they are back.
bool sweep_result(ServerState& state, Room& room) {
  if (state.now - room.arena->since < kResultShownFor) return false;
  dismiss_spectators(state, room);
  if (room.players_connected() == 0) return false;
  for (const Seat seat : kSeats) {
    if (Client* client = room.players[seat]->client) {
      dismiss_player(state, *client, LeftBecause::Plain);
    }
  }
  close_or_show(state, room);
  return true;
}

}  // namespace

void update_presence(ServerState& state, EntrantId id) {
  const Presence presence = presence_of(state, id);
  if (presence != state.arena.presence(id)) {
    state.arena.set_presence(id, presence, state.wall_time());
  }
}

void open_arena_room(ServerState& state, BySeat<EntrantId> pair) {
  const auto is_free = [&](Seat seat) { return presence_of(state, pair[seat]) == Presence::Free; };
  if (!std::ranges::all_of(kSeats, is_free)) {
    for (const Seat seat : kSeats) update_presence(state, pair[seat]);
    return;
  }
  const ArenaTerms& terms = state.arena.terms();
  Room& room = open_room(state, {.rules = terms.rules, .turn_seconds = terms.turn_seconds});
  room.arena = std::make_unique<ArenaPart>(ArenaPart{state.arena.number(), state.now});
  for (const Seat seat : kSeats) seat_entrant(state, room, pair[seat]);
  state.save_and_show(room);
}

void score_arena_match(ServerState& state, Room& room, FinishedMatch& finished) {
  room.arena->since = state.now;
  state.arena.add_result(room.arena->number, finished, state.wall_time());
  if (finished.arena == 0) return;
  for (const Seat seat : kSeats) {
    const Player& player = *room.players[seat];
    if (!room.arena->has_played[seat] && room.match->game.moves() >= kFewestCountedMoves) {
      take_out_of_arena(state, player.token_hash);
    }
  }
  for (const Seat seat : kSeats) {
    if (Client* client = room.players[seat]->client) send_arena(state, *client);
  }
}

bool sweep_arena_room(ServerState& state, Room& room) {
  if (room.is_waiting()) return sweep_before_deal(state, room);
  if (room.is_over()) return sweep_result(state, room);
  call_off_if_paused_too_long(state, room);
  return false;
}

}  // namespace catfish::server
