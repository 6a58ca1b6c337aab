#pragma once

#include <list>
#include <ostream>

#include "tests/simulation/connection_auditor.hpp"
#include "tests/simulation/faults.hpp"
#include "tests/simulation/participant.hpp"
#include "tests/support/request_coverage.hpp"

namespace catfish::testing {

/// One seeded run: the real server and real clients, with bytes delivered in a random order while
/// links, clients, the disk and the server fail.
class FaultSimulation {
 public:
  /// Adds the kinds of request that the server accepts to `accepted`. With a `trace`, it writes
  /// every message there.
  FaultSimulation(std::uint64_t seed, AcceptedKinds& accepted, std::ostream* trace);

  /// Throws if a promise was broken.
  void run();

 private:
  Rng& rng() { return sim_.rng; }
  Participant& arrive(Role role);
  Participant& anyone();
  void seat_two_players();

  void make_progress();
  void cause_a_fault();
  void restart(Participant& participant);
  /// Sends what no session would: a repeated or early move, or a ping at any moment.
  void send_behind_the_session(SimulatedClient& client);
  void finish_every_match();

  AuditLog log_;
  SimulatedServer sim_;
  Faults faults_{sim_, log_.matches};
  std::list<Participant> participants_;
};

}  // namespace catfish::testing
