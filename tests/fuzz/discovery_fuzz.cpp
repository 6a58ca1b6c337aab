#include "client/core/server_list.hpp"
#include "common/text/utf8.hpp"
#include "server/core/discovery_answers.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/pond.hpp"

/// Any datagram, to a server's discovery port and to a client that searches.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catfish;
  static testing::Pond pond({.name = "Room 12"});
  const std::string_view datagram = testing::as_text(data, size);
  const auto reply =
      server::DiscoveryAnswers(pond.hub(), kDefaultPort).answer(datagram, "10.0.0.2", pond.now());
  testing::require(!reply || reply->size() <= size);

  client::ServerList list(0);
  for (const char* sender : {"10.0.0.2", "::1"}) list.receive(datagram, sender, pond.now());
  for (const client::FoundServer& found : list.servers(pond.now())) {
    testing::require(text::printable(found.name) == found.name && found.address.port != 0);
  }
  return 0;
}
