#include "server/core/stored_room.hpp"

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
  out.set_arrival(player.arrival);
}

Player restore_player(const v1::StoredPlayer& stored, Time now) {
  Player player;
  player.token_hash = stored.token_hash();
  player.away_since = now;
  player.name = stored.name();
  player.wins = stored.wins();
  player.arrival = stored.arrival();
  player.left = stored.left();
  return player;
}

void restore_game(const v1::StoredMatch& stored, std::uint32_t running_moves, Room& room) {
  if (room.free_seat()) throw wire::Invalid("a dealt match has a free seat");
  const bool over = stored.phase() == v1::PHASE_OVER;
  const Deal deal = wire::read(stored.deal());
  room.match = Match{.game = Game(deal, room.terms.rules,
                                  wire::read_choices(stored.choices(), deal, room.terms.rules))};
  room.match->game.play_until(over ? stored.final_moves() : running_moves);
  if (stored.has_proof()) room.match->proof = fair::read(stored.proof());
  if (over) {
    room.match->outcome = wire::read(stored.winner(), stored.reason());
    room.match->ended_at = stored.ended_at();
  } else if (room.match->game.outcome()) {
    throw wire::Invalid("a running match has no move left");
  }
  if (stored.paused_at() != 0) room.match->paused_at = valid_date_or_zero(stored.paused_at());
}

void restore(const RoomRow& row, Time now, Room& room) {
  v1::StoredMatch stored;
  if (!wire::parse(row.state, stored)) throw wire::Invalid("its row can't be parsed");
  if (stored.match_id() != row.match_id) throw wire::Invalid("its row is another match's");
  room.match_id = stored.match_id();
  room.terms = {.rules = wire::read(stored.rules()),
                .turn_seconds = stored.turn_seconds(),
                .lock = PasswordHash(stored.lock())};
  if (stored.preset()) room.terms.preset = wire::read(stored.deal());
  if (stored.has_first()) room.players.first = restore_player(stored.first(), now);
  if (stored.has_second()) room.players.second = restore_player(stored.second(), now);
  if (!stored.keeper_hash().empty())
    room.keeper = Member{stored.keeper_hash(), nullptr, now, stored.keeper_arrival()};
  room.arrivals =
      std::max({stored.first().arrival(), stored.second().arrival(), stored.keeper_arrival()});
  if (stored.phase() != v1::PHASE_WAITING) restore_game(stored, row.moves, room);
}

}  // namespace

RoomRow to_row(const Room& room) {
  v1::StoredMatch out;
  out.set_match_id(room.match_id);
  out.set_phase(room.is_waiting() ? v1::PHASE_WAITING : v1::PHASE_PLAYING);
  wire::write(room.terms.rules, *out.mutable_rules());
  out.set_preset(room.terms.preset.has_value());
  out.set_turn_seconds(room.terms.turn_seconds);
  out.set_lock(room.terms.lock.bytes());
  if (room.players.first) store_player(*room.players.first, *out.mutable_first());
  if (room.players.second) store_player(*room.players.second, *out.mutable_second());
  if (room.keeper) {
    out.set_keeper_hash(room.keeper->token_hash);
    out.set_keeper_arrival(room.keeper->arrival);
  }
  if (room.match || room.terms.preset) {
    wire::write(room.match ? room.match->game.deal() : *room.terms.preset, *out.mutable_deal());
  }
  if (room.match && room.match->proof) fair::write(*room.match->proof, *out.mutable_proof());
  if (room.match) wire::write(room.match->game.choices(), *out.mutable_choices());
  if (room.is_paused()) out.set_paused_at(*room.match->paused_at);
  if (room.is_over()) {
    out.set_phase(v1::PHASE_OVER);
    out.set_final_moves(room.match->game.moves());
    out.set_winner(wire::write(room.match->outcome->winner));
    out.set_reason(wire::write(room.match->outcome->reason));
    out.set_ended_at(room.match->ended_at);
  }
  return {.match_id = room.match_id, .state = out.SerializeAsString()};
}

std::unique_ptr<Room> from_row(RoomId room_id, const RoomRow& row, Time now) {
  auto room = std::make_unique<Room>();
  room->id = room_id;
  try {
    restore(row, now, *room);
  } catch (const wire::Invalid& error) {
    throw StoreError(StoreError::Kind::Damaged,
                     "match " + std::to_string(row.match_id) + ": " + error.what());
  }
  return room;
}

}  // namespace catfish::server
