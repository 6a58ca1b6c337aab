#include "client/core/connect/server_list.hpp"
#include "common/text/utf8.hpp"
#include "server/api/discovery_answers.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/simulated_server.hpp"

/// Any datagram, to a server's discovery port and to a client that searches.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catfish;
  static testing::SimulatedServer sim({.name = "Room 12"});
  const std::string_view datagram = testing::as_text(data, size);
  const auto reply =
      server::DiscoveryAnswers(sim.hub(), kDefaultPort).answer(datagram, "10.0.0.2", sim.now());
  testing::require(!reply || reply->size() <= size);

  client::ServerList list(0);
  for (const char* sender : {"10.0.0.2", "::1"}) list.receive(datagram, sender, sim.now());
  for (const client::FoundServer& found : list.servers(sim.now())) {
    testing::require(text::printable(found.name) == found.name && found.address.port != 0);
  }
  return 0;
}
