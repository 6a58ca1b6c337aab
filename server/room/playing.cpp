// From the first card to the result.

#include "server/base/refused.hpp"
#include "server/room/actions.hpp"
#include "server/room/step.hpp"

namespace catfish::server {
namespace {

void lay_card(Step& step, std::uint32_t choice) {
  Match& match = *step.room.match;
  step.emit(event::CardLaid{match.game.play(choice)});
  match.turn_began_at = step.now();
  if (match.game.outcome()) end_match(step, *match.game.outcome());
}

void lay_own_card(Step& step, std::uint32_t choice) {
  Match& match = *step.room.match;
  Attendance& attendance = match.attendance[*match.game.turn()];
  attendance.has_played = true;
  attendance.has_reconnected = false;
  attendance.timeouts_in_a_row = 0;
  if (std::exchange(attendance.auto_play, AutoPlay::Off) != AutoPlay::Off) step.has_changed = true;
  // A computer player keeps up with a fast opponent, or it would hold their auto-play back.
  step.room.computer_turn = std::min(step.now() - match.turn_began_at, kLongestComputerTurn);
  lay_card(step, choice);
}

/// Set if a computer player chooses the cards of the seat on turn.
std::optional<Level> level_on_turn(const RoomState& room) {
  const Seat seat = *room.match->game.turn();
  if (room.match->attendance[seat].auto_play == AutoPlay::Absent) return Level::Cat;
  return room.players[seat]->level;
}

/// It is given only what a player in its seat would see.
std::uint32_t computers_choice(const Step& step, Level level) {
  const Game& game = step.room.match->game;
  if (game.choice_count() == 1) return 0;
  return choose_card(level, view_of(game, game.turn()), game.rules(), step.random<std::uint64_t>());
}

}  // namespace

Seat playing_seat(const RoomState& room, ConnectionId connection) {
  const std::optional<Seat> seat = room.seat_of(connection);
  require_state(seat && room.is_running(), "you have no seat in a running match");
  return *seat;
}

void play(Step& step, ConnectionId connection, const v1::Play& request) {
  RoomState& room = step.room;
  const Seat seat = playing_seat(room, connection);
  if (request.move_number() != room.match->game.moves() + 1 || room.pause.held_choice) {
    throw Refused(v1::Refusal::CODE_STALE_MOVE, "that is not the next move");
  }
  if (room.match->game.turn() != seat) {
    throw Refused(v1::Refusal::CODE_NOT_YOUR_TURN, "it is not your turn");
  }
  require_argument(request.choice() < room.match->game.choice_count(),
                   "the rules don't let you choose that card");
  if (!room.pause.holds_plays()) return lay_own_card(step, request.choice());
  room.pause.held_choice = static_cast<std::uint8_t>(request.choice());
  step.has_changed = true;
}

void lay_held_card(Step& step) {
  lay_own_card(step, *std::exchange(step.room.pause.held_choice, std::nullopt));
  step.has_changed = true;
}

void nudge(Step& step, ConnectionId connection) {
  const Seat opponent = other(playing_seat(step.room, connection));
  Match& match = *step.room.match;
  require_state(is_offered(step.room, connection, v1::ACTION_NUDGE) &&
                    match.game.turn() == opponent && !step.room.pause.held_choice &&
                    step.now() - match.turn_began_at >= kNudgeAllowedAfter,
                "your opponent has not been here and kept you waiting for long enough");
  match.attendance[opponent].auto_play = AutoPlay::Nudged;
  step.has_changed = true;
  lay_card(step, 0);
}

Time lays_card_at(const RoomState& room) {
  const Match& match = *room.match;
  if (level_on_turn(room)) return match.turn_began_at + room.computer_turn;
  const AutoPlay auto_play = match.attendance[*match.game.turn()].auto_play;
  if (auto_play == AutoPlay::Off) return room.turn_ends_at();
  const Duration wait =
      auto_play == AutoPlay::Nudged ? limits::kTurnAfterANudge : limits::kTurnWhenOutOfTime;
  return std::min(room.turn_ends_at(), match.turn_began_at + wait);
}

void lay_card_for_player(Step& step) {
  if (const std::optional<Level> level = level_on_turn(step.room)) {
    return lay_card(step, computers_choice(step, *level));
  }
  Match& match = *step.room.match;
  Attendance& attendance = match.attendance[*match.game.turn()];
  if (step.room.terms.hurries_late_players && attendance.auto_play != AutoPlay::OutOfTime &&
      ++attendance.timeouts_in_a_row >= limits::kTimeoutsBeforeHurrying) {
    attendance.auto_play = AutoPlay::OutOfTime;
    step.has_changed = true;
  }
  lay_card(step, 0);
}

Outcome play_out(Step& step) {
  Game& game = step.room.match->game;
  while (!game.outcome()) game.play(computers_choice(step, Level::Cat));
  return *game.outcome();
}

void end_match(Step& step, Outcome outcome) {
  RoomState& room = step.room;
  Match& match = *room.match;
  match.outcome = outcome;
  match.ended_at = step.date();
  room.pause = {.by_host = room.pause.by_host};
  room.waiting_since = step.now();
  count_result(room, outcome);
  for (const Seat seat : kSeats) {
    const Attendance attendance = std::exchange(match.attendance[seat], {});
    const bool was_idle = !attendance.has_played && !attendance.was_away &&
                          match.game.moves() >= limits::kFewestCountedMoves;
    if (was_idle) step.emit(event::FailedToPlay{room.players[seat]->token, v1::TAKEN_OUT_IDLE});
  }
  step.emit(event::MatchEnded{});
  step.has_changed = true;
}

}  // namespace catfish::server
