#include "server/results/counting.hpp"

#include <fmt/format.h>

namespace catfish::server {

std::string why_rules_never_count(const Rules& rules) {
  if (rules.move_limit < limits::kLowestCountedMoveLimit) {
    return fmt::format("games with a move limit below {} don't count",
                       limits::kLowestCountedMoveLimit);
  }
  if (rules.top_rank < limits::kLowestCountedTopRank) {
    return fmt::format("games with a top rank below {} don't count", limits::kLowestCountedTopRank);
  }
  return "";
}

v1::NotCounted why_not_counted(const RoomState& room) {
  const Person& first = room.players.first->person;
  const Person& second = room.players.second->person;
  if (room.match->outcome->reason == EndReason::CalledOff) return v1::NOT_COUNTED_CALLED_OFF;
  if (first.role == v1::ROLE_CAT || second.role == v1::ROLE_CAT) {
    return v1::NOT_COUNTED_COMPUTER_PLAYER;
  }
  if (room.terms.game.preset) return v1::NOT_COUNTED_PRESET_DEAL;
  if (!are_rivals(first, second)) return v1::NOT_COUNTED_SAME_DEVICE;
  if (!why_rules_never_count(room.terms.game.rules).empty()) return v1::NOT_COUNTED_SMALL_GAME;
  if (room.match->game.moves() < limits::kFewestCountedMoves && !room.terms.counts_however_short) {
    return v1::NOT_COUNTED_TOO_SHORT;
  }
  return v1::NOT_COUNTED_UNSPECIFIED;
}

}  // namespace catfish::server
