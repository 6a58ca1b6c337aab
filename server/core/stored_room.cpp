#include "server/core/stored_room.hpp"

#include "catfish/v1/store.pb.h"
#include "common/fair/messages.hpp"
#include "common/wire/convert.hpp"
#include "server/core/coats.hpp"

namespace catfish::server {
namespace {

void store_player(const Room& room, Seat seat, v1::StoredPlayer& out) {
  const Player& player = *room.players[seat];
  out.set_token_hash(player.token_hash);
  out.set_name(player.name);
  out.set_left(player.left);
  out.set_wins(player.wins);
  out.set_arrival(player.arrival);
  out.set_coat(wire::write(player.coat));
  if (player.level) out.set_level(wire::write(*player.level));
  out.set_wants_pause(room.match && room.match->wants_pause[seat]);
  out.set_knows_pause(player.knows_pause);
  out.set_knows_change_game(player.knows_change_game);
  out.set_guest(player.guest);
  out.set_person(player.person.bytes());
  out.set_device(player.device.bytes());
  out.set_role(player.role);
  out.set_tag_length(player.tag_length);
}

void store_next_game(const Terms& terms, v1::StoredGame& out) {
  wire::write(terms.rules, *out.mutable_rules());
  if (terms.preset) wire::write(*terms.preset, *out.mutable_preset_deal());
  out.set_turn_seconds(terms.turn_seconds);
}

void restore_next_game(const v1::StoredGame& stored, Room& room) {
  room.next_terms = std::make_unique<Terms>(Terms{.rules = wire::read(stored.rules()),
                                                  .turn_seconds = stored.turn_seconds(),
                                                  .lock = room.terms.lock});
  if (stored.has_preset_deal()) room.next_terms->preset = wire::read(stored.preset_deal());
}

void restore_player(const v1::StoredPlayer& stored, Time now, Room& room, Seat seat) {
  Player& player = room.players[seat].emplace();
  player.token_hash = stored.token_hash();
  player.away_since = now;
  player.name = stored.name();
  player.wins = stored.wins();
  player.arrival = stored.arrival();
  player.left = stored.left();
  player.coat = coat_for(room, seat, wire::read(stored.coat()));
  player.level = wire::read(stored.level());
  player.knows_pause = stored.knows_pause();
  player.knows_change_game = stored.knows_change_game();
  player.guest = stored.guest();
  player.person = ShortId(stored.person());
  player.device = ShortId(stored.device());
  player.role = player.is_cat() ? v1::ROLE_CAT : stored.role();
  player.tag_length = static_cast<std::uint8_t>(stored.tag_length());
}

void restore_pause(const v1::StoredMatch& stored, Room& room) {
  Match& match = *room.match;
  match.wants_pause = {stored.first().wants_pause(), stored.second().wants_pause()};
  if (stored.paused_at() != 0) {
    match.paused_at = valid_date_or_zero(stored.paused_at());
    match.agreed_pause = stored.agreed_pause();
  }
  if (stored.holds_play() && stored.held_choice() < match.game.choice_count()) {
    // If the host's pause has ended since, the next sweep lays the card.
    room.host_pause = !match.agreed_pause;
    match.held_choice = static_cast<std::uint8_t>(stored.held_choice());
  }
}

void restore_game(const v1::StoredMatch& stored, std::uint32_t running_moves, Room& room) {
  if (room.free_seat()) throw wire::Invalid("a dealt match has a free seat");
  const bool over = stored.phase() == v1::PHASE_OVER;
  const std::uint32_t moves = over ? stored.final_moves() : running_moves;
  const Deal deal = wire::read(stored.deal());
  Choices choices = wire::read_choices(stored.choices(), deal, room.terms.rules);
  // After a disk fault the row can be ahead of the count of moves.
  if (choices.size() > moves) choices.resize(moves);
  room.match = Match{.game = Game(deal, room.terms.rules, std::move(choices))};
  room.match->game.play_until(moves);
  if (stored.has_proof()) room.match->proof = fair::read(stored.proof());
  if (over) {
    room.match->outcome = wire::read(stored.winner(), stored.reason());
    room.match->ended_at = stored.ended_at();
    if (stored.has_next_game()) restore_next_game(stored.next_game(), room);
  } else if (room.match->game.outcome()) {
    throw wire::Invalid("a running match has no move left");
  } else {
    restore_pause(stored, room);
  }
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
  if (stored.has_first()) restore_player(stored.first(), now, room, Seat::First);
  if (stored.has_second()) restore_player(stored.second(), now, room, Seat::Second);
  if (stored.arena() != 0) {
    if (room.free_seat()) throw wire::Invalid("a match of the arena has a free seat");
    // Who has laid a card is not stored, so both get the benefit of the doubt.
    const bool is_dealt = stored.phase() != v1::PHASE_WAITING;
    room.arena = std::make_unique<ArenaPart>(ArenaPart{stored.arena(), now, {is_dealt, is_dealt}});
  }
  room.game_changes = stored.game_changes();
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
  if (room.players.first) store_player(room, Seat::First, *out.mutable_first());
  if (room.players.second) store_player(room, Seat::Second, *out.mutable_second());
  if (room.keeper) {
    out.set_keeper_hash(room.keeper->token_hash);
    out.set_keeper_arrival(room.keeper->arrival);
  }
  if (room.match || room.terms.preset) {
    wire::write(room.match ? room.match->game.deal() : *room.terms.preset, *out.mutable_deal());
  }
  if (room.match && room.match->proof) fair::write(*room.match->proof, *out.mutable_proof());
  if (room.match) wire::write(room.match->game.choices(), *out.mutable_choices());
  if (room.match) {
    out.set_paused_at(room.match->paused_at.value_or(0));
    out.set_agreed_pause(room.match->agreed_pause);
    out.set_holds_play(room.match->held_choice.has_value());
    out.set_held_choice(room.match->held_choice.value_or(0));
  }
  if (room.arena) out.set_arena(room.arena->number);
  out.set_game_changes(room.game_changes);
  if (room.next_terms) store_next_game(*room.next_terms, *out.mutable_next_game());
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
