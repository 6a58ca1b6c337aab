#include "server/store/stored_room.hpp"

#include "catfish/v1/store.pb.h"
#include "common/fair/messages.hpp"
#include "common/wire/convert.hpp"
#include "common/wire/frame.hpp"

namespace catfish::server {
namespace {

void store_player(const Player& player, v1::StoredPlayer& out) {
  out.set_token_hash(player.token.bytes());
  out.set_arrival(player.arrival);
  write_person(player.person, out);
  out.set_guest(player.person.id);
  out.set_left(player.left);
  out.set_wins(player.wins);
  out.set_coat(wire::write(player.avatar));
  if (player.level) out.set_level(wire::write(*player.level));
  out.set_is_remote_cat(player.person.role == v1::ROLE_CAT && !player.is_computer());
  out.set_plays_anyone(player.anyone_but.has_value());
  out.set_knows_pause(player.features.has(Feature::Pause));
  out.set_knows_change_game(player.features.has(Feature::ChangeGame));
  out.set_knows_queue(player.features.has(Feature::Queue));
  out.set_wins_in_a_row(player.wins_in_a_row);
  out.set_seated(player.seated);
  out.set_from_queue(player.from_queue);
  out.set_passed_over(player.passed_over_in != 0);
}

void store_seat(const RoomState& room, Seat seat, v1::StoredPlayer& out) {
  const Player& player = *room.players[seat];
  store_player(player, out);
  out.set_wants_pause(room.pause.wanted[seat]);
  if (!room.match) return;
  // If the server stops now, a player who is connected is not to blame for being away.
  out.set_has_dropped_out(room.match->attendance[seat].has_dropped_out && !player.connection);
  out.set_has_stand_in(room.match->attendance[seat].auto_play == AutoPlay::Absent);
}

void store_match(const Match& match, const Pause& pause, v1::StoredMatch& out) {
  out.set_phase(match.outcome ? v1::PHASE_OVER : v1::PHASE_PLAYING);
  wire::write(match.game.deal(), *out.mutable_deal());
  wire::write(match.game.choices(), *out.mutable_choices());
  if (match.proof) fair::write(*match.proof, *out.mutable_proof());
  if (pause.has_kind()) out.set_paused_at(pause.since);
  out.set_agreed_pause(pause.is_agreed());
  out.set_holds_play(pause.held_choice.has_value());
  out.set_held_choice(pause.held_choice.value_or(0));
  if (!match.outcome) return;
  out.set_final_moves(match.game.moves());
  out.set_winner(wire::write(match.outcome->winner));
  out.set_reason(wire::write(match.outcome->reason));
  out.set_ended_at(match.ended_at);
}

void store_queue_and_scores(const RoomState& room, v1::StoredMatch& out) {
  for (const Player& one : room.queue) store_player(one, *out.add_queue());
  for (const RoomScore& score : room.scores) {
    v1::StoredScore& stored = *out.add_scores();
    write_person(score.person, *stored.mutable_player());
    if (score.level) stored.mutable_player()->set_level(wire::write(*score.level));
    score.results.write(stored);
  }
  for (const MatchId id : room.earlier_ids) out.add_earlier_ids(id);
}

void store_next_game(const GameTerms& game, v1::StoredGame& out) {
  wire::write(game.rules, *out.mutable_rules());
  if (game.preset) wire::write(*game.preset, *out.mutable_preset_deal());
  out.set_turn_seconds(game.turn_seconds);
}

GameTerms restore_next_game(const v1::StoredGame& stored) {
  GameTerms game{.rules = wire::read(stored.rules()), .turn_seconds = stored.turn_seconds()};
  if (stored.has_preset_deal()) game.preset = wire::read(stored.preset_deal());
  return game;
}

/// In an older store, a seat may be that of a computer player which the window ran as a client.
/// The server's own computer player takes it, at the level that the avatar stands for.
void convert_legacy_cat(v1::StoredMatch& stored) {
  const bool is_first = stored.first().role() == v1::ROLE_CAT;
  const v1::StoredPlayer& caller = is_first ? stored.second() : stored.first();
  if (!stored.has_first() || !stored.has_second() || caller.role() == v1::ROLE_CAT ||
      caller.left()) {
    return;
  }
  v1::StoredPlayer& cat = *(is_first ? stored.mutable_first() : stored.mutable_second());
  if (cat.role() != v1::ROLE_CAT || cat.is_remote_cat() || cat.token_hash().empty()) return;
  cat.clear_token_hash();
  cat.clear_guest();
  cat.set_level(cat.coat() == v1::COAT_TIGER    ? v1::LEVEL_TIGER
                : cat.coat() == v1::COAT_KITTEN ? v1::LEVEL_KITTEN
                                                : v1::LEVEL_CAT);
}

Player restore_player(const v1::StoredPlayer& stored, Time now, RoomState& room) {
  Player player{{TokenHash(stored.token_hash()), std::nullopt, now, stored.arrival()},
                read_person(stored)};
  player.person.id = stored.guest();
  player.wins = stored.wins();
  player.left = stored.left();
  player.wins_in_a_row = stored.wins_in_a_row();
  player.seated = stored.seated();
  player.from_queue = stored.from_queue();
  if (stored.passed_over()) player.passed_over_in = room.match_id;
  player.level = wire::read(stored.level());
  if (stored.plays_anyone()) player.anyone_but = 0;
  if (stored.knows_pause()) player.features = player.features.with(Feature::Pause);
  if (stored.knows_change_game()) player.features = player.features.with(Feature::ChangeGame);
  if (stored.knows_queue()) player.features = player.features.with(Feature::Queue);
  if (player.is_computer()) {
    player.person.role = v1::ROLE_CAT;
    player.features = Features::all();
  }
  room.arrivals = std::max({room.arrivals, player.arrival, player.seated});
  return player;
}

void restore_seat(const v1::StoredPlayer& stored, Time now, RoomState& room, Seat seat) {
  Player& player = room.players[seat].emplace(restore_player(stored, now, room));
  player.avatar = room.avatar_for(seat, wire::read(stored.coat()));
}

void restore_queue_and_scores(const v1::StoredMatch& stored, Time now, RoomState& room) {
  for (const v1::StoredPlayer& one : stored.queue()) {
    Player& player = room.queue.emplace_back(restore_player(one, now, room));
    player.avatar = wire::read(one.coat()).value_or(player.avatar);
    player.is_expected = true;
  }
  for (const v1::StoredScore& one : stored.scores()) {
    RoomScore& score = room.scores.emplace_back();
    score.person = read_person(one.player());
    score.level = wire::read(one.player().level());
    score.results = Score::read(one);
  }
  room.earlier_ids.assign(stored.earlier_ids().begin(), stored.earlier_ids().end());
}

void restore_stood_up(const std::string& token_hash, std::uint32_t arrival, Time now,
                      RoomState& room) {
  if (token_hash.empty()) return;
  room.stood_up.push_back({TokenHash(token_hash), std::nullopt, now, arrival});
  room.arrivals = std::max(room.arrivals, arrival);
}

Attendance restore_attendance(const v1::StoredPlayer& stored) {
  return {.auto_play = stored.has_stand_in() ? AutoPlay::Absent : AutoPlay::Off,
          .was_away = true,
          .has_dropped_out = stored.has_dropped_out()};
}

void restore_pause(const v1::StoredMatch& stored, const RoomContext& context, RoomState& room) {
  const UnixTime date = context.environment->date();
  Pause& pause = room.pause;
  pause.kind = stored.agreed_pause() ? Pause::Kind::Agreed : Pause::Kind::Absence;
  pause.wanted = {stored.first().wants_pause(), stored.second().wants_pause()};
  pause.since = stored.paused_at() != 0 ? valid_date_or_zero(stored.paused_at()) : date;
  pause.expires_at = context.now + limits::kLongestPause - std::chrono::seconds(date - pause.since);
  if (stored.holds_play() && stored.held_choice() < room.match->game.choice_count()) {
    pause.held_choice = static_cast<std::uint8_t>(stored.held_choice());
  }
}

void restore_match(const v1::StoredMatch& stored, std::uint32_t running_moves, RoomState& room) {
  const bool is_over = stored.phase() == v1::PHASE_OVER;
  const std::uint32_t moves = is_over ? stored.final_moves() : running_moves;
  const Deal deal = wire::read(stored.deal());
  const Rules& rules = room.terms.game.rules;
  Choices choices = wire::read_choices(stored.choices(), deal, rules);
  // If a row of move counts was damaged, the room's row is ahead of the count.
  if (choices.size() > moves) choices.resize(moves);
  Match& match = room.match.emplace(Match{.game = Game(deal, rules, std::move(choices))});
  match.game.play_until(moves);
  if (stored.has_proof()) match.proof = fair::read(stored.proof());
  if (is_over) {
    match.outcome = wire::read(stored.winner(), stored.reason());
    match.ended_at = stored.ended_at();
    return;
  }
  if (match.game.outcome()) throw wire::Invalid("a running match has no move left");
  match.attendance = {restore_attendance(stored.first()), restore_attendance(stored.second())};
}

RoomState restore(RoomId id, const RoomRow& row, Duration grace, const RoomContext& context) {
  v1::StoredMatch stored;
  if (!wire::parse(row.state, stored)) throw wire::Invalid("its row can't be parsed");
  if (stored.match_id() != row.match_id) throw wire::Invalid("its row is another match's");
  convert_legacy_cat(stored);
  const Time now = context.now;
  RoomState room{.id = id, .match_id = row.match_id, .waiting_since = now};
  room.terms.game.rules = wire::read(stored.rules());
  room.terms.game.turn_seconds = stored.turn_seconds();
  room.terms.lock = PasswordHash(stored.lock());
  room.terms.grace = grace;
  if (stored.preset()) room.terms.game.preset = wire::read(stored.deal());
  if (stored.arena() != 0) room.terms = in_arena(std::move(room.terms), stored.arena());
  room.arena_is_over = stored.arena_is_over();
  room.game_changes = stored.game_changes();
  if (stored.has_next_game()) {
    room.next_game = std::make_unique<GameTerms>(restore_next_game(stored.next_game()));
  }
  if (stored.has_first()) restore_seat(stored.first(), now, room, Seat::First);
  if (stored.has_second()) restore_seat(stored.second(), now, room, Seat::Second);
  restore_queue_and_scores(stored, now, room);
  restore_stood_up(stored.keeper_hash(), stored.keeper_arrival(), now, room);
  for (const v1::StoredMember& member : stored.stood_up()) {
    restore_stood_up(member.token_hash(), member.arrival(), now, room);
  }
  const bool is_dealt = stored.phase() != v1::PHASE_WAITING;
  if ((is_dealt || room.terms.is_single_match) && room.free_seat()) {
    throw wire::Invalid("one of its players is missing");
  }
  if (is_dealt) restore_match(stored, row.moves, room);
  if (room.is_running()) restore_pause(stored, context, room);
  return room;
}

}  // namespace

RoomRow to_row(const RoomState& room) {
  const GameTerms& game = room.terms.game;
  v1::StoredMatch out;
  out.set_match_id(room.match_id);
  out.set_phase(v1::PHASE_WAITING);
  wire::write(game.rules, *out.mutable_rules());
  out.set_preset(game.preset.has_value());
  if (game.preset && !room.match) wire::write(*game.preset, *out.mutable_deal());
  out.set_turn_seconds(game.turn_seconds);
  out.set_lock(room.terms.lock.bytes());
  out.set_arena(room.terms.arena);
  out.set_arena_is_over(room.arena_is_over);
  out.set_game_changes(room.game_changes);
  if (room.next_game) store_next_game(*room.next_game, *out.mutable_next_game());
  if (room.players.first) store_seat(room, Seat::First, *out.mutable_first());
  if (room.players.second) store_seat(room, Seat::Second, *out.mutable_second());
  for (const Member& member : room.stood_up) {
    v1::StoredMember& stored = *out.add_stood_up();
    stored.set_token_hash(member.token.bytes());
    stored.set_arrival(member.arrival);
  }
  store_queue_and_scores(room, out);
  if (room.match) store_match(*room.match, room.pause, out);
  return {.match_id = room.match_id, .state = out.SerializeAsString()};
}

RoomState from_row(RoomId id, const RoomRow& row, Duration grace, const RoomContext& context) try {
  return restore(id, row, grace, context);
} catch (const wire::Invalid& error) {
  throw StoreError(StoreError::Kind::Damaged,
                   "match " + std::to_string(row.match_id) + ": " + error.what());
}

}  // namespace catfish::server
