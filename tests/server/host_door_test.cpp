// The host's key, the list of guests, and the controls that keep people out.

#include "tests/server/hosted_server.hpp"

namespace catfish::testing {
namespace {

using TheHostKey = HostedServer;
using TheGuestList = HostedServer;
using AKick = HostedServer;
using ABan = HostedServer;
using TheDoor = HostedServer;

TEST_F(TheHostKey, IsNeededEvenOnLoopbackWithThePassword) {
  sim.options().password = "door";
  kill_and_restart(sim);
  RawClient ann(sim, "Ann", all_features() + "password: 'door'");
  EXPECT_EQ(ann.send("host_command { pause_all: true }"), Code::CODE_NOT_HOST);
  EXPECT_EQ(ann.send("list_guests {}"), Code::CODE_NOT_HOST);
  EXPECT_FALSE(ann.status().paused() || ann.status().you_are_host() || ann.is_closed());
  const RawClient wrong(sim, "Bo", "password: 'door' host_key: 'door'");
  EXPECT_EQ(refusal_for(wrong), Code::CODE_NOT_HOST);
  EXPECT_TRUE(wrong.is_closed());
  EXPECT_TRUE(RawClient(sim, "host", host_fields()).status().you_are_host());
}

TEST_F(TheHostKey, MatchesNothingOnAServerThatHasNone) {
  sim.options().host_key.clear();
  kill_and_restart(sim);
  EXPECT_EQ(refusal_for(RawClient(sim, "Ann", host_fields())), Code::CODE_NOT_HOST);
  EXPECT_EQ(RawClient(sim, "Ann", "").send("list_guests {}"), Code::CODE_NOT_HOST);
}

TEST_F(TheHostKey, WorksAtOnceWhileAGuesserAtItsAddressIsSlowed) {
  for (int guess = 0; guess < 5; ++guess) {
    EXPECT_EQ(refusal_for(RawClient(sim, "x", "host_key: 'no'")), Code::CODE_NOT_HOST);
  }
  const RawClient slowed(sim, "x", "host_key: 'no'");
  EXPECT_TRUE(slowed.received.empty());
  for (int guess = 0; guess < 3; ++guess) RawClient(sim, "x", "host_key: 'no'");
  EXPECT_EQ(refusal_for(RawClient(sim, "x", "host_key: 'no'")), Code::CODE_TOO_FAST);
  EXPECT_EQ(control("lock_door: true"), kAccepted);
  sim.wait(3s);
  EXPECT_EQ(refusal_for(slowed), Code::CODE_NOT_HOST);
}

TEST_F(TheHostKey, PassesAFullServerABanTheLockAndThePassword) {
  sim.options().max_connections = 1;
  kill_and_restart(sim);
  const RawClient ann(sim, "Ann", "");
  EXPECT_EQ(refusal_for(RawClient(sim, "x", "host_key: 'no'")), Code::CODE_SERVER_FULL);
  EXPECT_EQ(control("ban: " + id_of("Ann")), kAccepted);
  const RawClient bo(sim, "Bo", "", "10.0.0.2");
  control("ban: " + id_of("Bo"));
  control("lock_door: true");
  control("password: 'door'");
  const RawClient host(sim, "Teacher", host_fields(), "10.0.0.2");
  EXPECT_TRUE(host.status().you_are_host());
  EXPECT_EQ(control("kick: " + id_of("Teacher")), Code::CODE_WRONG_STATE);
  EXPECT_EQ(control("ban: " + id_of("Teacher")), Code::CODE_WRONG_STATE);
}

TEST_F(TheGuestList, SaysWhoIsHereFromWhereAndInWhichMatch) {
  const Pair pair(sim);
  RawClient cy(sim, "Cy", all_features(), "10.0.0.3");
  cy.identify('c');
  cy.send("watch_match {}");
  EXPECT_EQ(who().guests_size(), 3);
  EXPECT_EQ(guest("Bo").seat(), v1::SEAT_SECOND);
  EXPECT_FALSE(guest("Bo").has_secret());
  const v1::Guest watcher = guest("Cy");
  EXPECT_EQ(watcher.address(), "10.0.0.3");
  EXPECT_EQ(watcher.match_id(), summary_for(cy).match_id());
  EXPECT_TRUE(watcher.connected() && watcher.has_secret());
}

TEST_F(TheGuestList, KeepsAnIdAcrossReconnectionsAndARestart) {
  Pair pair(sim);
  RawClient cy(sim, "Cy", "");
  const std::vector ids{id_of("Ann"), id_of("Cy")};
  cy.reconnect("name: 'Cy'");  // The server has not noticed that the old connection is dead.
  sim.wait(11s);
  EXPECT_EQ(who().guests_size(), 3);
  kill_and_restart(sim);
  EXPECT_FALSE(guest("Ann").connected());
  const RawClient newcomer(sim, "Di", "");
  pair.ann.come_back();
  cy.reconnect("name: 'Cy'");
  EXPECT_EQ((std::vector{id_of("Ann"), id_of("Cy")}), ids);
  EXPECT_EQ(who().guests_size(), 4);
}

TEST_F(TheGuestList, KeepsThoseWhoLeftForAWhileAndSeatHoldersForLonger) {
  Pair pair(sim);
  pair.ann.hang_up();
  pair.bo.hang_up();
  for (int count = 0; count < 300; ++count) {
    RawClient(sim, std::to_string(count).c_str(), "").hang_up();
  }
  const v1::GuestList first = who();
  ASSERT_TRUE(first.more());
  const v1::GuestList second = who(first.guests(99).id());
  EXPECT_EQ(second.guests_size(), 100);
  EXPECT_FALSE(second.more());
  sim.wait(11min);
  EXPECT_EQ(who().guests_size(), 2);
}

TEST_F(TheGuestList, HasACommandOnlyOnceItEntersAMatch) {
  RawClient hidden(sim, "Cy", "role: ROLE_COMMAND");
  EXPECT_EQ(who().guests_size(), 0);
  hidden.send("join_match {}");
  EXPECT_TRUE(guest("Cy").connected());
}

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
  std::string widest;
  for (int count = 0; count < 24; ++count) widest += "🐟";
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

TEST_F(TheDoor, WhenLockedLetsInOnlyThoseWhoHaveBeenHere) {
  RawClient ann(sim, "Ann", all_features());
  control("lock_door: true");
  EXPECT_TRUE(ann.status().door_locked());
  kill_and_restart(sim);
  EXPECT_EQ(refusal_for(RawClient(sim, "Bo", "")), Code::CODE_DOOR_LOCKED);
  EXPECT_EQ(refusal_for(RawClient(sim, "Bo", "resume_token: '" + std::string(32, 'x') + "'")),
            Code::CODE_DOOR_LOCKED);
  EXPECT_EQ(ann.reconnect(""), kAccepted);
  EXPECT_EQ(ann.reconnect(""), kAccepted);
  sim.kill();
  sim.skip(25h);
  sim.start();
  EXPECT_EQ(ann.reconnect(""), Code::CODE_DOOR_LOCKED);
  control("lock_door: false");
  EXPECT_FALSE(RawClient(sim, "Bo", "").is_closed());
}

TEST_F(TheDoor, HasTheHostsPasswordUntilTheFlagChanges) {
  RawClient ann(sim, "Ann", all_features());
  control("password: 'tuna'");
  EXPECT_TRUE(ann.status().has_password() && sim.hub().search_answer().locked());
  kill_and_restart(sim);
  for (const auto& [key, value] : sim.store.load().values) {
    EXPECT_THAT(value, ::testing::Not(::testing::HasSubstr("tuna"))) << key;
  }
  EXPECT_EQ(refusal_for(RawClient(sim, "Bo", "")), Code::CODE_WRONG_PASSWORD);
  EXPECT_FALSE(RawClient(sim, "Bo", "password: 'tuna'").is_closed());
  EXPECT_EQ(ann.reconnect(""), kAccepted);

  sim.options().password = "tuna";
  kill_and_restart(sim);
  EXPECT_EQ(ann.reconnect(""), kAccepted);

  sim.options().password = "carp";
  kill_and_restart(sim);
  EXPECT_EQ(ann.reconnect("password: 'tuna'"), Code::CODE_WRONG_PASSWORD);
  EXPECT_EQ(ann.reconnect("password: 'carp'"), kAccepted);
  control("password: ''");
  kill_and_restart(sim);
  EXPECT_FALSE(RawClient(sim, "Bo", "").is_closed());
}

TEST_F(TheDoor, IsNeverOpenedByAStartOnceTheHostHasSetAPassword) {
  const auto needs_password_with = [&](const char* flag) {
    sim.options().password = flag;
    kill_and_restart(sim);
    return RawClient(sim, "Bo", "").is_closed();
  };
  control("password: 'tuna'");
  for (const char* flag : {"cod", "", "carp", ""}) EXPECT_TRUE(needs_password_with(flag)) << flag;
  EXPECT_FALSE(RawClient(sim, "Bo", "password: 'carp'").is_closed());
  EXPECT_TRUE(needs_password_with("carp"));
  control("password: ''");
  EXPECT_FALSE(needs_password_with(""));
  EXPECT_TRUE(needs_password_with("carp"));
}

TEST_F(TheDoor, KeepsTheFlagsPasswordOnceTheHostConfirmsItAndAsksEarlierVisitorsForIt) {
  RawClient ann(sim, "Ann", "");
  sim.options().password = "carp";
  kill_and_restart(sim);
  control("password: 'carp'");
  sim.options().password = "";
  kill_and_restart(sim);
  EXPECT_EQ(ann.reconnect(""), Code::CODE_WRONG_PASSWORD);
  EXPECT_EQ(ann.reconnect("password: 'carp'"), kAccepted);
}

TEST_F(TheDoor, KeepsWhatTheHostSetWhenAFlagIsLeftOut) {
  sim.options().password = "carp";
  sim.options().chat = false;
  kill_and_restart(sim);
  control("password: 'tuna'");
  control("chat: CHAT_MODE_OFF");
  for (const char* flag : {"", "carp"}) {
    sim.options().password = flag;
    sim.options().chat = true;
    kill_and_restart(sim);
    EXPECT_EQ(refusal_for(RawClient(sim, "Bo", "")), Code::CODE_WRONG_PASSWORD);
    EXPECT_EQ(RawClient(sim, "Bo", all_features() + "password: 'tuna'").status().chat(),
              v1::CHAT_MODE_OFF);
  }
}

}  // namespace
}  // namespace catfish::testing
