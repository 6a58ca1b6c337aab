#include "server/core/counting.hpp"

namespace catfish::server {

std::string why_rules_never_count(const Rules& rules) {
  if (rules.move_limit < kLowestCountedMoveLimit) {
    return "games with a move limit below " + std::to_string(kLowestCountedMoveLimit) +
           " don't count";
  }
  if (rules.top_rank < kLowestCountedTopRank) {
    return "games with a top rank below " + std::to_string(kLowestCountedTopRank) + " don't count";
  }
  return "";
}

bool are_rivals(const Identity& one, const Identity& another) {
  if (one.role == v1::ROLE_CAT || another.role == v1::ROLE_CAT) return false;
  if (one.person == another.person) return false;
  return one.device.empty() || one.device != another.device ||
         (one.role == v1::ROLE_BOT && another.role == v1::ROLE_BOT);
}

bool match_counts(const fair::Record& record, const BySeat<Identity>& players) {
  return !record.preset && record.outcome.reason != EndReason::CalledOff &&
         record.moves >= kFewestCountedMoves && why_rules_never_count(record.rules).empty() &&
         are_rivals(players.first, players.second);
}

}  // namespace catfish::server
