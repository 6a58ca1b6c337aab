#pragma once

#include "tests/simulation/match_auditor.hpp"
#include "tests/support/simulated_client.hpp"

namespace catfish::testing {

/// The network, the clock, the disk and the server's process, as unreliable as a seed makes them.
class Faults {
 public:
  Faults(SimulatedServer& sim, MatchAuditor& matches);

  /// Gives the client some of what waits for it, and lets it answer.
  void carry_to(SimulatedClient& client);
  /// Gives the server some of what waits for it. Now and then time passes, or the server is back.
  void run_the_server();

  void cut_link(SimulatedClient& client);
  static void stall_or_free_link(SimulatedClient& client);
  /// Throws if a machine with another key, or none, is told more than the client's name.
  void pose_as_the_server(SimulatedClient& client);
  void disturb_the_server();
  void guess_the_server_password();
  /// From here on the server and its disk work.
  void end_all();

 private:
  Rng& rng() { return sim_->rng; }
  std::size_t some_bytes() { return rng().one_in(4) ? 1 + rng()(40) : SIZE_MAX; }
  void start_the_server();

  SimulatedServer* sim_;
  MatchAuditor* matches_;
};

}  // namespace catfish::testing
