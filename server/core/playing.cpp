#include "server/core/playing.hpp"

#include <spdlog/spdlog.h>

#include "common/wire/convert.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

bool is_playing(const Client& client) {
  return client.seat && client.match->is_running();
}

bool names_next_move(const Game& game, const v1::Play& request) {
  return request.move_number() == game.moves() + 1;
}

}  // namespace

bool is_acceptable(const Client& client, const v1::Play& request) {
  return is_playing(client) && names_next_move(*client.match->game, request) &&
         client.match->game->turn() == client.seat;
}

void play(ServerState& state, Client& client, const v1::Play& request) {
  if (is_acceptable(client, request)) return lay_card(state, *client.match);
  require_state(is_playing(client), "you have no seat in a running match");
  if (!names_next_move(*client.match->game, request)) {
    throw Refused(v1::Refusal::CODE_STALE_MOVE, "that is not the next move");
  }
  throw Refused(v1::Refusal::CODE_NOT_YOUR_TURN, "it is not your turn");
}

void resign(ServerState& state, Client& client) {
  require_state(is_playing(client), "you have no seat in a running match");
  end_match(state, *client.match, giving_up(*client.match, *client.seat));
}

void lay_card(ServerState& state, Match& match) {
  // Kept, so that a move allocates nothing.
  thread_local v1::ServerMessage played;
  wire::write(match.game->play(), *played.mutable_card_played());
  state.broadcast(match, wire::frame(played));
  if (match.game->outcome()) return end_match(state, match, *match.game->outcome());
  match.restart_turn_clock(state.now);
  state.writer.note_move(match);
}

Outcome giving_up(const Match& match, Seat seat) {
  if (match.paused_at) return {std::nullopt, EndReason::CalledOff};
  return {other(seat), EndReason::Resigned};
}

void end_match(ServerState& state, Match& match, Outcome outcome) {
  match.end(outcome, state.environment.date());
  state.writer.add_to_history({match.record(state.options.name), match.terms.lock});
  state.save_and_show(match);
  spdlog::info("match {}: {} after {} moves, {}", match.id, to_string(outcome.reason),
               match.game->moves(),
               outcome.winner ? match.players[*outcome.winner]->name + " wins" : "nobody wins");
}

}  // namespace catfish::server
