#include "common/net/interface_address.hpp"

#include <ifaddrs.h>
#include <net/if.h>

#include <cstring>
#include <memory>

namespace catfish::net {
namespace {

asio::ip::address ip_of(const sockaddr* address) {
  asio::ip::udp::endpoint endpoint;
  if (address != nullptr) {
    std::memcpy(endpoint.data(), address,
                address->sa_family == AF_INET6 ? sizeof(sockaddr_in6) : sizeof(sockaddr_in));
  }
  return endpoint.address();
}

}  // namespace

std::vector<InterfaceAddress> interface_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);
  std::vector<InterfaceAddress> found;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || (entry->ifa_flags & IFF_UP) == 0) continue;
    if (entry->ifa_addr->sa_family != AF_INET && entry->ifa_addr->sa_family != AF_INET6) continue;
    found.push_back({.link = static_cast<int>(if_nametoindex(entry->ifa_name)),
                     .address = ip_of(entry->ifa_addr),
                     .netmask = ip_of(entry->ifa_netmask),
                     .is_loopback = (entry->ifa_flags & IFF_LOOPBACK) != 0,
                     .has_multicast = (entry->ifa_flags & IFF_MULTICAST) != 0});
  }
  return found;
}

}  // namespace catfish::net
