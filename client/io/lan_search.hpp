#pragma once

#include <functional>
#include <list>

#include "client/core/connect/server_list.hpp"
#include "common/net/udp_socket.hpp"

namespace catfish::client {

/// Asks every network of this machine for servers, twice a second, for as long as it lives.
class LanSearch {
 public:
  /// Either may be unset.
  struct Callbacks {
    /// Gets the whole list after each reply and each search.
    std::function<void(std::vector<FoundServer>)> on_list;
    /// Gets each reply, also those that the list takes for one server.
    std::function<void(const FoundServer&)> on_reply;
  };

  LanSearch(net::Loop& loop, Callbacks callbacks);

 private:
  void search();

  Callbacks callbacks_;
  ServerList list_;
  std::list<net::UdpSocket> sockets_;
  net::Timer timer_;
};

}  // namespace catfish::client
