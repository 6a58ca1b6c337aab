#include "server/core/dealing.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/fair/messages.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

void start_match(ServerState& state, Match& match, MatchId id, Deal deal,
                 std::optional<fair::Proof> proof) {
  state.rooms.unlist(match);
  match.start(id, std::move(deal), std::move(proof), state.now);
  state.save_and_show(match);
  spdlog::info("match {}: {} against {}", id, match.players.first->name,
               match.players.second->name);
}

bool lacks_secret(const fair::Proof& proof, Seat seat) {
  return !proof.transcript.commitments.players[seat].empty() && proof.secrets.players[seat].empty();
}

void deal_once_all_are_revealed(ServerState& state, Match& match) {
  const fair::Proof proof = match.exchange->proof;
  if (std::ranges::any_of(kSeats, [&](Seat seat) { return lacks_secret(proof, seat); })) return;
  start_match(state, match, proof.transcript.match_id, fair::derive_deal(proof), proof);
}

fair::Proof open_proof(const ServerState& state, const Match& match, MatchId id) {
  fair::Proof proof{.transcript = {.match_id = id, .rules = match.terms.rules}};
  proof.secrets.server = state.environment.entropy(fair::kSecretSize);
  proof.transcript.commitments.server =
      fair::commitment_to(fair::Role::Server, proof.secrets.server);
  for (const Seat seat : kSeats) {
    proof.transcript.names[match.next_seat(seat)] = match.players[seat]->name;
    proof.transcript.commitments.players[match.next_seat(seat)] = match.players[seat]->commitment;
  }
  return proof;
}

void offer_deal(ServerState& state, Match& match) {
  const MatchId id = match.is_over() ? state.writer.new_id() : match.id;
  if (match.terms.preset) return start_match(state, match, id, *match.terms.preset, std::nullopt);

  match.exchange = std::make_unique<Exchange>(
      Exchange{open_proof(state, match, id), state.now + kExchangeLimit});
  deal_once_all_are_revealed(state, match);
  if (!match.exchange) return;
  state.show(match);
  v1::ServerMessage offer;
  fair::write(match.exchange->proof.transcript, *offer.mutable_deal_offer()->mutable_transcript());
  for (const Seat seat : kSeats) {
    const Player& player = *match.players[seat];
    if (!player.commitment.empty()) state.clients.send(*player.client, offer);
  }
}

bool owes_secret(const Client& client) {
  return client.seat && client.match->exchange &&
         lacks_secret(client.match->exchange->proof, client.match->next_seat(*client.seat));
}

}  // namespace

void ready(ServerState& state, Client& client, const v1::Ready& request) {
  require_state(client.seat.has_value(), "you have no seat");
  Match& match = *client.match;
  require_state(!match.is_running(), "the match is running");
  require_state(match.is_waiting() || match.players_remaining() == 2, "your opponent has left");
  if (!request.commitment().empty() && request.commitment().size() != fair::kSecretSize) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "a commitment is 32 bytes");
  }
  Player& player = *match.players[*client.seat];
  if (std::exchange(player.ready, true)) return;
  player.commitment = request.commitment();
  const std::optional<Player>& opponent = match.players[other(*client.seat)];
  if (opponent && opponent->ready) return offer_deal(state, match);
  state.show(match);
}

void reveal_secret(ServerState& state, Client& client, const v1::RevealSecret& request) {
  require_state(owes_secret(client), "no deal waits for your secret");
  if (!is_awaited_secret(client, request)) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "that secret does not open your commitment");
  }
  Match& match = *client.match;
  match.exchange->proof.secrets.players[match.next_seat(*client.seat)] = request.secret();
  deal_once_all_are_revealed(state, match);
}

bool take_free_ready(const Client& client) {
  return client.seat && !std::exchange(client.match->players[*client.seat]->used_free_ready, true);
}

bool is_awaited_secret(const Client& client, const v1::RevealSecret& request) {
  if (!owes_secret(client) || request.secret().size() != fair::kSecretSize) return false;
  const Match& match = *client.match;
  return fair::commitment_to(fair::role_of(match.next_seat(*client.seat)), request.secret()) ==
         match.players[*client.seat]->commitment;
}

}  // namespace catfish::server
