#include "server/core/match.hpp"

#include <algorithm>

namespace catfish::server {

std::optional<Seat> Match::free_seat() const {
  for (const Seat seat : kSeats) {
    if (!players[seat]) return seat;
  }
  return std::nullopt;
}

std::optional<Seat> Match::seat_of(const std::string& token_hash) const {
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = players[seat];
    if (player && !player->left && player->token_hash == token_hash) return seat;
  }
  return std::nullopt;
}

int Match::players_remaining() const {
  return static_cast<int>(std::ranges::count_if(
      kSeats, [&](Seat seat) { return players[seat] && !players[seat]->left; }));
}

int Match::players_connected() const {
  return static_cast<int>(std::ranges::count_if(
      kSeats, [&](Seat seat) { return players[seat] && players[seat]->client != nullptr; }));
}

void Match::add_spectator(Client& client) {
  client.match = this;
  client.seat.reset();
  client.spectator_index = spectators.size();
  spectators.push_back(&client);
}

void Match::remove_spectator(Client& client) {
  spectators[client.spectator_index] = spectators.back();
  spectators.back()->spectator_index = client.spectator_index;
  spectators.pop_back();
  client.match = nullptr;
}

void Match::clear_ready(Seat seat) {
  if (exchange) clear_ready();
  players[seat]->ready = false;
}

void Match::clear_ready() {
  exchange.reset();
  for (const Seat seat : kSeats) {
    if (players[seat]) players[seat]->ready = false;
  }
}

void Match::restart_turn_clock(Time now) {
  const bool runs = terms.turn_seconds != 0 && is_running() && !paused_at;
  turn_ends_at = runs ? now + std::chrono::seconds(terms.turn_seconds) : kNever;
}

void Match::start(MatchId new_id, Deal deal, std::optional<fair::Proof> new_proof, Time now) {
  if (is_over()) std::swap(players.first, players.second);
  for (const Seat seat : kSeats) {
    players[seat]->client->seat = seat;
    players[seat]->used_free_ready = false;
  }
  id = new_id;
  game.emplace(std::move(deal), terms.rules);
  proof = std::move(new_proof);
  outcome.reset();
  keeper.reset();
  clear_ready();
  restart_turn_clock(now);
}

void Match::end(Outcome result, UnixTime date) {
  outcome = result;
  ended_at = date;
  paused_at.reset();
  turn_ends_at = kNever;
  if (result.winner) ++players[*result.winner]->wins;
}

fair::Record Match::record(const std::string& server_name) const {
  return {.match_id = id,
          .server_name = server_name,
          .ended_at = ended_at,
          .names = {players.first->name, players.second->name},
          .rules = terms.rules,
          .preset = terms.preset.has_value(),
          .deal = game->deal(),
          .moves = game->moves(),
          .outcome = *outcome,
          .proof = proof};
}

}  // namespace catfish::server
