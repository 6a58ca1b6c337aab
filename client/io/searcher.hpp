#pragma once

#include <functional>
#include <list>

#include "client/core/server_list.hpp"
#include "common/net/udp_socket.hpp"

namespace catfish::client {

/// Asks every link of this machine for servers, twice a second, for as long as it lives.
class Searcher {
 public:
  /// `heard` gets the whole list after each reply and each search.
  Searcher(net::Loop& loop, std::function<void(std::vector<FoundServer>)> heard);

 private:
  void search();

  std::function<void(std::vector<FoundServer>)> heard_;
  ServerList list_;
  std::list<net::UdpSocket> sockets_;
  net::Timer timer_;
};

}  // namespace catfish::client
