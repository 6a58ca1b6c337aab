#include "server/core/dealing.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/fair/messages.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

void start_match(House& house, Match& match, MatchId id, Deal deal,
                 std::optional<fair::Proof> proof) {
  house.lobby.unlist(match);
  match.start(id, std::move(deal), std::move(proof), house.now);
  house.save_and_show(match);
  spdlog::info("match {}: {} against {}", id, match.players.first->name,
               match.players.second->name);
}

bool lacks_secret(const fair::Proof& proof, Seat seat) {
  return !proof.transcript.commitments.players[seat].empty() && proof.secrets.players[seat].empty();
}

void deal_once_all_are_told(House& house, Match& match) {
  const fair::Proof proof = match.exchange->proof;
  if (std::ranges::any_of(kSeats, [&](Seat seat) { return lacks_secret(proof, seat); })) return;
  start_match(house, match, proof.transcript.match_id, fair::derive_deal(proof), proof);
}

fair::Proof open_proof(const House& house, const Match& match, MatchId id) {
  fair::Proof proof{.transcript = {.match_id = id, .rules = match.terms.rules}};
  proof.secrets.server = house.world.entropy(fair::kSecretSize);
  proof.transcript.commitments.server =
      fair::commitment_to(fair::Role::Server, proof.secrets.server);
  for (const Seat seat : kSeats) {
    proof.transcript.names[match.next_seat(seat)] = match.players[seat]->name;
    proof.transcript.commitments.players[match.next_seat(seat)] = match.players[seat]->commitment;
  }
  return proof;
}

void offer_deal(House& house, Match& match) {
  const MatchId id = match.is_over() ? house.ledger.new_id() : match.id;
  if (match.terms.preset) return start_match(house, match, id, *match.terms.preset, std::nullopt);

  match.exchange = std::make_unique<Exchange>(
      Exchange{open_proof(house, match, id), house.now + kExchangeLimit});
  deal_once_all_are_told(house, match);
  if (!match.exchange) return;
  house.show(match);
  v1::ServerMessage offer;
  fair::write(match.exchange->proof.transcript, *offer.mutable_deal_offer()->mutable_transcript());
  for (const Seat seat : kSeats) {
    const Player& player = *match.players[seat];
    if (!player.commitment.empty()) house.visitors.send(*player.visitor, offer);
  }
}

bool owes_secret(const Visitor& visitor) {
  return visitor.seat && visitor.match->exchange &&
         lacks_secret(visitor.match->exchange->proof, visitor.match->next_seat(*visitor.seat));
}

}  // namespace

void ready(House& house, Visitor& visitor, const v1::Ready& request) {
  require_state(visitor.seat.has_value(), "you have no seat");
  Match& match = *visitor.match;
  require_state(!match.is_running(), "the match is running");
  require_state(match.is_waiting() || match.players_left() == 2, "your opponent has left");
  if (!request.commitment().empty() && request.commitment().size() != fair::kSecretSize) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "a commitment is 32 bytes");
  }
  Player& player = *match.players[*visitor.seat];
  if (std::exchange(player.ready, true)) return;
  player.commitment = request.commitment();
  const std::optional<Player>& opponent = match.players[other(*visitor.seat)];
  if (opponent && opponent->ready) return offer_deal(house, match);
  house.show(match);
}

void reveal_secret(House& house, Visitor& visitor, const v1::RevealSecret& request) {
  require_state(owes_secret(visitor), "no deal waits for your secret");
  if (!is_awaited_secret(visitor, request)) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "that secret does not open your commitment");
  }
  Match& match = *visitor.match;
  match.exchange->proof.secrets.players[match.next_seat(*visitor.seat)] = request.secret();
  deal_once_all_are_told(house, match);
}

bool take_free_ready(const Visitor& visitor) {
  return visitor.seat &&
         !std::exchange(visitor.match->players[*visitor.seat]->used_free_ready, true);
}

bool is_awaited_secret(const Visitor& visitor, const v1::RevealSecret& request) {
  if (!owes_secret(visitor) || request.secret().size() != fair::kSecretSize) return false;
  const Match& match = *visitor.match;
  return fair::commitment_to(fair::role_of(match.next_seat(*visitor.seat)), request.secret()) ==
         match.players[*visitor.seat]->commitment;
}

}  // namespace catfish::server
