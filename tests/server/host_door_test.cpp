// The host's key, the list of guests, the lock and the password.

#include "tests/server/hosted_server.hpp"

namespace catfish::testing {
namespace {

using TheHostKey = HostedServer;
using TheGuestList = HostedServer;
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
