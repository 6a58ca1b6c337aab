#include "common/net/sharing_order.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace catfish::net {
namespace {

/// Each link but the ports has an address. Returns the link whose address comes first, which must
/// not depend on the order in which the system lists them.
int first_shared(const std::vector<NetworkLink>& links) {
  std::vector<LinkAddress> addresses;
  for (const NetworkLink& link : links) {
    if (link.master == 0) addresses.push_back({link.index, std::to_string(link.index) + ".0.0.1"});
  }
  const std::vector<std::string> order = in_sharing_order(addresses, links);
  std::ranges::reverse(addresses);
  EXPECT_EQ(in_sharing_order(addresses, links), order);
  return std::stoi(order.at(0));
}

TEST(SharingOrder, ACardBeatsEveryVirtualLinkEvenOneWithTheDefaultRoute) {
  for (const char* kind :
       {"bridge", "tun", "veth", "dummy", "vxlan", "wireguard", "unheard-of", ""}) {
    const NetworkLink other{
        .index = 1, .kind = kind, .has_gateway = true, .default_route_metric = 0};
    EXPECT_EQ(first_shared({other, {.index = 2, .has_device = true}}), 2) << kind;
  }
}

TEST(SharingOrder, AMobileModemIsNoLan) {
  EXPECT_EQ(first_shared(
                {{.index = 1, .has_device = true, .is_broadcast = false, .default_route_metric = 0},
                 {.index = 2, .has_device = true}}),
            2);
}

TEST(SharingOrder, ABridgeIsAsGoodAsWhatIsUnderIt) {
  std::vector<NetworkLink> links = {{.index = 1, .kind = "veth"},
                                    {.index = 2, .kind = "bridge"},
                                    {.index = 3, .kind = "veth", .master = 2},
                                    {.index = 4, .kind = "bridge"},
                                    {.index = 5, .kind = "tun", .master = 4},
                                    {.index = 6, .has_device = true, .master = 4}};
  EXPECT_EQ(first_shared(links), 4);
  links.back().has_carrier = false;
  EXPECT_EQ(first_shared(links), 1);
}

TEST(SharingOrder, AVlanIsAsGoodAsItsCard) {
  const std::vector<NetworkLink> links = {{.index = 1, .kind = "veth"},
                                          {.index = 2, .has_device = true},
                                          {.index = 3, .kind = "vlan", .lower = 2}};
  EXPECT_EQ(in_sharing_order({{1, "172.17.0.1"}, {3, "10.0.0.1"}}, links).at(0), "10.0.0.1");
}

TEST(SharingOrder, AmongCardsTheCarrierAndThenTheRoutesDecide) {
  EXPECT_EQ(first_shared({{.index = 1}, {.index = 2, .has_gateway = true}}), 2);
  EXPECT_EQ(first_shared({{.index = 1, .default_route_metric = 600},
                          {.index = 2, .default_route_metric = 100}}),
            2);
  EXPECT_EQ(
      first_shared({{.index = 1, .has_carrier = false, .default_route_metric = 0}, {.index = 2}}),
      2);
}

TEST(SharingOrder, AnAssignedIpv4AddressComesFirst) {
  EXPECT_THAT(in_sharing_order({{1, "fd00::1"}, {1, "169.254.0.1"}, {1, "192.168.1.2"}}, {}),
              ::testing::ElementsAre("192.168.1.2", "169.254.0.1", "fd00::1"));
}

}  // namespace
}  // namespace catfish::net
