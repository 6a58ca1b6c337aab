#pragma once

#include "tests/simulation/match_auditor.hpp"
#include "tests/support/simulated_server.hpp"

namespace catfish::testing {

/// Once all play has ended, asks the server for its lobby, history, records and standings, and
/// checks them against each other and against what was seen during the run.
void audit_what_the_server_keeps(SimulatedServer& sim, MatchAuditor& matches);

}  // namespace catfish::testing
