#include "client/io/searcher.hpp"

#include <system_error>

#include "common/net/interfaces.hpp"
#include "common/os/clock.hpp"
#include "common/os/entropy.hpp"

namespace catfish::client {

Searcher::Searcher(net::Loop& loop, std::function<void(std::vector<FoundServer>)> heard)
    : heard_(std::move(heard)),
      list_(std::hash<std::string>()(os::random_bytes(sizeof(std::uint64_t)))),
      timer_(loop, [this] { search(); }) {
  const auto receive = [this](std::string_view datagram, const net::Address& sender) {
    list_.receive(datagram, sender.host, os::now());
    heard_(list_.servers(os::now()));
  };
  for (const char* any : {"0.0.0.0", "::"}) {
    try {
      sockets_.emplace_back(loop, net::Address{any, 0}, receive);
    } catch (const std::system_error&) {
      continue;  // This machine lacks that family; the other may do.
    }
  }
  timer_.fire_by(os::now());
}

void Searcher::search() {
  // Read each time, since Wi-Fi comes and goes.
  for (const std::string& target : net::search_targets()) {
    for (net::UdpSocket& socket : sockets_) socket.send(list_.query(), {target, kDefaultPort});
  }
  timer_.fire_by(os::now() + Duration(500));
  heard_(list_.servers(os::now()));
}

}  // namespace catfish::client
