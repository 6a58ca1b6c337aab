#include "server/core/room.hpp"

#include <algorithm>

namespace catfish::server {

std::optional<Seat> Room::free_seat() const {
  for (const Seat seat : kSeats) {
    if (!players[seat]) return seat;
  }
  return std::nullopt;
}

std::optional<Seat> Room::seat_of(const std::string& token_hash) const {
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = players[seat];
    if (player && !player->left && player->token_hash == token_hash) return seat;
  }
  return std::nullopt;
}

int Room::players_remaining() const {
  return static_cast<int>(std::ranges::count_if(
      kSeats, [&](Seat seat) { return players[seat] && !players[seat]->left; }));
}

int Room::players_connected() const {
  return static_cast<int>(std::ranges::count_if(
      kSeats, [&](Seat seat) { return players[seat] && players[seat]->client != nullptr; }));
}

void Room::add_spectator(Client& client) {
  client.room = this;
  client.seat.reset();
  client.spectator_index = spectators.size();
  spectators.push_back(&client);
}

void Room::remove_spectator(Client& client) {
  spectators[client.spectator_index] = spectators.back();
  spectators.back()->spectator_index = client.spectator_index;
  spectators.pop_back();
  client.room = nullptr;
}

void Room::clear_ready(Seat seat) {
  if (exchange) clear_ready();
  players[seat]->ready = false;
}

void Room::clear_ready() {
  exchange.reset();
  for (const Seat seat : kSeats) {
    if (players[seat]) players[seat]->ready = false;
  }
}

Time Room::turn_ends_at() const {
  const bool runs = terms.turn_seconds != 0 && is_running() && !is_paused();
  return runs ? match->turn_began_at + std::chrono::seconds(terms.turn_seconds) : kNever;
}

LobbyGroup Room::lobby_group() const {
  if (free_seat() && players_connected() == players_remaining()) return LobbyGroup::Open;
  return is_running() && !is_paused() ? LobbyGroup::Running : LobbyGroup::Other;
}

bool Room::is_owned_by(const Client& client) const {
  const Member* earliest = keeper ? &*keeper : nullptr;
  for (const Seat seat : kSeats) {
    if (players[seat] && (earliest == nullptr || players[seat]->arrival < earliest->arrival))
      earliest = &*players[seat];
  }
  return earliest != nullptr && earliest->client == &client;
}

void Room::start_match(MatchId new_id, Deal deal, std::optional<fair::Proof> proof, Time now) {
  if (is_over()) std::swap(players.first, players.second);
  for (const Seat seat : kSeats) {
    players[seat]->client->seat = seat;
    // The proof has its own copy.
    std::string().swap(players[seat]->commitment);
  }
  match_id = new_id;
  match = Match{
      .game = Game(std::move(deal), terms.rules), .turn_began_at = now, .proof = std::move(proof)};
  keeper.reset();
  clear_ready();
}

void Room::end_match(Outcome outcome, UnixTime date) {
  match->outcome = outcome;
  match->ended_at = date;
  match->paused_at.reset();
  match->nudged = {};
  if (outcome.winner) ++players[*outcome.winner]->wins;
}

fair::Record Room::record(const std::string& server_name) const {
  return {.match_id = match_id,
          .server_name = server_name,
          .ended_at = match->ended_at,
          .names = {players.first->name, players.second->name},
          .rules = terms.rules,
          .preset = terms.preset.has_value(),
          .deal = match->game.deal(),
          .moves = match->game.moves(),
          .outcome = *match->outcome,
          .proof = match->proof,
          .choices = match->game.choices()};
}

}  // namespace catfish::server
