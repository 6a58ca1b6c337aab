#include "client/io/lan_search.hpp"

#include <system_error>

#include "common/net/interfaces.hpp"
#include "common/os/clock.hpp"
#include "common/os/entropy.hpp"

namespace catfish::client {

LanSearch::LanSearch(net::Loop& loop, Callbacks callbacks)
    : callbacks_(std::move(callbacks)),
      list_(std::hash<std::string>()(os::random_bytes(sizeof(std::uint64_t)))),
      timer_(loop, [this] { search(); }) {
  const auto receive = [this](std::string_view datagram, const net::Address& sender) {
    const std::optional<FoundServer> reply = list_.receive(datagram, sender.host, os::now());
    if (reply && callbacks_.on_reply) callbacks_.on_reply(*reply);
    if (callbacks_.on_list) callbacks_.on_list(list_.servers(os::now()));
  };
  for (const char* any : {"0.0.0.0", "::"}) {
    try {
      sockets_.emplace_back(loop, net::Address{any, 0}, receive);
    } catch (const std::system_error&) {
      continue;  // This machine lacks IPv4 or IPv6, and the other one is enough.
    }
  }
  timer_.fire_by(os::now());
}

void LanSearch::search() {
  // The networks are listed each time, because Wi-Fi may have connected or dropped since.
  for (const std::string& target : net::search_targets()) {
    for (net::UdpSocket& socket : sockets_) socket.send(list_.query(), {target, kDefaultPort});
  }
  timer_.fire_by(os::now() + Duration(500));
  if (callbacks_.on_list) callbacks_.on_list(list_.servers(os::now()));
}

}  // namespace catfish::client
