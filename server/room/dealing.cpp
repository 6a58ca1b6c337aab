// From Ready to the deal. docs/fair-deal.md describes the exchange of secrets.

#include "server/base/refused.hpp"
#include "server/room/actions.hpp"
#include "server/room/queue.hpp"
#include "server/room/step.hpp"

namespace catfish::server {
namespace {

void start_match(Step& step, MatchId id, Deal deal, std::optional<fair::Proof> proof) {
  RoomState& room = step.room;
  prepare_match(room, id);
  pass_over_absent(step, seats_that_have_had_their_turn(room).size());
  if (room.is_over()) std::swap(room.players.first, room.players.second);
  // This frees the memory. The proof has its own copy of the commitments.
  for (const Seat seat : kSeats) std::string().swap(room.players[seat]->commitment);
  room.match = Match{.game = Game(std::move(deal), room.terms.game.rules),
                     .turn_began_at = step.now(),
                     .proof = std::move(proof)};
  room.stood_up.clear();
  clear_ready(step);
  step.emit(event::Dealt{});
}

void deal_once_all_are_revealed(Step& step) {
  const Exchange& exchange = *step.room.exchange;
  if (exchange.lacks_secret(Seat::First) || exchange.lacks_secret(Seat::Second)) return;
  const fair::Proof& proof = exchange.proof;
  start_match(step, proof.transcript.match_id, fair::derive_deal(proof), proof);
}

fair::Proof open_proof(const Step& step, MatchId id) {
  const RoomState& room = step.room;
  fair::Proof proof{.transcript = {.match_id = id, .rules = room.coming_game().rules}};
  proof.secrets.server = step.context.environment->entropy(fair::kSecretSize);
  proof.transcript.commitments.server =
      fair::commitment_to(fair::Party::Server, proof.secrets.server);
  for (const Seat seat : kSeats) {
    proof.transcript.names[room.next_seat(seat)] = room.players[seat]->person.name;
    proof.transcript.commitments.players[room.next_seat(seat)] = room.players[seat]->commitment;
  }
  return proof;
}

}  // namespace

void take_next_name(RoomState& room, Player& player) {
  if (!player.next_name.empty()) set_name(room, player.person, std::exchange(player.next_name, {}));
}

void prepare_match(RoomState& room, MatchId id) {
  if (room.next_game) room.terms.game = std::move(*std::exchange(room.next_game, nullptr));
  const MatchId before = std::exchange(room.match_id, id);
  if (before == id || RoomId{before} == room.id) return;
  std::vector<MatchId>& ids = room.earlier_ids;
  if (ids.size() >= limits::kEarlierIds) ids.erase(ids.begin());
  ids.push_back(before);
}

void ready(Step& step, ConnectionId connection, const v1::Ready& request) {
  RoomState& room = step.room;
  const std::optional<Seat> seat = room.seat_of(connection);
  require_state(seat.has_value(), "you have no seat");
  require_state(request.match_id() == 0 || request.match_id() == room.match_id,
                "you are in another match by now");
  require_state(!room.is_running(), "the match is running");
  require_state(takes_ready(room), "there can be no rematch");
  Player& player = *room.players[*seat];
  require_state(
      !player.features.has(Feature::ChangeGame) || request.game_changes() == room.game_changes,
      "the game has been changed");
  require_argument(request.commitment().empty() || request.commitment().size() == fair::kSecretSize,
                   "a commitment is 32 bytes");
  if (std::exchange(player.ready, true)) return;
  player.commitment = request.commitment();
  player.from_queue = false;
  player.passed_over_in = 0;
  step.has_changed = true;
}

void deal_if_ready(Step& step) {
  RoomState& room = step.room;
  const bool both_are_ready = room.is_ready(Seat::First) && room.is_ready(Seat::Second);
  if (!both_are_ready || room.exchange || room.pause.is_on() || room.arena_is_over) return;
  if (queue_holds_rematch(room)) return;
  for (const Seat seat : kSeats) take_next_name(room, *room.players[seat]);
  const MatchId id = room.is_over() ? step.context.new_match_id() : room.match_id;
  if (const std::optional<Deal>& preset = room.coming_game().preset) {
    return start_match(step, id, *preset, std::nullopt);
  }
  room.exchange =
      std::make_unique<Exchange>(Exchange{open_proof(step, id), step.now() + kExchangeLimit});
  deal_once_all_are_revealed(step);
  step.has_offered_deal = room.exchange != nullptr;
}

void reveal_secret(Step& step, ConnectionId connection, const v1::RevealSecret& request) {
  RoomState& room = step.room;
  const std::optional<Seat> seat = room.seat_of(connection);
  require_state(seat && room.exchange && room.exchange->lacks_secret(room.next_seat(*seat)),
                "no deal waits for your secret");
  const Seat next_seat = room.next_seat(*seat);
  require_argument(request.secret().size() == fair::kSecretSize &&
                       fair::commitment_to(fair::party_of(next_seat), request.secret()) ==
                           room.players[*seat]->commitment,
                   "that secret does not open your commitment");
  room.exchange->proof.secrets.players[next_seat] = request.secret();
  deal_once_all_are_revealed(step);
}

void change_game(Step& step, ConnectionId connection, const v1::ChangeGame& request) {
  RoomState& room = step.room;
  require_state(room.awaits_deal() && room.is_owned_by(connection),
                "you own no match that waits for a deal");
  GameTerms game =
      read_game_terms(request.rules(), request.has_preset_deal() ? &request.preset_deal() : nullptr,
                      request.turn_seconds());
  require_state(room.all_are_present(), "a player is away");
  require_state(!room.exchange, "a deal is being offered");
  if (!room.all_have(Features::needed_by(game.rules).with(Feature::ChangeGame))) {
    throw Refused(v1::Refusal::CODE_NEEDS_FEATURE, "someone in the match can't follow that change");
  }
  if (room.is_waiting()) {
    room.terms.game = std::move(game);
    room.queue_moves_at = kNever;
  } else {
    room.next_game = std::make_unique<GameTerms>(std::move(game));
  }
  ++room.game_changes;
  room.waiting_since = step.now();
  clear_ready(step);
}

// The names in a deal that is on offer or has been made are part of its proof, so they stay.
void rename(Step& step, const input::Rename& input) {
  const std::optional<Seat> seat = step.room.seat_of(input.token);
  if (!seat) return rename_spectator(step, input);
  Player& player = *step.room.players[*seat];
  player.next_name = input.name == player.person.name ? "" : input.name;
  if (player.next_name.empty() || !step.room.is_waiting() || step.room.exchange) return;
  take_next_name(step.room, player);
  step.has_changed = true;
}

void clear_ready(Step& step) {
  step.room.exchange.reset();
  for (const Seat seat : kSeats) {
    if (step.room.players[seat]) step.room.players[seat]->ready = false;
  }
  step.has_changed = true;
}

}  // namespace catfish::server
