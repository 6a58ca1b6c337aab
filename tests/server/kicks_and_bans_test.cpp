// The controls that put one person out.

#include "tests/server/hosted_server.hpp"

namespace catfish::testing {
namespace {

using AKick = HostedServer;
using ABan = HostedServer;

TEST_F(AKick, EndsTheMatchForTheOpponentAndIsRefusedOnce) {
  Pair pair(sim);
  pair.play(2);
  EXPECT_EQ(control("kick: " + id_of("Bo")), kAccepted);
  EXPECT_EQ(refusal_for(pair.bo), Code::CODE_KICKED);
  EXPECT_TRUE(pair.bo.is_closed());
  EXPECT_EQ(phase_for(pair.bo), v1::PHASE_PLAYING);
  EXPECT_EQ(result_for(pair.ann), std::pair(v1::SEAT_FIRST, v1::END_REASON_ABANDONED));
  EXPECT_TRUE(summary_for(pair.ann).second().left());
  kill_and_restart(sim);
  EXPECT_EQ(pair.bo.reconnect(""), kAccepted);
  EXPECT_FALSE(pair.bo.welcome().resumed());
}

TEST_F(AKick, ReachesAnAbsentPlayerAndASpectator) {
  Pair pair(sim, kTextbookDeal, Pair::Start::Waiting);
  RawClient cy(sim, "Cy", "");
  cy.send("watch_match { " + pair.id() + " }");
  pair.bo.hang_up();
  for (const char* name : {"Bo", "Cy"}) control("kick: " + id_of(name));
  EXPECT_FALSE(summary_for(pair.ann).has_second());
  EXPECT_EQ(refusal_for(cy), Code::CODE_KICKED);
  kill_and_restart(sim);
  EXPECT_EQ(pair.bo.reconnect(""), Code::CODE_KICKED);
  for (RawClient* kicked : {&pair.bo, &cy}) {
    EXPECT_EQ(kicked->reconnect(""), kAccepted);
    EXPECT_FALSE(kicked->welcome().resumed());
  }
}

TEST_F(AKick, OfNobodyIsRefusedAsAreTheOtherControls) {
  for (const char* command : {"kick: 999", "ban: 0", "mute: 999", "lift_ban: 1", "lift_mute: 1",
                              "rename { guest_id: 999 name: 'x' }"}) {
    EXPECT_EQ(control(command), Code::CODE_NO_SUCH_GUEST) << command;
  }
  EXPECT_EQ(control(""), Code::CODE_UNKNOWN_REQUEST);
}

TEST_F(ABan, KnowsTheAddressTheTokenAndTheDeviceAfterARestartUntilItIsLifted) {
  RawClient bo(sim, "Bo", all_features(), "10.0.0.2");
  bo.identify('b');
  RawClient other_tab(sim, "Alias", all_features(), "10.0.0.2");
  other_tab.identify('b');
  control("ban: " + id_of("Bo"));
  EXPECT_EQ(refusal_for(bo), Code::CODE_BANNED);
  EXPECT_EQ(refusal_for(other_tab), Code::CODE_BANNED);

  kill_and_restart(sim);
  EXPECT_EQ(refusal_for(RawClient(sim, "New", "", "10.0.0.2")), Code::CODE_BANNED);
  EXPECT_EQ(bo.reconnect("name: 'New'", "10.0.0.3"), Code::CODE_BANNED);
  RawClient afresh(sim, "New", all_features(), "10.0.0.4");
  EXPECT_EQ(afresh.identify('b'), Code::CODE_BANNED);
  EXPECT_TRUE(afresh.is_closed());

  const v1::Sanction listed = who().bans(0);
  EXPECT_EQ(listed.name() + " " + listed.address(), "Bo 10.0.0.2");
  control("lift_ban: " + std::to_string(listed.id()));
  EXPECT_EQ(bo.reconnect("", "10.0.0.2"), kAccepted);
  EXPECT_EQ(bo.identify('b'), kAccepted);
}

TEST_F(ABan, OrAMuteOfOneBehindARouterReachesNobodyElse) {
  const char* router = "10.0.0.2";
  RawClient(sim, "Yesterday", all_features(), router).identify('y');
  kill_and_restart(sim);
  for (const std::string kind : {"mute", "ban"}) {
    RawClient bo(sim, kind.c_str(), all_features(), router);
    bo.identify(kind.front());
    control(kind + ": " + id_of(kind));
    EXPECT_TRUE(bo.is_closed() || bo.status().you_are_muted());
    RawClient cy(sim, "Cy", all_features(), router);
    EXPECT_EQ(cy.identify('c'), kAccepted);
    EXPECT_FALSE(cy.is_closed() || cy.status().you_are_muted());
  }
  EXPECT_EQ(who().bans(0).address() + who().mutes(0).address(), "");
  EXPECT_EQ(RawClient(sim, "Alias", all_features(), router).identify('b'), Code::CODE_BANNED);
}

TEST_F(ABan, OfAnAddressSparesSomeoneEarlierWhoMovesThere) {
  RawClient ann(sim, "Ann", "", "10.0.0.3");
  const RawClient bo(sim, "Bo", "", "10.0.0.2");
  control("ban: " + id_of("Bo"));
  EXPECT_EQ(refusal_for(RawClient(sim, "New", "", "10.0.0.2")), Code::CODE_BANNED);
  EXPECT_EQ(ann.reconnect("name: 'Ann'", "10.0.0.2"), kAccepted);
}

TEST_F(AKick, EndsThePassOfEachOfThatPersonsTokens) {
  RawClient ann(sim, "Ann", "");
  RawClient bo(sim, "Bo", all_features());
  RawClient other_tab(sim, "Bo", all_features());
  for (RawClient* tab : {&bo, &other_tab}) tab->identify('b');
  control("kick: " + id_of("Bo"));
  control("password: 'tuna'");
  kill_and_restart(sim);
  for (RawClient* tab : {&bo, &other_tab}) EXPECT_EQ(tab->reconnect(""), Code::CODE_WRONG_PASSWORD);
  control("lock_door: true");
  EXPECT_EQ(bo.reconnect("password: 'tuna'"), Code::CODE_DOOR_LOCKED);
  EXPECT_EQ(ann.reconnect(""), kAccepted);

  control("lock_door: false");
  EXPECT_EQ(bo.reconnect("password: 'tuna'"), kAccepted);
  control("lock_door: true");
  EXPECT_EQ(bo.reconnect(""), kAccepted);
}

TEST_F(AKick, EndsThePassOfAVisitThatWasForgotten) {
  RawClient earlier(sim, "Bo", all_features());
  earlier.identify('b');
  earlier.hang_up();
  RawClient bo(sim, "Bo", all_features());
  bo.identify('b');
  control("kick: " + id_of("Bo"));
  control("lock_door: true");
  earlier.reconnect(all_features() + "name: 'Bo'");
  EXPECT_EQ(earlier.identify('b'), Code::CODE_KICKED);
  EXPECT_EQ(earlier.reconnect(all_features()), Code::CODE_DOOR_LOCKED);

  control("lock_door: false");
  RawClient again(sim, "Bo", all_features());
  again.identify('b');
  control("lock_door: true");
  again.reconnect(all_features() + "name: 'Bo'");
  EXPECT_EQ(again.identify('b'), kAccepted);
}

TEST_F(AKick, EndsTheWayInThroughAnArchivedMatch) {
  Pair pair(sim);
  pair.finish();
  pair.ann.hang_up();
  pair.bo.hang_up();
  control("kick: " + id_of("Bo"));
  control("lock_door: true");
  EXPECT_TRUE(pair.ann.come_back());
  EXPECT_EQ(pair.bo.reconnect(""), Code::CODE_KICKED);
  EXPECT_EQ(pair.bo.reconnect(""), Code::CODE_DOOR_LOCKED);
}

TEST_F(AKick, EndsTheInvitationThatTheyWereGiven) {
  const Pair pair(sim, kTextbookDeal, Pair::Start::Waiting, "cod");
  const std::string from_bo = "password: '" + pair.bo.view().invitation() + "'";
  control("kick: " + id_of("Bo"));
  control("password: 'tuna'");
  EXPECT_EQ(refusal_for(RawClient(sim, "Bo", from_bo)), Code::CODE_WRONG_PASSWORD);
  EXPECT_FALSE(
      RawClient(sim, "Cy", "password: '" + pair.ann.view().invitation() + "'").is_closed());
}

TEST_F(ABan, NeverCoversLoopbackByAddress) {
  for (const char* address : {"127.0.0.1", "::1"}) {
    RawClient bo(sim, address, "", address);
    control("ban: " + id_of(address));
    EXPECT_EQ(bo.reconnect("", address), Code::CODE_BANNED);
    EXPECT_FALSE(RawClient(sim, "Cy", "", address).is_closed());
  }
}

TEST_F(ABan, PastTheLimitIsRefusedAndFullListsFitInAFrame) {
  const std::string widest = repeated("🐟", 24);
  for (int count = 1000; count <= 1100; ++count) {
    const std::string address = "2001:1db8:1111:2222:3333:4444:5555:" + std::to_string(count);
    RawClient(sim, widest.c_str(), "", address).hang_up();
  }
  const v1::GuestList list = who();
  for (const v1::Guest& one : list.guests()) {
    for (const std::string kind : {"mute: ", "ban: "}) {
      ASSERT_EQ(control(kind + std::to_string(one.id())), kAccepted);
    }
  }
  const v1::GuestList full = who();
  EXPECT_EQ(full.guests_size() + full.bans_size() + full.mutes_size(), 300);
  EXPECT_EQ(control("ban: " + std::to_string(who(list.guests(99).id()).guests(0).id())),
            Code::CODE_WRONG_STATE);
}

}  // namespace
}  // namespace catfish::testing
