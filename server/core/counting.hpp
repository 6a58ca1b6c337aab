#pragma once

#include <cstdint>
#include <string>

#include "common/fair/record.hpp"
#include "server/core/persons.hpp"

/// Which matches go into the standings.
namespace catfish::server {

/// No game under rules that count can be played out in fewer.
inline constexpr std::uint32_t kFewestCountedMoves = 10;
inline constexpr std::uint32_t kLowestCountedMoveLimit = 20;
inline constexpr Rank kLowestCountedTopRank = 4;

/// In English, why no match under these rules counts. Empty if one can.
std::string why_rules_never_count(const Rules& rules);
/// False for a cat, and for two who may be one person. Bots may share a device.
bool are_rivals(const Identity& one, const Identity& another);
bool match_counts(const fair::Record& record, const BySeat<Identity>& players);

}  // namespace catfish::server
