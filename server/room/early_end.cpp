// The one place that decides how a match ends before its last card. No player can call a match
// off: only the host can, or a pause that nobody ends.

#include "server/room/step.hpp"

namespace catfish::server {
namespace {

constexpr Outcome kCalledOff{std::nullopt, EndReason::CalledOff};

Outcome forfeit_by(Seat seat) {
  return {other(seat), EndReason::Abandoned};
}

/// None if the match goes on.
std::optional<Outcome> early_outcome(Step& step, EarlyEnd cause, Seat seat) {
  const RoomState& room = step.room;
  const auto has_dropped_out = [&](Seat one) {
    return room.match->attendance[one].has_dropped_out;
  };
  switch (cause) {
    case EarlyEnd::GaveUp: return Outcome{other(seat), EndReason::Resigned};
    case EarlyEnd::Removed: return forfeit_by(seat);
    case EarlyEnd::GraceEnded:
      // Whoever is away by agreement, or because the server was down, has done nothing wrong. Nor
      // does anyone lose to an opponent who is away too.
      if (!has_dropped_out(seat) || !room.players[other(seat)]->is_present()) return std::nullopt;
      return forfeit_by(seat);
    case EarlyEnd::PauseExpired:
      if (has_dropped_out(Seat::First) == has_dropped_out(Seat::Second)) return kCalledOff;
      return forfeit_by(has_dropped_out(Seat::First) ? Seat::First : Seat::Second);
    case EarlyEnd::Evicted:
      // A player can cause this by deserting many other matches, so it must favour nobody.
      return play_out(step);
    case EarlyEnd::ClosedByHost: break;
  }
  return kCalledOff;
}

}  // namespace

void end_early(Step& step, EarlyEnd cause, Seat seat) {
  if (const std::optional<Outcome> outcome = early_outcome(step, cause, seat)) {
    return end_match(step, *outcome);
  }
  step.room.match->attendance[seat].auto_play = AutoPlay::Absent;
  step.has_changed = true;
}

}  // namespace catfish::server
