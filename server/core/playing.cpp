#include "server/core/playing.hpp"

#include <spdlog/spdlog.h>

#include "common/wire/convert.hpp"
#include "server/core/arena_rooms.hpp"
#include "server/core/counting.hpp"
#include "server/core/log_text.hpp"
#include "server/core/pausing.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

constexpr Duration kTurnAfterANudge = std::chrono::seconds(2);

bool is_playing(const Client& client) {
  return client.seat && client.room->is_running();
}

/// A move that is held counts as made.
bool names_next_move(const Match& match, const v1::Play& request) {
  return request.move_number() == match.game.moves() + 1 && !match.held_choice;
}

/// Not during the host's pause, or a player who is losing could use that to call the match off.
bool is_paused_by_absence(const Room& room) {
  return room.is_paused() && !room.holds_plays();
}

}  // namespace

void require_playing(const Client& client) {
  require_state(is_playing(client), "you have no seat in a running match");
}

bool is_acceptable(const Client& client, const v1::Play& request) {
  return is_playing(client) && names_next_move(*client.room->match, request) &&
         client.room->match->game.turn() == client.seat &&
         request.choice() < client.room->match->game.choice_count();
}

void play(ServerState& state, Client& client, const v1::Play& request) {
  if (is_acceptable(client, request)) {
    Room& room = *client.room;
    if (room.host_pause != state.settings.is_paused()) go_on_or_show(state, room);
    if (room.arena) room.arena->has_played[*client.seat] = true;
    if (room.holds_plays()) {
      room.match->held_choice = static_cast<std::uint8_t>(request.choice());
      return state.writer.save(room);
    }
    const bool was_nudged = std::exchange(room.match->nudged[*client.seat], false);
    lay_card(state, room, request.choice());
    if (was_nudged && room.is_running()) state.show(room);
    return;
  }
  require_playing(client);
  if (!names_next_move(*client.room->match, request)) {
    throw Refused(v1::Refusal::CODE_STALE_MOVE, "that is not the next move");
  }
  if (client.room->match->game.turn() != client.seat) {
    throw Refused(v1::Refusal::CODE_NOT_YOUR_TURN, "it is not your turn");
  }
  throw Refused(v1::Refusal::CODE_INVALID_ARGUMENT, "the rules don't let you choose that card");
}

void resign(ServerState& state, Client& client, const v1::Resign& request) {
  require_playing(client);
  require_state(!request.only_if_paused() || is_paused_by_absence(*client.room),
                "the match can no longer be called off");
  end_match(state, *client.room, giving_up(*client.room, *client.seat));
}

void nudge(ServerState& state, Client& client) {
  require_playing(client);
  Room& room = *client.room;
  require_state(!room.is_paused(), "the match is paused");
  const Seat opponent = other(*client.seat);
  require_state(room.match->game.turn() == opponent && room.players[opponent]->client != nullptr &&
                    state.now - room.match->turn_began_at >= kNudgeAllowedAfter,
                "your opponent has not been here and kept you waiting for 30 s");
  room.match->nudged[opponent] = true;
  lay_card(state, room);
  if (room.is_running()) state.show(room);
}

Time lays_card_at(const Room& room) {
  const Match& match = *room.match;
  return std::min(room.turn_ends_at(), match.nudged[*match.game.turn()]
                                           ? match.turn_began_at + kTurnAfterANudge
                                           : kNever);
}

void lay_card(ServerState& state, Room& room, std::uint32_t choice) {
  // The message is reused, so that a move allocates nothing.
  thread_local v1::ServerMessage played;
  const Move move = room.match->game.play(choice);
  wire::write(move, *played.mutable_card_played());
  state.broadcast(room, wire::frame(played));
  if (room.match->game.outcome()) return end_match(state, room, *room.match->game.outcome());
  const Time began_at = std::exchange(room.match->turn_began_at, state.now);
  if (room.has_cat()) state.cats.note_move(room, move.seat, state.now - began_at);
  state.writer.note_move(room);
  // Choices are kept in the room's row, so a move without one writes only its count.
  if (choice != 0) state.writer.save(room);
}

Outcome giving_up(const Room& room, Seat seat) {
  if (is_paused_by_absence(room)) return {std::nullopt, EndReason::CalledOff};
  return {other(seat), EndReason::Resigned};
}

void end_match(ServerState& state, Room& room, Outcome outcome) {
  room.end_match(outcome, state.environment.date());
  FinishedMatch finished{room.record(state.options.name), room.terms.lock};
  const BySeat<Identity> players{room.players.first->identity(), room.players.second->identity()};
  finished.persons = {players.first.person.id, players.second.person.id};
  finished.counts = match_counts(finished.record, players);
  if (room.arena) score_arena_match(state, room, finished);
  spdlog::info(
      "match {}: {} after {} moves, {}{}", room.match_id, to_string(outcome.reason),
      room.match->game.moves(),
      outcome.winner ? in_quotes(room.players[*outcome.winner]->name) + " wins" : "nobody wins",
      finished.counts ? "" : "; it doesn't count");
  state.writer.add_to_history(std::move(finished));
  state.results_have_changed = true;
  state.save_and_show(room);
}

}  // namespace catfish::server
