#include "server/core/seating.hpp"

#include "common/wire/convert.hpp"
#include "server/core/playing.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

// Telling every viewer of every arrival would cost the square of their number.
constexpr Duration kRecountDelay{500};

void require_lobby(const Client& client) {
  require_state(client.match == nullptr, "you are in a match already");
}

void require_free_seat(const Match& match) {
  if (!match.free_seat()) throw Refused(v1::Refusal::CODE_MATCH_FULL, "both seats are taken");
}

Terms read_terms(const ServerState& state, const v1::CreateMatch& request) {
  try {
    if (request.turn_seconds() > kMaxTurnSeconds) {
      throw wire::Invalid("turn_seconds must be at most 3,600");
    }
    Terms terms{.rules = wire::read(request.rules()),
                .turn_seconds = request.turn_seconds(),
                .lock = PasswordHash::make(request.password(), state.environment.entropy)};
    if (request.has_preset_deal()) terms.preset = wire::read(request.preset_deal());
    return terms;
  } catch (const wire::Invalid& error) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, error.what());
  }
}

Match& open_match(ServerState& state, Terms terms) {
  auto match = std::make_unique<Match>();
  match->id = state.writer.new_id();
  match->room = static_cast<RoomId>(match->id);
  match->terms = std::move(terms);
  return state.rooms.add(std::move(match));
}

void take_seat(ServerState& state, Match& match, Client& client) {
  client.match = &match;
  client.seat = match.free_seat();
  Player& player = match.players[*client.seat].emplace();
  player.token_hash = client.token_hash;
  player.client = &client;
  player.name = client.name;
  state.rooms.add_member(client.token_hash, match);
  state.save_and_show(match);
}

Match& unlock(ServerState& state, Client& client, Match* match, const std::string& password) {
  if (match == nullptr) throw Refused(v1::Refusal::CODE_NO_SUCH_MATCH, "there is no such match");
  state.passwords.check(client, match->terms.lock, password, state.now);
  return *match;
}

void recount_soon(const ServerState& state, Match& match) {
  match.recount_at = std::min(match.recount_at, state.now + kRecountDelay);
}

bool keeps(const Match& match, const Client& client) {
  return match.keeper && match.keeper->token_hash == client.token_hash;
}

void leave_seat(ServerState& state, Client& client) {
  Match& match = *std::exchange(client.match, nullptr);
  const Seat seat = *std::exchange(client.seat, std::nullopt);
  match.players[seat]->client = nullptr;
  give_up_seat(state, match, seat);
}

void send_left(ServerState& state, Client& client) {
  v1::ServerMessage left;
  left.mutable_left();
  state.clients.send(client, left);
}

void dismiss_spectator(ServerState& state, Client& client) {
  stop_watching(state, client);
  state.writer.set_member(client.token_hash, std::nullopt);
  send_left(state, client);
}

}  // namespace

void create_match(ServerState& state, Client& client, const v1::CreateMatch& request) {
  require_lobby(client);
  take_seat(state, open_match(state, read_terms(state, request)), client);
}

void join_match(ServerState& state, Client& client, const v1::JoinMatch& request) {
  require_lobby(client);
  if (request.match_id() == 0) {
    Match* open = state.rooms.oldest_for_anyone();
    return take_seat(state, open != nullptr ? *open : open_match(state, {}), client);
  }
  Match& match =
      unlock(state, client, state.rooms.find_listed(request.match_id()), request.password());
  require_free_seat(match);
  take_seat(state, match, client);
}

void watch_match(ServerState& state, Client& client, const v1::WatchMatch& request) {
  require_lobby(client);
  Match* wanted = request.match_id() == 0 ? state.rooms.newest_to_watch()
                                          : state.rooms.find_listed(request.match_id());
  Match& match = unlock(state, client, wanted, request.password());
  start_watching(state, match, client);
  state.clients.send(client, view_frame(match, std::nullopt, state.clocks()));
}

void stand_up(ServerState& state, Client& client) {
  require_state(client.seat && client.match->is_waiting(), "you have no seat in a waiting match");
  Match& match = *client.match;
  leave_seat(state, client);
  if (!match.keeper) match.keeper = Member{client.token_hash};
  start_watching(state, match, client);
  state.save_and_show(match);
}

void sit_down(ServerState& state, Client& client) {
  require_state(client.match != nullptr && !client.seat, "you are watching no match");
  Match& match = *client.match;
  require_free_seat(match);
  stop_watching(state, client);
  state.writer.set_member(client.token_hash, std::nullopt);
  if (keeps(match, client)) match.keeper.reset();
  take_seat(state, match, client);
}

void leave(ServerState& state, Client& client) {
  require_state(client.match != nullptr, "you are in no match");
  Match& match = *client.match;
  if (!client.seat) {
    dismiss_spectator(state, client);
    if (!keeps(match, client)) return;
    match.keeper.reset();
    return close_or_show(state, match);
  }
  if (match.is_running()) end_match(state, match, giving_up(match, *client.seat));
  leave_seat(state, client);
  send_left(state, client);
  close_or_show(state, match);
}

void start_watching(ServerState& state, Match& match, Client& client) {
  match.add_spectator(client);
  if (keeps(match, client)) match.keeper->client = &client;
  state.rooms.add_member(client.token_hash, match);
  state.rooms.update(match);
  state.writer.set_member(client.token_hash, match.room);
  recount_soon(state, match);
}

void stop_watching(ServerState& state, Client& client) {
  Match& match = *client.match;
  match.remove_spectator(client);
  if (keeps(match, client)) match.keeper = Member{client.token_hash, nullptr, state.now};
  state.rooms.remove_member(client.token_hash);
  state.rooms.update(match);
  recount_soon(state, match);
}

void give_up_seat(ServerState& state, Match& match, Seat seat) {
  std::optional<Player>& player = match.players[seat];
  state.rooms.remove_member(player->token_hash);
  if (match.is_over()) {
    player->left = true;
    // The row that shelving the match may have made.
    state.writer.set_member(player->token_hash, std::nullopt);
  } else {
    player.reset();
  }
  match.clear_ready();
}

void close_or_show(ServerState& state, Match& match) {
  if (match.players_remaining() > 0 || match.keeper) return state.save_and_show(match);
  dismiss_spectators(state, match);
  state.writer.remove(match);
  state.rooms.remove(match);
}

void dismiss_spectators(ServerState& state, Match& match) {
  while (!match.spectators.empty()) dismiss_spectator(state, *match.spectators.back());
}

}  // namespace catfish::server
