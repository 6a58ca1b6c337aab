#include "server/core/stored_match.hpp"

#include "catfish/v1/store.pb.h"
#include "common/fair/messages.hpp"
#include "common/wire/convert.hpp"

namespace catfish::server {
namespace {

void store_player(const Player& player, v1::StoredPlayer& out) {
  out.set_token_hash(player.token_hash);
  out.set_name(player.name);
  out.set_left(player.left);
  out.set_wins(player.wins);
}

Player restore_player(const v1::StoredPlayer& stored, Time now) {
  Player player;
  player.token_hash = stored.token_hash();
  player.away_since = now;
  player.name = stored.name();
  player.wins = stored.wins();
  player.left = stored.left();
  return player;
}

void restore_game(const v1::StoredMatch& stored, std::uint32_t running_moves, Match& match) {
  if (match.free_seat()) throw wire::Invalid("a dealt match has a free seat");
  const bool over = stored.phase() == v1::PHASE_OVER;
  match.game.emplace(wire::read(stored.deal()), match.terms.rules);
  match.game->play_until(over ? stored.final_moves() : running_moves);
  if (stored.has_proof()) match.proof = fair::read(stored.proof());
  if (over) {
    match.outcome = wire::read(stored.winner(), stored.reason());
    match.ended_at = stored.ended_at();
  } else if (match.game->outcome()) {
    throw wire::Invalid("a running match has no move left");
  }
  if (stored.paused_at() != 0) match.paused_at = valid_date_or_zero(stored.paused_at());
}

void restore(const RoomRow& row, Time now, Match& match) {
  v1::StoredMatch stored;
  if (!wire::parse(row.state, stored)) throw wire::Invalid("its row can't be parsed");
  match.id = stored.match_id();
  match.terms = {.rules = wire::read(stored.rules()),
                 .turn_seconds = stored.turn_seconds(),
                 .lock = PasswordHash(stored.lock())};
  if (stored.preset()) match.terms.preset = wire::read(stored.deal());
  if (stored.has_first()) match.players.first = restore_player(stored.first(), now);
  if (stored.has_second()) match.players.second = restore_player(stored.second(), now);
  if (!stored.keeper_hash().empty()) match.keeper = Member{stored.keeper_hash(), nullptr, now};
  if (stored.phase() != v1::PHASE_WAITING) restore_game(stored, row.moves, match);
}

}  // namespace

RoomRow to_row(const Match& match) {
  v1::StoredMatch out;
  out.set_match_id(match.id);
  out.set_phase(match.is_waiting() ? v1::PHASE_WAITING : v1::PHASE_PLAYING);
  wire::write(match.terms.rules, *out.mutable_rules());
  out.set_preset(match.terms.preset.has_value());
  out.set_turn_seconds(match.terms.turn_seconds);
  out.set_lock(match.terms.lock.bytes());
  if (match.players.first) store_player(*match.players.first, *out.mutable_first());
  if (match.players.second) store_player(*match.players.second, *out.mutable_second());
  if (match.keeper) out.set_keeper_hash(match.keeper->token_hash);
  if (match.game || match.terms.preset) {
    wire::write(match.game ? match.game->deal() : *match.terms.preset, *out.mutable_deal());
  }
  if (match.proof) fair::write(*match.proof, *out.mutable_proof());
  out.set_paused_at(match.paused_at.value_or(0));
  if (match.is_over()) {
    out.set_phase(v1::PHASE_OVER);
    out.set_final_moves(match.game->moves());
    out.set_winner(wire::write(match.outcome->winner));
    out.set_reason(wire::write(match.outcome->reason));
    out.set_ended_at(match.ended_at);
  }
  return {.match_id = match.id, .state = out.SerializeAsString()};
}

std::unique_ptr<Match> from_row(RoomId room, const RoomRow& row, Time now) {
  auto match = std::make_unique<Match>();
  match->room = room;
  try {
    restore(row, now, *match);
  } catch (const wire::Invalid& error) {
    throw StoreError(StoreError::Kind::Damaged,
                     "match " + std::to_string(row.match_id) + ": " + error.what());
  }
  return match;
}

}  // namespace catfish::server
