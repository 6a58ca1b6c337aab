#include "server/core/arena_entry.hpp"

#include <spdlog/spdlog.h>

#include "common/wire/convert.hpp"
#include "server/core/arrivals.hpp"
#include "server/core/log_text.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

constexpr std::size_t kPodiumSize = 3;

bool can_play_in_arena(const ServerState& state, const Client& client) {
  return client.features.has(Feature::Arena) && client.features.allow(state.arena.terms().rules);
}

void play_for(ServerState& state, const Client& client, const Identity& identity) {
  const EntrantId id = state.arena.enter(identity, client.token_hash, client.coat);
  state.arena_links[id].guest = client.guest->id;
}

void take_over(ServerState& state, const Client& client, EntrantId id) {
  const Entrant entrant = state.arena.entrants()[id];
  if (state.arena.is_running() && entrant.is_in && can_play_in_arena(state, client) &&
      client.guest->role != v1::ROLE_COMMAND) {
    play_for(state, client, entrant.identity);
  }
}

void opt_in(ServerState& state, Client& client) {
  if (!state.arena.is_running()) throw Refused(v1::Refusal::CODE_NO_ARENA, "no arena is running");
  if (!can_play_in_arena(state, client)) {
    throw Refused(v1::Refusal::CODE_NEEDS_FEATURE,
                  "your Hello didn't name the arena or one of its rules; update the game");
  }
  Guest& guest = *client.guest;
  if (is_in_arena(state, guest)) return;
  require_state(client.room == nullptr || (client.seat && client.room->arena),
                "leave your match first");
  require_state(guest.role != v1::ROLE_CAT, "a cat can't enter the arena");
  const Person person{guest.name, guest.person.bytes()};
  const std::optional<EntrantId> known = state.arena.entrants().find(person);
  Client* other_client = known ? client_of(state, *known) : nullptr;
  if (other_client != nullptr && !is_in_arena(state, *other_client->guest)) other_client = nullptr;
  require_state(other_client == nullptr || !guest.person.empty(),
                "someone else is in the arena under that name");
  list_as_guest(guest);
  play_for(state, client, {person, guest.device.bytes(), guest.role});
  if (other_client != nullptr) send_arena(state, *other_client);
  spdlog::debug("{} enters the arena", describe(guest));
}

}  // namespace

std::string start_arena(ServerState& state, const v1::HostCommand::StartArena& request) {
  try {
    state.arena.start({wire::read(request.rules()), request.seconds(), request.turn_seconds()},
                      state.wall_time());
  } catch (const wire::Invalid& error) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, error.what());
  }
  state.arena_links.clear();
  state.arena_news_is_urgent = true;
  return fmt::format("started arena {}, for {} s with {} s a turn{}", state.arena.number(),
                     request.seconds(), state.arena.terms().turn_seconds,
                     state.settings.is_paused() ? ". It waits until you resume everyone" : "");
}

std::string end_arena(ServerState& state, bool is_meant) {
  require_argument(is_meant, "end_arena must be true");
  state.arena.end();
  state.arena_news_is_urgent = true;
  if (!state.arena.is_shown()) return "took the podium down";
  log_podium(state.arena);
  return fmt::format("ended arena {}", state.arena.number());
}

void log_podium(const Arena& arena) {
  const std::vector<EntrantId>& ranking = arena.entrants().ranking();
  std::string best;
  for (std::size_t place = 0; place < std::min(ranking.size(), kPodiumSize); ++place) {
    const Entrant& entrant = arena.entrants()[ranking[place]];
    best += fmt::format("; {} has {}", in_quotes(entrant.identity.person.name), entrant.points());
  }
  spdlog::info("arena {} is over, with {} entrants{}", arena.number(), ranking.size(), best);
}

void enter_arena(ServerState& state, Client& client, const v1::EnterArena& request) {
  if (request.on()) {
    opt_in(state, client);
  } else if (const auto id = state.arena.entrants().find_token(client.token_hash)) {
    state.arena.leave(*id);
  }
  send_arena(state, client);
}

void rejoin_arena_by_token(ServerState& state, Client& client, const std::string& old_token) {
  if (!state.arena.is_shown()) return;
  if (const auto id = state.arena.entrants().find_token(fair::sha256(old_token))) {
    take_over(state, client, *id);
  }
  send_arena(state, client);
}

void rejoin_arena_as_person(ServerState& state, Client& client) {
  const std::optional<EntrantId> id = entrant_of(state, *client.guest);
  if (!id) return;
  const Client* present = client_of(state, *id);
  if (present == nullptr || (present != &client && present->is_screen)) {
    take_over(state, client, *id);
  }
  send_arena(state, client);
}

void take_out_of_arena(ServerState& state, const std::string& token_hash) {
  const std::optional<EntrantId> id = state.arena.entrants().find_token(token_hash);
  if (!id || !state.arena.is_running()) return;
  state.arena.leave(*id);
  if (Client* client = client_of(state, *id)) send_arena(state, *client);
}

bool is_in_arena(const ServerState& state, const Guest& guest) {
  if (!state.arena.is_running()) return false;
  const std::optional<EntrantId> id = state.arena.entrants().find_token(guest.token_hash());
  return id && state.arena.entrants()[*id].is_in;
}

std::optional<EntrantId> entrant_of(const ServerState& state, const Guest& guest) {
  if (!state.arena.is_shown()) return std::nullopt;
  const Entrants& entrants = state.arena.entrants();
  const std::optional<EntrantId> id = entrants.find_token(guest.token_hash());
  return id ? id : entrants.find({guest.name, guest.person.bytes()});
}

Client* client_of(ServerState& state, EntrantId id) {
  const auto link = state.arena_links.find(id);
  const Guest* guest =
      link != state.arena_links.end() ? state.guests.find(link->second.guest) : nullptr;
  Client* client = guest != nullptr ? guest->client : nullptr;
  const bool plays_for_them = client != nullptr && !client->closing &&
                              client->token_hash == state.arena.entrants()[id].token_hash;
  return plays_for_them ? client : nullptr;
}

void send_arena(ServerState& state, Client& client) {
  if (!client.features.has(Feature::Arena)) return;
  v1::ServerMessage message;
  *message.mutable_arena_view() = state.arena.view(state.wall_time());
  send_arena(state, client, message);
}

void send_arena(ServerState& state, Client& client, v1::ServerMessage& view) {
  if (!client.features.has(Feature::Arena) || client.closing) return;
  v1::ArenaView& out = *view.mutable_arena_view();
  out.clear_you();
  const Entrants& entrants = state.arena.entrants();
  const std::optional<EntrantId> id = entrant_of(state, *client.guest);
  if (id && entrants[*id].has_row()) {
    entrants.write_row(*id, *out.mutable_you());
    if (entrants[*id].token_hash != client.token_hash) out.mutable_you()->set_is_in(false);
  }
  state.clients.send(client, view);
}

}  // namespace catfish::server
