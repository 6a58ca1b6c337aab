#include "server/core/playing.hpp"

#include <spdlog/spdlog.h>

#include "common/wire/convert.hpp"
#include "server/core/refused.hpp"

namespace catfish::server {
namespace {

bool is_playing(const Visitor& visitor) {
  return visitor.seat && visitor.match->is_running();
}

bool names_next_move(const Game& game, const v1::Play& request) {
  return request.move_number() == game.moves() + 1;
}

}  // namespace

bool is_acceptable(const Visitor& visitor, const v1::Play& request) {
  return is_playing(visitor) && names_next_move(*visitor.match->game, request) &&
         visitor.match->game->turn() == visitor.seat;
}

void play(House& house, Visitor& visitor, const v1::Play& request) {
  if (is_acceptable(visitor, request)) return lay_card(house, *visitor.match);
  require_state(is_playing(visitor), "you have no seat in a running match");
  if (!names_next_move(*visitor.match->game, request)) {
    throw Refused(v1::Refusal::CODE_STALE_MOVE, "that is not the next move");
  }
  throw Refused(v1::Refusal::CODE_NOT_YOUR_TURN, "it is not your turn");
}

void resign(House& house, Visitor& visitor) {
  require_state(is_playing(visitor), "you have no seat in a running match");
  end_match(house, *visitor.match, giving_up(*visitor.match, *visitor.seat));
}

void lay_card(House& house, Match& match) {
  // Kept, so that a move allocates nothing.
  thread_local v1::ServerMessage played;
  wire::write(match.game->play(), *played.mutable_card_played());
  house.broadcast(match, wire::frame(played));
  if (match.game->outcome()) return end_match(house, match, *match.game->outcome());
  match.restart_turn_clock(house.now);
  house.ledger.note_move(match);
}

Outcome giving_up(const Match& match, Seat seat) {
  if (match.paused_at) return {std::nullopt, EndReason::CalledOff};
  return {other(seat), EndReason::Resigned};
}

void end_match(House& house, Match& match, Outcome outcome) {
  match.end(outcome, house.world.date());
  house.ledger.add_to_history({match.record(house.options.name), match.terms.lock});
  house.save_and_show(match);
  spdlog::info("match {}: {} after {} moves, {}", match.id, to_string(outcome.reason),
               match.game->moves(),
               outcome.winner ? match.players[*outcome.winner]->name + " wins" : "nobody wins");
}

}  // namespace catfish::server
