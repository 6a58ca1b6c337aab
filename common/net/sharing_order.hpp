#pragma once

#include <string>
#include <vector>

#include "common/net/links.hpp"

namespace catfish::net {

struct LinkAddress {
  int link = 0;  ///< The index of its NetworkLink.
  std::string host;
};

/// The hosts, with the one that friends on the LAN are likeliest to reach first.
std::vector<std::string> in_sharing_order(const std::vector<LinkAddress>& addresses,
                                          const std::vector<NetworkLink>& links);

}  // namespace catfish::net
