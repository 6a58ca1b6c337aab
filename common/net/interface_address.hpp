#pragma once

#include <vector>

#include "common/net/asio.hpp"

namespace catfish::net {

struct InterfaceAddress {
  int link = 0;  ///< The index of its NetworkLink.
  asio::ip::address address;
  asio::ip::address netmask;
  bool is_loopback = false;
  bool has_multicast = false;
};

/// The addresses of the interfaces that are up.
std::vector<InterfaceAddress> interface_addresses();

}  // namespace catfish::net
