#include "server/core/dealing.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/fair/messages.hpp"
#include "server/core/log_text.hpp"
#include "server/core/names.hpp"
#include "server/core/refused.hpp"
#include "server/core/terms.hpp"

namespace catfish::server {
namespace {

std::string name_in_log(const Player& player) {
  return in_quotes(player.name) +
         (player.is_cat() ? " (the server's cat)" : fmt::format(" (guest {})", player.guest));
}

void start_match(ServerState& state, Room& room, MatchId id, Deal deal,
                 std::optional<fair::Proof> proof) {
  state.rooms.unlist(room);
  room.start_match(id, std::move(deal), std::move(proof), state.now);
  state.save_and_show(room);
  spdlog::info("match {}: {} against {}", id, name_in_log(*room.players.first),
               name_in_log(*room.players.second));
}

void deal_once_all_are_revealed(ServerState& state, Room& room) {
  const fair::Proof proof = room.exchange->proof;
  if (std::ranges::any_of(kSeats, [&](Seat seat) { return lacks_secret(proof, seat); })) return;
  start_match(state, room, proof.transcript.match_id, fair::derive_deal(proof), proof);
}

fair::Proof open_proof(const ServerState& state, const Room& room, MatchId id) {
  fair::Proof proof{.transcript = {.match_id = id, .rules = room.coming_terms().rules}};
  proof.secrets.server = state.environment.entropy(fair::kSecretSize);
  proof.transcript.commitments.server =
      fair::commitment_to(fair::Role::Server, proof.secrets.server);
  for (const Seat seat : kSeats) {
    proof.transcript.names[room.next_seat(seat)] = room.players[seat]->name;
    proof.transcript.commitments.players[room.next_seat(seat)] = room.players[seat]->commitment;
  }
  return proof;
}

void offer_deal(ServerState& state, Room& room) {
  take_new_names(state, room);
  const MatchId id = room.is_over() ? state.ids.take() : room.match_id;
  if (const std::optional<Deal>& preset = room.coming_terms().preset) {
    return start_match(state, room, id, *preset, std::nullopt);
  }

  room.exchange =
      std::make_unique<Exchange>(Exchange{open_proof(state, room, id), state.now + kExchangeLimit});
  deal_once_all_are_revealed(state, room);
  if (!room.exchange) return;
  state.show(room);
  v1::ServerMessage offer;
  fair::write(room.exchange->proof.transcript, *offer.mutable_deal_offer()->mutable_transcript());
  for (const Seat seat : kSeats) {
    const Player& player = *room.players[seat];
    if (player.commitment.empty()) continue;
    player.client->secret_prompts.add();
    state.clients.send(*player.client, offer);
  }
}

bool owes_secret(const Client& client) {
  return client.seat && client.room->exchange &&
         lacks_secret(client.room->exchange->proof, client.room->next_seat(*client.seat));
}

}  // namespace

void ready(ServerState& state, Client& client, const v1::Ready& request) {
  require_state(client.seat.has_value(), "you have no seat");
  Room& room = *client.room;
  require_state(request.match_id() == 0 || request.match_id() == room.match_id,
                "you are in another match by now");
  require_state(!room.is_running(), "the match is running");
  if (room.is_over()) require_outside_arena(room);
  require_state(room.awaits_deal(), "your opponent has left");
  require_state(
      !client.features.has(Feature::ChangeGame) || request.game_changes() == room.game_changes,
      "the game has been changed");
  if (!request.commitment().empty() && request.commitment().size() != fair::kSecretSize) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "a commitment is 32 bytes");
  }
  Player& player = *room.players[*client.seat];
  if (std::exchange(player.ready, true)) return;
  player.commitment = request.commitment();
  deal_or_show(state, room);
}

bool lacks_secret(const fair::Proof& proof, Seat seat) {
  return !proof.transcript.commitments.players[seat].empty() && proof.secrets.players[seat].empty();
}

void deal_or_show(ServerState& state, Room& room) {
  const bool both_are_ready = room.is_ready(Seat::First) && room.is_ready(Seat::Second);
  both_are_ready && !room.host_pause ? offer_deal(state, room) : state.show(room);
}

void reveal_secret(ServerState& state, Client& client, const v1::RevealSecret& request) {
  require_state(owes_secret(client), "no deal waits for your secret");
  Room& room = *client.room;
  const Seat next_seat = room.next_seat(*client.seat);
  if (request.secret().size() != fair::kSecretSize ||
      fair::commitment_to(fair::role_of(next_seat), request.secret()) !=
          room.players[*client.seat]->commitment) {
    throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "that secret does not open your commitment");
  }
  room.exchange->proof.secrets.players[next_seat] = request.secret();
  deal_once_all_are_revealed(state, room);
}

}  // namespace catfish::server
