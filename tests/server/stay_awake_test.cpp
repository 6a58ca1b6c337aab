#include "server/app/stay_awake.hpp"

#include "tests/server/hosted_server.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;

struct TheHostsComputer : HostedServer {
  bool stays_awake() { return stay_awake.update(sim.hub().has_guests(), sim.now()); }

  server::StayAwake stay_awake{2min};
};

TEST_F(TheHostsComputer, MaySleepWithOnlyTheHostAndThoseWhoWereNotLetIn) {
  const RawClient host(sim, "host", host_fields());
  const RawClient silent(sim);
  sim.settle();
  ASSERT_EQ(sim.hub().connections(), 2U);
  EXPECT_FALSE(stays_awake());
}

TEST_F(TheHostsComputer, StaysAwakeForAGuestAndForTheGracePeriodAfter) {
  std::optional<RawClient> guest(std::in_place, sim, "Ann", all_features());
  EXPECT_TRUE(stays_awake());
  sim.wait(3min);
  EXPECT_TRUE(stays_awake());
  guest.reset();
  sim.settle();
  ASSERT_FALSE(sim.hub().has_guests());
  EXPECT_TRUE(stays_awake());
  sim.wait(119s);
  EXPECT_TRUE(stays_awake());
  sim.wait(1s);
  EXPECT_FALSE(stays_awake());
}

}  // namespace
}  // namespace catfish::testing
