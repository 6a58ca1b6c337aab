#include "common/net/sharing_order.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <tuple>

#include "common/net/address.hpp"

namespace catfish::net {
namespace {

/// What carries a link's packets, the likeliest to be a LAN first.
enum class Medium : std::uint8_t {
  Card,
  CardWithNoDevice,  ///< VirtualBox's host-only link, or any card under an old kernel.
  Virtual,           ///< Inside a container, this is the LAN.
  Tunnel,
};

/// Deeper than a bridge on a VLAN on a bond of cards.
constexpr int kMostStackedLinks = 8;

bool is_tunnel(const NetworkLink& link) {
  // These kinds can pass for Ethernet. A tap is of the kind "tun".
  constexpr std::array<std::string_view, 5> kKinds = {"tun", "vxlan", "geneve", "gretap",
                                                      "ip6gretap"};
  return !link.is_broadcast || std::ranges::count(kKinds, link.kind) > 0;
}

/// A bridge, bond or VLAN is as good as the best link under it.
Medium medium_of(const NetworkLink& link, const std::vector<NetworkLink>& links, int depth = 0) {
  if (is_tunnel(link)) return Medium::Tunnel;
  if (link.kind.empty()) return link.has_device ? Medium::Card : Medium::CardWithNoDevice;
  std::optional<Medium> best;
  for (const NetworkLink& other : links) {
    const bool is_under = other.master == link.index || other.index == link.lower;
    if (!is_under || !other.has_carrier || depth == kMostStackedLinks) continue;
    best = std::min(best.value_or(Medium::Tunnel), medium_of(other, links, depth + 1));
  }
  return best.value_or(Medium::Virtual);
}

/// Lower is better.
auto sharing_rank(const LinkAddress& address, const std::vector<NetworkLink>& links) {
  const auto found = std::ranges::find(links, address.link, &NetworkLink::index);
  const NetworkLink link = found == links.end() ? NetworkLink{} : *found;
  const Medium medium = medium_of(link, links);
  // A bridge with no card leads to this machine's own containers, unless a route says otherwise.
  const bool is_inner_bridge = medium >= Medium::Virtual && link.kind == "bridge";
  const bool is_self_assigned = address.host.starts_with("169.254.");
  return std::tuple(!link.has_carrier, medium, !link.default_route_metric, !link.has_gateway,
                    is_inner_bridge, is_v6(address.host), is_self_assigned,
                    link.default_route_metric, address.link);
}

}  // namespace

std::vector<std::string> in_sharing_order(const std::vector<LinkAddress>& addresses,
                                          const std::vector<NetworkLink>& links) {
  // Equals keep their order, because the system lists a link's primary address first.
  std::multimap<decltype(sharing_rank({}, links)), std::string> ranked;
  for (const LinkAddress& address : addresses)
    ranked.emplace(sharing_rank(address, links), address.host);
  std::vector<std::string> hosts;
  hosts.reserve(ranked.size());
  for (const auto& [rank, host] : ranked) hosts.push_back(host);
  return hosts;
}

}  // namespace catfish::net
