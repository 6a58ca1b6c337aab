#include "server/app/discovery_sockets.hpp"

#include <spdlog/spdlog.h>

#include <system_error>

#include "common/os/clock.hpp"

namespace catfish::server {

DiscoverySockets::DiscoverySockets(net::Loop& loop, const Hub& hub, const net::Address& tcp)
    : answers_(hub, tcp.port), has_one_address_(!net::is_every_interface(tcp.host)) {
  const bool is_v6 = net::is_v6(tcp.host);
  // A client takes the answer's source for the server's address, so that must be where it listens.
  if (has_one_address_) listen(loop, tcp.host);
  if (!is_v6 || tcp.host == "::") listen(loop, "0.0.0.0");
  if (is_v6) listen(loop, "::");
}

void DiscoverySockets::listen(net::Loop& loop, const std::string& host) {
  const auto answer = [this](std::string_view datagram, const net::Address& sender) {
    const std::optional<std::string> reply = answers_.answer(datagram, sender.host, os::now());
    if (!reply) return;
    for (net::UdpSocket& socket : sockets_) {
      if (socket.send(*reply, sender) || has_one_address_) break;
    }
  };
  try {
    sockets_.emplace_back(loop, net::Address{host, kDefaultPort}, answer);
  } catch (const std::system_error& error) {
    spdlog::warn("{}; friends may have to type this server's address", error.what());
  }
}

}  // namespace catfish::server
