#include "server/core/seating.hpp"

#include "common/net/address.hpp"
#include "common/wire/convert.hpp"
#include "server/core/arena_entry.hpp"
#include "server/core/arrivals.hpp"
#include "server/core/coats.hpp"
#include "server/core/names.hpp"
#include "server/core/playing.hpp"
#include "server/core/refused.hpp"
#include "server/core/terms.hpp"

namespace catfish::server {
namespace {

// Telling every viewer of every arrival would cost the square of their number.
constexpr Duration kRecountDelay{500};

void require_lobby(const Client& client) {
  require_state(client.room == nullptr, "you are in a match already");
}

void require_free_seat(const Room& room) {
  if (!room.free_seat()) throw Refused(v1::Refusal::CODE_MATCH_FULL, "both seats are taken");
}

void take_seat(ServerState& state, Room& room, Client& client,
               std::optional<std::uint32_t> arrival = std::nullopt) {
  seat_player(state, room, client, arrival);
  state.save_and_show(room);
  meet_namesakes(state, *client.guest);
}

Room& check_entry(ServerState& state, Client& client, Room* room, const std::string& password) {
  if (room == nullptr) throw Refused(v1::Refusal::CODE_NO_SUCH_MATCH, "there is no such match");
  require_features(client.features, room->terms.rules);
  if (state.invited_to(password) != room)
    state.passwords.check(client, room->terms.lock, password, state.now);
  return *room;
}

void recount_soon(const ServerState& state, Room& room) {
  room.recount_at = std::min(room.recount_at, state.now + kRecountDelay);
}

bool keeps(const Room& room, const Client& client) {
  return room.keeper && room.keeper->token_hash == client.token_hash;
}

void leave_seat(ServerState& state, Client& client) {
  Room& room = *std::exchange(client.room, nullptr);
  const Seat seat = *std::exchange(client.seat, std::nullopt);
  room.players[seat]->client = nullptr;
  give_up_seat(state, room, seat);
}

void send_left(ServerState& state, Client& client, LeftBecause why) {
  v1::ServerMessage left;
  left.mutable_left()->set_seat_was_freed(why == LeftBecause::SeatFreed);
  left.mutable_left()->set_closed_by_host(why == LeftBecause::ClosedByHost);
  state.clients.send(client, left);
}

void dismiss_spectator(ServerState& state, Client& client, LeftBecause why) {
  stop_watching(state, client);
  state.writer.set_member(client.token_hash, std::nullopt);
  send_left(state, client, why);
}

}  // namespace

void create_match(ServerState& state, Client& client, const v1::CreateMatch& request) {
  require_lobby(client);
  Terms terms = read_terms(state, request);
  require_features(client.features, terms.rules);
  take_seat(state, open_room(state, std::move(terms)), client);
}

void join_match(ServerState& state, Client& client, const v1::JoinMatch& request) {
  require_lobby(client);
  if (request.match_id() == 0) {
    if (std::cmp_greater(request.pass_over_size(), kMostPassedOver)) {
      throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "at most 16 matches can be passed over");
    }
    std::set<MatchId> pass_over(request.pass_over().begin(), request.pass_over().end());
    pass_over.insert(client.freed_from);
    Room* open = state.rooms.oldest_for_anyone(client.features, pass_over);
    return take_seat(state, open != nullptr ? *open : open_room(state, {}), client);
  }
  Room& room =
      check_entry(state, client, state.rooms.find_listed(request.match_id()), request.password());
  require_free_seat(room);
  take_seat(state, room, client);
}

void watch_match(ServerState& state, Client& client, const v1::WatchMatch& request) {
  require_lobby(client);
  Room* wanted = request.match_id() == 0 ? state.rooms.newest_to_watch(client.features)
                                         : state.rooms.find_listed(request.match_id());
  Room& room = check_entry(state, client, wanted, request.password());
  start_watching(state, room, client);
  state.clients.send(client, state.view_for(client));
}

void stand_up(ServerState& state, Client& client) {
  require_state(client.seat && client.room->is_waiting(), "you have no seat in a waiting match");
  Room& room = *client.room;
  require_outside_arena(room);
  const std::uint32_t arrival = room.players[*client.seat]->arrival;
  leave_seat(state, client);
  if (!room.keeper) room.keeper = Member{.token_hash = client.token_hash, .arrival = arrival};
  start_watching(state, room, client);
  state.save_and_show(room);
}

void sit_down(ServerState& state, Client& client) {
  require_state(client.room != nullptr && !client.seat, "you are watching no match");
  Room& room = *client.room;
  require_free_seat(room);
  stop_watching(state, client);
  state.writer.set_member(client.token_hash, std::nullopt);
  if (!keeps(room, client)) return take_seat(state, room, client);
  take_seat(state, room, client, std::exchange(room.keeper, std::nullopt)->arrival);
}

void free_seat(ServerState& state, Client& client, const v1::FreeSeat& request) {
  require_state(
      client.room != nullptr && client.room->is_waiting() && client.room->is_owned_by(client),
      "you own no waiting match");
  if (request.seat() != v1::SEAT_FIRST && request.seat() != v1::SEAT_SECOND) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "there is no such seat");
  }
  Room& room = *client.room;
  const Seat seat = *wire::read(request.seat());
  require_state(seat != client.seat && room.players[seat] && !room.is_ready(seat),
                "that seat has no guest who isn't ready");
  if (Client* guest = room.players[seat]->client) {
    guest->freed_from = room.match_id;
    dismiss_player(state, *guest, LeftBecause::SeatFreed);
  } else {
    give_up_seat(state, room, seat);
  }
  state.save_and_show(room);
}

void leave(ServerState& state, Client& client) {
  require_state(client.room != nullptr, "you are in no match");
  Room& room = *client.room;
  if (!client.seat) {
    dismiss_spectator(state, client, LeftBecause::Plain);
    if (!keeps(room, client)) return;
    room.keeper.reset();
    note_if_deserted(state, room, client);
    return close_or_show(state, room);
  }
  if (room.arena && !room.is_over()) take_out_of_arena(state, client.token_hash);
  if (room.is_running()) end_match(state, room, giving_up(room, *client.seat));
  dismiss_player(state, client, LeftBecause::Plain);
  note_if_deserted(state, room, client);
  close_or_show(state, room);
}

Room& open_room(ServerState& state, Terms terms) {
  auto room = std::make_unique<Room>();
  room->match_id = state.ids.take();
  room->id = static_cast<RoomId>(room->match_id);
  room->terms = std::move(terms);
  room->host_pause = state.settings.is_paused();
  return state.rooms.add(std::move(room));
}

void seat_player(ServerState& state, Room& room, Client& client,
                 std::optional<std::uint32_t> arrival) {
  Guest& guest = *client.guest;
  list_as_guest(guest);
  client.room = &room;
  client.seat = room.free_seat();
  Player& player = room.players[*client.seat].emplace();
  player.token_hash = client.token_hash;
  player.attach(client);
  player.arrival = arrival ? *arrival : ++room.arrivals;
  player.name = guest.name;
  player.guest = guest.id;
  player.person = guest.person;
  player.device = guest.device;
  player.role = guest.role;
  update_tag(state, player);
  player.coat = coat_for(room, *client.seat, client.coat);
  state.rooms.add_member(client.token_hash, room);
}

void start_watching(ServerState& state, Room& room, Client& client) {
  list_as_guest(*client.guest);
  room.add_spectator(client);
  if (keeps(room, client)) {
    room.keeper->client = &client;
    state.deserted_waiting.remove(room.id);
  }
  state.rooms.add_member(client.token_hash, room);
  state.rooms.update(room);
  state.writer.set_member(client.token_hash, room.id);
  recount_soon(state, room);
}

void dismiss_player(ServerState& state, Client& client, LeftBecause why) {
  leave_seat(state, client);
  send_left(state, client, why);
}

void stop_watching(ServerState& state, Client& client) {
  Room& room = *client.room;
  room.remove_spectator(client);
  if (keeps(room, client)) {
    room.keeper->client = nullptr;
    room.keeper->away_since = state.now;
  }
  state.rooms.remove_member(client.token_hash);
  state.rooms.update(room);
  recount_soon(state, room);
}

void give_up_seat(ServerState& state, Room& room, Seat seat) {
  std::optional<Player>& player = room.players[seat];
  state.rooms.remove_member(player->token_hash);
  // A cat goes with the player who called it.
  if (room.is_over()) {
    player->left = true;
    if (room.has_cat()) room.players[other(seat)]->left = true;
    room.next_terms.reset();
    // If the room was archived once, the store has a row that leads this token back to it.
    state.writer.set_member(player->token_hash, std::nullopt);
  } else {
    player.reset();
    if (room.has_cat()) room.players[other(seat)].reset();
  }
  room.clear_ready();
}

void close_or_show(ServerState& state, Room& room) {
  if (room.arena && room.free_seat()) return empty_room(state, room, LeftBecause::Plain);
  room.players_remaining() > 0 || room.keeper ? state.save_and_show(room) : close_room(state, room);
}

void close_room(ServerState& state, Room& room) {
  dismiss_spectators(state, room);
  state.writer.remove(room);
  state.drop(room);
}

void empty_room(ServerState& state, Room& room, LeftBecause why) {
  for (const Seat seat : kSeats) {
    if (!room.players[seat] || !room.players[seat]->holds_seat()) continue;
    if (Client* client = room.players[seat]->client) {
      dismiss_player(state, *client, why);
    } else {
      give_up_seat(state, room, seat);
    }
  }
  dismiss_spectators(state, room, why);
  close_room(state, room);
}

void note_if_deserted(ServerState& state, const Room& room, const Client& last_to_go) {
  if (room.is_attended()) return;
  if (room.is_waiting()) state.deserted_waiting.add(room.id, last_to_go.address);
  // Like its connections, the matches of this machine's own programs have no limit of their own.
  if (room.is_running()) {
    state.deserted_paused.add(room.id,
                              net::is_loopback(last_to_go.address) ? "" : last_to_go.address);
  }
}

void dismiss_spectators(ServerState& state, Room& room, LeftBecause why) {
  while (!room.spectators.empty()) dismiss_spectator(state, *room.spectators.back(), why);
}

}  // namespace catfish::server
