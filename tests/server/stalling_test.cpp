#include <gtest/gtest.h>

#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

TEST(ANudge, IsOnlyForAPlayerWhomAConnectedOpponentKeptWaiting30Seconds) {
  SimulatedServer sim;
  Pair pair(sim);
  sim.wait(29750ms);
  EXPECT_EQ(pair.bo.send("nudge {}"), Code::CODE_WRONG_STATE);
  sim.wait(250ms);
  EXPECT_EQ(pair.ann.send("nudge {}"), Code::CODE_WRONG_STATE);
  pair.ann.hang_up();
  EXPECT_EQ(pair.bo.send("nudge {}"), Code::CODE_WRONG_STATE);
  // Reconnecting buys no new 30 s.
  pair.ann.come_back();
  EXPECT_EQ(pair.bo.view().turn_taken_ms(), 30'000);
  EXPECT_EQ(pair.bo.send("nudge {}"), kAccepted);
  EXPECT_EQ(pair.bo.moves, 1);
}

TEST(ANudge, LaysEachLaterCardAfterTwoSecondsUntilTheyLayOneThemselves) {
  SimulatedServer sim;
  Pair pair(sim);
  sim.wait(30s);
  pair.bo.send("nudge {}");
  EXPECT_TRUE(pair.ann.view().summary().first().nudged());
  pair.bo.play();
  sim.wait(1750ms);
  EXPECT_EQ(pair.bo.moves, 2);
  sim.wait(250ms);
  EXPECT_EQ(pair.bo.moves, 3);
  pair.play(3);
  EXPECT_FALSE(pair.ann.view().summary().first().nudged());
  sim.wait(20s);
  EXPECT_EQ(pair.bo.moves, 6);
}

TEST(FreeingASeat, IsForTheCreatorAndOnlyOfAGuestWhoIsNotReady) {
  SimulatedServer sim;
  Pair pair(sim, "", Pair::Start::Waiting);
  EXPECT_EQ(pair.bo.send("free_seat { seat: SEAT_FIRST }"), Code::CODE_WRONG_STATE);
  EXPECT_EQ(pair.ann.send("free_seat { seat: SEAT_FIRST }"), Code::CODE_WRONG_STATE);
  EXPECT_EQ(pair.ann.send("free_seat {}"), Code::CODE_INVALID_ARGUMENT);
  EXPECT_EQ(pair.ann.send("free_seat { seat: SEAT_SECOND }"), kAccepted);
  EXPECT_TRUE(pair.bo.last(Message::kLeft).left().seat_was_freed());
  pair.bo.send("join_match {}");
  EXPECT_EQ(pair.bo.view().summary().match_id(), 2);

  RawClient cy(sim, "Cy", "");
  cy.send("join_match { match_id: 1 }");
  cy.send("ready {}");
  EXPECT_EQ(pair.ann.send("free_seat { seat: SEAT_SECOND }"), Code::CODE_WRONG_STATE);
}

TEST(FreeingASeat, StaysWithACreatorWhoWatchesOrRestartsAndPassesOnWhenTheyLeave) {
  SimulatedServer sim;
  Pair pair(sim, "", Pair::Start::Waiting);
  pair.ann.send("stand_up {}");
  RawClient cy(sim, "Cy", "");
  cy.send("join_match { match_id: 1 }");
  kill_and_restart(sim);
  for (RawClient* client : {&pair.bo, &pair.ann}) ASSERT_TRUE(client->come_back());
  EXPECT_TRUE(pair.ann.view().you_own_it());
  EXPECT_EQ(pair.ann.send("free_seat { seat: SEAT_FIRST }"), kAccepted);
  EXPECT_FALSE(cy.come_back());
  pair.ann.send("sit_down {}");
  EXPECT_FALSE(pair.bo.view().you_own_it());
  pair.ann.send("leave {}");
  EXPECT_TRUE(pair.bo.view().you_own_it());
}

TEST(ANudge, ReachesAnOpponentWhoComesBackOnlyForAMomentAtATime) {
  SimulatedServer sim({.grace = 20s});
  Pair pair(sim);
  for (int visit = 0; visit < 2; ++visit) {
    pair.ann.hang_up();
    sim.wait(15s);
    pair.ann.come_back();
  }
  pair.ann.hang_up();
  EXPECT_EQ(pair.bo.send("nudge {}"), kAccepted);
  EXPECT_EQ(pair.bo.moves, 1);
}

TEST(AnInvitation, OpensTheServerAndItsOwnMatchOnlyWhileThatWaits) {
  SimulatedServer sim({.password = "door"});
  RawClient ann(sim, "Ann", "password: 'door'");
  RawClient bo(sim, "Bo", "password: 'door'");
  for (RawClient* creator : {&ann, &bo}) creator->send("create_match { password: 'tuna' }");
  const std::string invitation = "password: '" + ann.view().invitation() + "'";
  const std::string forged = "password: '2" + ann.view().invitation().substr(1) + "'";
  EXPECT_TRUE(RawClient(sim, "cat", forged).is_closed());
  RawClient cat(sim, "cat", invitation);
  EXPECT_EQ(cat.send("join_match { match_id: 2 " + invitation + " }"), Code::CODE_WRONG_PASSWORD);
  EXPECT_EQ(cat.send("join_match { match_id: 1 " + invitation + " }"), kAccepted);
  for (RawClient* player : {&ann, &cat}) player->send("ready {}");
  EXPECT_TRUE(RawClient(sim, "late", invitation).is_closed());
}

}  // namespace
}  // namespace catfish::testing
