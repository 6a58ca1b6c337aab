#include "common/net/interfaces.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <tuple>

namespace catfish::net {
namespace {

struct Interface {
  std::string name;
  unsigned flags = 0;
  std::string address;
  std::string broadcast;  ///< IPv4 only.

  bool is_v4() const { return !broadcast.empty(); }
};

std::string spell_ip(int family, const void* address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(family, address, text.data(), text.size());
}

template <typename T>
T copy_as(const sockaddr* address) {
  T copy{};
  std::memcpy(&copy, address, sizeof copy);
  return copy;
}

std::vector<Interface> interfaces_that_are_up() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);
  std::vector<Interface> found;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || (entry->ifa_flags & IFF_UP) == 0) continue;
    if (entry->ifa_addr->sa_family == AF_INET) {
      const in_addr address = copy_as<sockaddr_in>(entry->ifa_addr).sin_addr;
      // The broadcast address that the system reports can be unset or wrong.
      const in_addr all{address.s_addr | ~copy_as<sockaddr_in>(entry->ifa_netmask).sin_addr.s_addr};
      found.push_back({entry->ifa_name, entry->ifa_flags, spell_ip(AF_INET, &address),
                       spell_ip(AF_INET, &all)});
    } else if (entry->ifa_addr->sa_family == AF_INET6) {
      const in6_addr address = copy_as<sockaddr_in6>(entry->ifa_addr).sin6_addr;
      found.push_back({entry->ifa_name, entry->ifa_flags, spell_ip(AF_INET6, &address), ""});
    }
  }
  return found;
}

/// Lower is likelier to be the network that friends are on.
int unlikelihood(const Interface& interface) {
  const bool is_virtual =
      (interface.flags & IFF_POINTOPOINT) != 0 ||
      std::ranges::any_of(std::array{"docker", "virbr", "br-", "vmnet", "vbox", "lxc", "lxd"},
                          [&](const char* prefix) { return interface.name.starts_with(prefix); });
  const bool unplugged = (interface.flags & IFF_RUNNING) == 0;
  return (unplugged ? 8 : 0) + (is_virtual ? 4 : 0) + (interface.is_v4() ? 0 : 2) +
         (interface.address.starts_with("169.254.") ? 1 : 0);
}

}  // namespace

std::vector<Address> addresses_to_share(std::uint16_t port) {
  std::vector<Interface> interfaces = interfaces_that_are_up();
  // A link-local IPv6 address is no use without the name of the friend's own interface.
  std::erase_if(interfaces, [](const Interface& interface) {
    return (interface.flags & IFF_LOOPBACK) != 0 || interface.address.starts_with("fe80:");
  });
  std::ranges::sort(interfaces, {}, [](const Interface& interface) {
    return std::tuple(unlikelihood(interface), interface.name, interface.address);
  });
  std::vector<Address> addresses;
  addresses.reserve(interfaces.size());
  for (const Interface& interface : interfaces) addresses.push_back({interface.address, port});
  return addresses;
}

std::vector<std::string> search_targets() {
  std::vector<std::string> targets;
  for (const Interface& interface : interfaces_that_are_up()) {
    if (!interface.is_v4() && (interface.flags & IFF_MULTICAST) == 0) continue;
    std::string target = interface.is_v4() ? interface.broadcast : "ff02::1%" + interface.name;
    if (std::ranges::count(targets, target) == 0) targets.push_back(std::move(target));
  }
  return targets;
}

}  // namespace catfish::net
