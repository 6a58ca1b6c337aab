#include "common/net/interfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "common/net/asio.hpp"
#include "common/net/sharing_order.hpp"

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

}  // namespace

std::vector<Address> addresses_to_share(std::uint16_t port) {
  std::vector<LinkAddress> candidates;
  for (const Interface& interface : interfaces_that_are_up()) {
    if ((interface.flags & IFF_LOOPBACK) != 0) continue;
    // A link-local IPv6 address is no use without the name of the friend's own interface.
    if (interface.address.is_v6() && interface.address.to_v6().is_link_local()) continue;
    candidates.push_back(
        {static_cast<int>(if_nametoindex(interface.name.c_str())), interface.address.to_string()});
  }
  std::vector<Address> addresses;
  for (std::string& host : in_sharing_order(candidates, network_links())) {
    addresses.push_back({std::move(host), port});
  }
  return addresses;
}

bool is_unused(const Address& address) {
  asio::io_context io;
  TcpSocket socket(io.get_executor());
  ErrorCode error;
  const asio::ip::tcp::endpoint local(asio::ip::make_address(address.host, error), address.port);
  if (!error) socket.open(local.protocol(), error);
  // With this option only a listener stands in the way, and a server that is starting can still
  // bind.
  if (!error) socket.set_option(asio::socket_base::reuse_address(true), error);
  if (!error) socket.bind(local, error);
  return !error;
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
