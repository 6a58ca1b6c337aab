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

void write_player(const Match& match, Seat seat, Clocks clocks, v1::Player& out) {
  const Player& player = *match.players[seat];
  out.set_name(player.name);
  out.set_cards(match.game ? match.game->hand_size(seat) : 0);
  out.set_connected(player.client != nullptr);
  out.set_ready(player.ready);
  out.set_left(player.left);
  out.set_wins(player.wins);
  if (player.client == nullptr && !match.is_over() && !match.paused_at) {
    out.set_grace_left_ms(milliseconds_until(player.away_since + clocks.grace, clocks.now));
  }
}

void write_result(const Match& match, v1::Result& out) {
  out.set_winner(wire::write(match.outcome->winner));
  out.set_reason(wire::write(match.outcome->reason));
  out.set_ended_at(match.ended_at);
  wire::write(match.game->deal(), *out.mutable_deal());
  if (match.proof) fair::write(*match.proof, *out.mutable_proof());
}

}  // namespace

void write_summary(const Match& match, Clocks clocks, v1::MatchSummary& out) {
  out.set_match_id(match.id);
  out.set_phase(match.is_waiting() ? v1::PHASE_WAITING
                : match.is_over()  ? v1::PHASE_OVER
                                   : v1::PHASE_PLAYING);
  wire::write(match.terms.rules, *out.mutable_rules());
  out.set_preset(match.terms.preset.has_value());
  out.set_locked(match.terms.lock.is_locked());
  if (match.players.first) write_player(match, Seat::First, clocks, *out.mutable_first());
  if (match.players.second) write_player(match, Seat::Second, clocks, *out.mutable_second());
  out.set_spectators(static_cast<std::uint32_t>(match.spectators.size()));
  out.set_turn_seconds(match.terms.turn_seconds);
  out.set_moves(match.game ? match.game->moves() : 0);
  out.set_paused(match.paused_at.has_value());
}

std::string view_frame(const Match& match, std::optional<Seat> viewer, Clocks clocks) {
  v1::ServerMessage message;
  v1::MatchView& out = *message.mutable_match_view();
  write_summary(match, clocks, *out.mutable_summary());
  out.set_your_seat(wire::write(viewer));
  if (match.game) {
    const View view = view_of(*match.game, viewer);
    wire::write(view.hand, *out.mutable_hand());
    wire::write(view.table, *out.mutable_table());
    out.set_moves(view.moves);
    if (match.is_running()) out.set_turn(wire::write(view.turn));
  }
  if (match.is_over()) write_result(match, *out.mutable_result());
  if (match.turn_ends_at != kNever) {
    out.set_turn_left_ms(milliseconds_until(match.turn_ends_at, clocks.now));
  }
  return wire::frame(message);
}

}  // namespace catfish::server
