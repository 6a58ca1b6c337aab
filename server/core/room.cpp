#include "server/core/room.hpp"

#include <algorithm>

namespace catfish::server {

void Player::attach(Client& connection) {
  client = &connection;
  knows_pause = connection.features.has(Feature::Pause);
  knows_change_game = connection.features.has(Feature::ChangeGame);
}

std::optional<Seat> Room::free_seat() const {
  for (const Seat seat : kSeats) {
    if (!players[seat]) return seat;
  }
  return std::nullopt;
}

std::optional<Seat> Room::seat_of(const std::string& token_hash) const {
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = players[seat];
    if (player && player->holds_seat() && player->token_hash == token_hash) return seat;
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

bool Room::all_are_present() const {
  return std::ranges::all_of(
      kSeats, [&](Seat seat) { return !players[seat] || players[seat]->is_present(); });
}

bool Room::is_ready(Seat seat) const {
  return players[seat] && (players[seat]->is_cat() ? awaits_deal() : players[seat]->ready);
}

bool Room::all_know_change_game() const {
  const auto plays_without = [&](Seat seat) {
    return players[seat] && !players[seat]->knows_change_game;
  };
  const auto watches_with = [](const Client* spectator) {
    return spectator->features.has(Feature::ChangeGame);
  };
  return std::ranges::none_of(kSeats, plays_without) &&
         std::ranges::all_of(spectators, watches_with);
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

Duration Room::grace(Duration usual) const {
  constexpr Duration kArenaGrace = std::chrono::seconds(15);
  return arena ? std::min(usual, kArenaGrace) : usual;
}

LobbyGroup Room::lobby_group() const {
  if (free_seat() && players_connected() == players_remaining()) return LobbyGroup::Open;
  return is_running() && !is_paused() ? LobbyGroup::Running : LobbyGroup::Other;
}

bool Room::is_owned_by(const Client& client) const {
  if (arena) return false;
  const Member* earliest = keeper ? &*keeper : nullptr;
  for (const Seat seat : kSeats) {
    if (!players[seat] || !players[seat]->holds_seat()) continue;
    if (earliest == nullptr || players[seat]->arrival < earliest->arrival)
      earliest = &*players[seat];
  }
  return earliest != nullptr && earliest->client == &client;
}

void Room::start_match(MatchId new_id, Deal deal, std::optional<fair::Proof> proof, Time now) {
  if (is_over()) std::swap(players.first, players.second);
  if (next_terms) terms = std::move(*std::exchange(next_terms, nullptr));
  for (const Seat seat : kSeats) {
    if (!players[seat]->is_cat()) players[seat]->client->seat = seat;
    // Frees the memory, since the proof has its own copy of the commitment.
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
  match->end_pause();
  match->held_choice.reset();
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
