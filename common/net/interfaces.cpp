#include "common/net/interfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <tuple>

#include "common/net/asio.hpp"

namespace catfish::net {
namespace {

struct Interface {
  std::string name;
  unsigned flags = 0;
  asio::ip::address address;
  asio::ip::address netmask;
};

asio::ip::address ip_of(const sockaddr* address) {
  asio::ip::udp::endpoint endpoint;
  if (address != nullptr) {
    std::memcpy(endpoint.data(), address,
                address->sa_family == AF_INET6 ? sizeof(sockaddr_in6) : sizeof(sockaddr_in));
  }
  return endpoint.address();
}

std::vector<Interface> interfaces_that_are_up() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);
  std::vector<Interface> found;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || (entry->ifa_flags & IFF_UP) == 0) continue;
    if (entry->ifa_addr->sa_family != AF_INET && entry->ifa_addr->sa_family != AF_INET6) continue;
    found.push_back(
        {entry->ifa_name, entry->ifa_flags, ip_of(entry->ifa_addr), ip_of(entry->ifa_netmask)});
  }
  return found;
}

/// Computed from the netmask, because the one that the system reports can be unset or wrong.
std::string broadcast_address(const Interface& interface) {
  const auto host_bits = ~interface.netmask.to_v4().to_uint();
  return asio::ip::address_v4(interface.address.to_v4().to_uint() | host_bits).to_string();
}

/// The interface that friends are most likely to reach has the lowest rank.
int sharing_rank(const Interface& interface) {
  const bool is_virtual =
      (interface.flags & IFF_POINTOPOINT) != 0 ||
      std::ranges::any_of(std::array{"docker", "virbr", "br-", "vmnet", "vbox", "lxc", "lxd"},
                          [&](const char* prefix) { return interface.name.starts_with(prefix); });
  const bool unplugged = (interface.flags & IFF_RUNNING) == 0;
  return (unplugged ? 8 : 0) + (is_virtual ? 4 : 0) + (interface.address.is_v4() ? 0 : 2) +
         (interface.address.to_string().starts_with("169.254.") ? 1 : 0);
}

}  // namespace

std::vector<Address> addresses_to_share(std::uint16_t port) {
  std::vector<Interface> interfaces = interfaces_that_are_up();
  // A link-local IPv6 address is no use without the name of the friend's own interface.
  std::erase_if(interfaces, [](const Interface& interface) {
    return (interface.flags & IFF_LOOPBACK) != 0 ||
           (interface.address.is_v6() && interface.address.to_v6().is_link_local());
  });
  std::ranges::sort(interfaces, {}, [](const Interface& interface) {
    return std::tuple(sharing_rank(interface), interface.name, interface.address);
  });
  std::vector<Address> addresses;
  addresses.reserve(interfaces.size());
  for (const Interface& interface : interfaces) {
    addresses.push_back({interface.address.to_string(), port});
  }
  return addresses;
}

std::vector<std::string> search_targets() {
  std::vector<std::string> targets;
  for (const Interface& interface : interfaces_that_are_up()) {
    if (!interface.address.is_v4() && (interface.flags & IFF_MULTICAST) == 0) continue;
    std::string target =
        interface.address.is_v4() ? broadcast_address(interface) : "ff02::1%" + interface.name;
    if (std::ranges::count(targets, target) == 0) targets.push_back(std::move(target));
  }
  return targets;
}

}  // namespace catfish::net
