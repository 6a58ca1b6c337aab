#include "common/net/links.hpp"

#include <linux/rtnetlink.h>
#include <net/if.h>
#include <net/if_arp.h>

#include <algorithm>
#include <boost/asio/generic/raw_protocol.hpp>
#include <map>
#include <string_view>

#include "common/net/asio.hpp"

namespace catfish::net {
namespace {

// IFF_LOWER_UP, which only a header that conflicts with <net/if.h> has.
constexpr unsigned kCarrierFlag = 1U << 16U;

using NetlinkAttributes = std::map<unsigned, std::string_view>;

/// Zeros stand in for what `bytes` lacks.
template <typename T>
T struct_at(std::string_view bytes) {
  T value{};
  bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
  return value;
}

std::string_view after_aligned(std::string_view bytes, std::size_t length) {
  return bytes.substr(std::min<std::size_t>(NLMSG_ALIGN(length), bytes.size()));
}

NetlinkAttributes attributes_in(std::string_view bytes) {
  NetlinkAttributes attributes;
  for (auto head = struct_at<rtattr>(bytes); head.rta_len >= sizeof head;
       head = struct_at<rtattr>(bytes)) {
    attributes[head.rta_type & static_cast<unsigned>(NLA_TYPE_MASK)] =
        after_aligned(bytes.substr(0, head.rta_len), sizeof head);
    bytes = after_aligned(bytes, head.rta_len);
  }
  return attributes;
}

/// The bodies of the kernel's answers to a request for all of something.
template <typename Body>
std::vector<std::string> netlink_dump(std::uint16_t type) {
  struct Request {
    nlmsghdr head;
    Body body;
  };
  const Request request{{sizeof(Request), type, NLM_F_REQUEST | NLM_F_DUMP, 1, 0}, {}};
  asio::io_context context;
  asio::generic::raw_protocol::socket socket(context);
  ErrorCode error;
  socket.open({AF_NETLINK, NETLINK_ROUTE}, error);
  if (!error) socket.send(asio::buffer(&request, sizeof request), 0, error);

  std::vector<std::string> bodies;
  // The kernel puts at most 32 KiB in one datagram of a dump.
  std::string buffer(32768, '\0');
  while (!error) {
    std::string_view bytes(buffer.data(), socket.receive(asio::buffer(buffer), 0, error));
    while (!bytes.empty()) {
      const auto head = struct_at<nlmsghdr>(bytes);
      if (head.nlmsg_type == NLMSG_DONE || head.nlmsg_type == NLMSG_ERROR ||
          head.nlmsg_len < sizeof head) {
        return bodies;
      }
      bodies.emplace_back(after_aligned(bytes.substr(0, head.nlmsg_len), sizeof head));
      bytes = after_aligned(bytes, head.nlmsg_len);
    }
  }
  return bodies;
}

NetworkLink link_from(std::string_view body) {
  const auto info = struct_at<ifinfomsg>(body);
  NetlinkAttributes attributes = attributes_in(after_aligned(body, sizeof info));
  const std::string_view kind = attributes_in(attributes[IFLA_LINKINFO])[IFLA_INFO_KIND];
  NetworkLink link;
  link.index = info.ifi_index;
  link.kind = kind.substr(0, kind.find('\0'));
  link.has_device = attributes.contains(IFLA_PARENT_DEV_NAME);
  link.is_broadcast = (info.ifi_type == ARPHRD_ETHER || info.ifi_type == ARPHRD_INFINIBAND) &&
                      (info.ifi_flags & IFF_POINTOPOINT) == 0;
  link.has_carrier = (info.ifi_flags & kCarrierFlag) != 0;
  link.master = struct_at<int>(attributes[IFLA_MASTER]);
  // For a veth this is its peer, and an index in another namespace means nothing here.
  if (link.kind != "veth" && !attributes.contains(IFLA_LINK_NETNSID)) {
    link.lower = struct_at<int>(attributes[IFLA_LINK]);
  }
  return link;
}

void note_route(std::string_view body, std::vector<NetworkLink>& links) {
  const auto route = struct_at<rtmsg>(body);
  NetlinkAttributes attributes = attributes_in(after_aligned(body, sizeof route));
  const auto link =
      std::ranges::find(links, struct_at<int>(attributes[RTA_OIF]), &NetworkLink::index);
  if (route.rtm_type != RTN_UNICAST || link == links.end()) return;
  if (attributes.contains(RTA_GATEWAY)) link->has_gateway = true;
  if (route.rtm_dst_len == 0) {
    const auto metric = struct_at<std::uint32_t>(attributes[RTA_PRIORITY]);
    link->default_route_metric = std::min(link->default_route_metric.value_or(metric), metric);
  }
}

}  // namespace

std::vector<NetworkLink> network_links() {
  std::vector<NetworkLink> links;
  for (const std::string& body : netlink_dump<ifinfomsg>(RTM_GETLINK)) {
    links.push_back(link_from(body));
  }
  for (const std::string& body : netlink_dump<rtmsg>(RTM_GETROUTE)) note_route(body, links);
  return links;
}

}  // namespace catfish::net
