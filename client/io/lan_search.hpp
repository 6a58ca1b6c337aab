#pragma once

#include <functional>
#include <list>

#include "client/core/server_list.hpp"
#include "common/net/udp_socket.hpp"

namespace catfish::client {

/// Asks every network of this machine for servers, twice a second, for as long as it lives.
class LanSearch {
 public:
  /// `on_list` gets the whole list after each reply and each search.
  LanSearch(net::Loop& loop, std::function<void(std::vector<FoundServer>)> on_list);

 private:
  void search();

  std::function<void(std::vector<FoundServer>)> on_list_;
  ServerList list_;
  std::list<net::UdpSocket> sockets_;
  net::Timer timer_;
};

}  // namespace catfish::client
