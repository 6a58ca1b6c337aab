#pragma once

#include <map>
#include <optional>
#include <set>

#include "tests/simulation/match_auditor.hpp"
#include "tests/support/simulated_server.hpp"

namespace catfish::testing {

/// What a host did to the results, as far as it was seen.
struct ResultsLog {
  bool reset_was_asked_for = false;
  std::set<MatchId> ended_before_a_reset;
  std::map<std::uint32_t, v1::ArenaView> podiums;  ///< By the arena's number.
};

/// Once all play has ended, asks the server for its lobby, history, records and standings, and
/// checks them against each other and against what was seen during the run.
void audit_what_the_server_keeps(SimulatedServer& sim, MatchAuditor& matches,
                                 const ResultsLog& results = {});

}  // namespace catfish::testing
