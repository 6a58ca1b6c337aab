#include "server/core/views.hpp"

#include <algorithm>

#include "common/fair/messages.hpp"
#include "common/game/view.hpp"
#include "common/wire/convert.hpp"

namespace catfish::server {
namespace {

/// Never 0, which would say that nothing counts down.
std::uint32_t milliseconds_until(Time time, Time now) {
  return static_cast<std::uint32_t>(std::max(time - now, Duration(1)).count());
}

std::string tag_of(const Player& player) {
  // person_tag() grows until it differs from the other id, so here it gives the whole id.
  const std::string id = player.person.bytes();
  return person_tag(id, id).substr(0, player.tag_length);
}

void write_player(const Room& room, Seat seat, Clocks clocks, v1::Player& out) {
  const Player& player = *room.players[seat];
  out.set_name(player.name);
  if (player.tag_length > 0) out.set_tag(tag_of(player));
  out.set_cards(room.match ? room.match->game.hand_size(seat) : 0);
  out.set_basket(room.match ? room.match->game.basket_size(seat) : 0);
  out.set_connected(player.is_present());
  out.set_ready(room.is_ready(seat));
  out.set_left(player.left);
  out.set_wins(player.wins);
  out.set_nudged(room.match && room.match->nudged[seat]);
  out.set_coat(wire::write(player.coat));
  out.set_wants_pause(room.match && room.match->wants_pause[seat]);
  if (!player.is_present() && !room.is_over() && !room.is_paused() && !room.host_pause) {
    out.set_grace_left_ms(
        milliseconds_until(player.away_since + room.grace(clocks.grace), clocks.now));
  }
}

void write_result(const Room& room, v1::Result& out) {
  out.set_winner(wire::write(room.match->outcome->winner));
  out.set_reason(wire::write(room.match->outcome->reason));
  out.set_ended_at(room.match->ended_at);
  wire::write(room.match->game.deal(), *out.mutable_deal());
  wire::write(room.match->game.choices(), *out.mutable_choices());
  if (room.match->proof) fair::write(*room.match->proof, *out.mutable_proof());
}

}  // namespace

void write_summary(const Room& room, Clocks clocks, v1::MatchSummary& out) {
  out.set_match_id(room.match_id);
  out.set_phase(room.is_waiting() ? v1::PHASE_WAITING
                : room.is_over()  ? v1::PHASE_OVER
                                  : v1::PHASE_PLAYING);
  wire::write(room.terms.rules, *out.mutable_rules());
  out.set_preset(room.terms.preset.has_value());
  out.set_locked(room.terms.lock.is_locked());
  if (room.players.first) write_player(room, Seat::First, clocks, *out.mutable_first());
  if (room.players.second) write_player(room, Seat::Second, clocks, *out.mutable_second());
  out.set_spectators(static_cast<std::uint32_t>(room.spectators.size()));
  out.set_turn_seconds(room.terms.turn_seconds);
  out.set_moves(room.match ? room.match->game.moves() : 0);
  out.set_paused(room.is_paused());
  out.set_agreed_pause(room.is_in_agreed_pause());
  out.set_host_pause(room.is_running() && room.host_pause);
  if (room.arena) out.set_arena(room.arena->number);
  if (room.next_terms) {
    v1::GameTerms& next = *out.mutable_next_game();
    wire::write(room.next_terms->rules, *next.mutable_rules());
    next.set_preset(room.next_terms->preset.has_value());
    next.set_turn_seconds(room.next_terms->turn_seconds);
  }
}

std::string view_frame(const Room& room, const Viewer& viewer, Clocks clocks) {
  v1::ServerMessage message;
  v1::MatchView& out = *message.mutable_match_view();
  write_summary(room, clocks, *out.mutable_summary());
  out.set_your_seat(wire::write(viewer.seat));
  out.set_you_own_it(viewer.is_owner);
  out.set_invitation(viewer.invitation);
  out.set_game_changes(room.game_changes);
  out.set_may_change_game(viewer.may_change_game);
  out.set_may_pause(viewer.seat && room.is_running() && !room.arena &&
                    room.players[other(*viewer.seat)]->knows_pause);
  if (room.match) {
    const View view = view_of(room.match->game, viewer.seat);
    wire::write(view.hand, *out.mutable_hand());
    wire::write(view.table, *out.mutable_table());
    wire::write(view.baskets.first, *out.mutable_first_basket());
    wire::write(view.baskets.second, *out.mutable_second_basket());
    out.set_moves(view.moves);
    if (room.is_running()) out.set_turn(wire::write(view.turn));
  }
  if (room.is_over()) write_result(room, *out.mutable_result());
  if (room.turn_ends_at() != kNever)
    out.set_turn_left_ms(milliseconds_until(room.turn_ends_at(), clocks.now));
  if (room.is_running() && !room.is_paused()) {
    const Duration taken = std::min(clocks.now - room.match->turn_began_at, Duration(UINT32_MAX));
    out.set_turn_taken_ms(static_cast<std::uint32_t>(taken.count()));
  }
  return wire::frame(message);
}

}  // namespace catfish::server
