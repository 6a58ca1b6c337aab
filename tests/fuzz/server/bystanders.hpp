#pragma once

#include <memory>
#include <string>

#include "tests/support/simulated_server.hpp"

namespace catfish::testing {

/// Two players in a locked match, whom no input may disturb. All that they send is framed once.
class Bystanders {
 public:
  /// Deals their match on `sim`, and stops the server, which leaves the match in its store.
  explicit Bystanders(SimulatedServer& sim);

  /// Takes both seats again, on a server that has started from that store.
  void come_back(SimulatedServer& sim);
  void ping(SimulatedServer& sim);
  /// Requires that they have been sent nothing, and that the first move works as it always does.
  void require_unharmed(SimulatedServer& sim);
  /// Requires that the store has that move.
  void require_move_stored(server::Store& store) const;
  /// From here on nothing is required, since a host may do anything to them.
  void allow_a_host() { has_host_ = true; }

 private:
  void expect(bool holds) const;
  void require_silence() const;

  BySeat<std::string> hellos_;
  std::string ping_;
  std::string play_;
  std::string card_played_;
  BySeat<std::shared_ptr<SimulatedConnection>> connections_;
  bool has_host_ = false;
};

}  // namespace catfish::testing
