#pragma once

#include <list>
#include <ostream>

#include "tests/simulation/control_auditor.hpp"
#include "tests/simulation/faults.hpp"
#include "tests/simulation/pupil.hpp"
#include "tests/simulation/random_host.hpp"

namespace catfish::testing {

/// One seeded run of a room with a host, arenas and a big screen, under the faults of
/// FaultSimulation. One run in three has none, so that any warning there is a control's doing.
class ClassSimulation {
 public:
  /// Adds the kinds of request and of control that the server accepts. With a `trace`, it writes
  /// every message there.
  ClassSimulation(std::uint64_t seed, AcceptedKinds& requests, AcceptedKinds& controls,
                  std::ostream* trace);

  /// Throws if a promise was broken.
  void run();

 private:
  Rng& rng() { return sim_.rng; }
  Pupil& any_pupil();
  void make_progress();
  void cause_a_fault();
  void end_the_lesson();
  /// Checks that a class which starts now has every pupil in it, and leaves its podium up.
  void start_a_last_class();
  void audit_entrants();
  void wait_until(const std::function<bool()>& is_done, const char* promise);

  bool has_faults_;
  ClassLog log_;
  SimulatedServer sim_;
  Faults faults_{sim_, log_.matches};
  std::optional<RandomHost> host_;
  std::list<Pupil> pupils_;
};

}  // namespace catfish::testing
