#pragma once

#include "tests/support/simulated_client.hpp"

namespace catfish::testing {

/// A real client with the host's key, which uses every control at random.
class RandomHost {
 public:
  explicit RandomHost(SimulatedServer& sim);

  /// Looks at who is here, or uses a control on what it has seen.
  void act();
  /// On a server that works again: undoes all that keeps people out or waiting.
  void lift_restrictions();
  /// On a server that works again.
  void rename_anyone();

  SimulatedClient client;

 private:
  /// Empty if they were listed on an earlier connection, since a restart changes the guests' ids.
  client::event::GuestsListed guests();
  v1::HostCommand random_control();
  v1::HostCommand random_control_of_a_guest(const client::Guest& guest);
  v1::HostCommand random_arena();
  v1::HostCommand random_control_of_the_class();
  /// With a link or a pass that is new, old or wrong. It says Hello, and nothing more.
  void send_a_browser();

  SimulatedServer* sim_;
  std::size_t listed_on_ = 0;      ///< The serial of a connection.
  std::size_t events_before_ = 0;  ///< How many had come when that connection was first seen.
};

}  // namespace catfish::testing
