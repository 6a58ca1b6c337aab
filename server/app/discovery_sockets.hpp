#pragma once

#include <list>

#include "common/net/udp_socket.hpp"
#include "server/api/discovery_answers.hpp"

namespace catfish::server {

/// Answers LAN searches for a server that listens at `tcp`. If it can't, it logs why.
class DiscoverySockets {
 public:
  DiscoverySockets(net::Loop& loop, const Hub& hub, const net::Address& tcp);

 private:
  void listen(net::Loop& loop, const std::string& host);

  DiscoveryAnswers answers_;
  bool has_one_address_;
  std::list<net::UdpSocket> sockets_;
};

}  // namespace catfish::server
