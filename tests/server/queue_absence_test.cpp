// A place in the queue while its holder is away or idle, the server restarts, or the host steps in.

#include "server/base/limits.hpp"
#include "tests/server/queueing_room.hpp"

namespace catfish::testing {
namespace {

using APlaceInTheQueue = QueueingRoom;

TEST_F(APlaceInTheQueue, IsResumedWithItsTokenAlsoFromALiveConnection) {
  RawClient& cy = queue_up("Cy");
  queue_up("Di");
  cy.hang_up();
  EXPECT_EQ(places(), "Ann Bo | (Cy) Di");
  come_back(cy);
  come_back(cy);
  EXPECT_EQ(places_for(cy), "Ann Bo | Cy Di");
  EXPECT_TRUE(cy.view().queue(0).is_you());
  EXPECT_TRUE(cy.come_back(""));
  EXPECT_EQ(places(), "Ann Bo | Di") << "a client without the feature can't wait";
}

TEST_F(APlaceInTheQueue, IsKeptOnceForSomeoneWhoIsAwayAtTheirTurn) {
  RawClient& cy = queue_up("Cy");
  RawClient& di = queue_up("Di");
  cy.hang_up();
  beat(ann, bo);
  EXPECT_EQ(places(), "Ann Di | (Cy)* Bo");
  di.send("stand_up {}");
  EXPECT_EQ(places(), "Ann Bo | (Cy)*") << "it is still the same turn";
  di.send(kJoinQueue);
  get_ready(ann, bo);
  beat(ann, bo);
  EXPECT_EQ(places(), "Ann Di | Bo");
  come_back(cy);
  EXPECT_TRUE(cy.is_offered(v1::ACTION_JOIN_QUEUE));
}

TEST_F(APlaceInTheQueue, IsPassedOverByARematchAndClearedByPlaying) {
  RawClient& cy = queue_up("Cy");
  cy.hang_up();
  beat(ann, bo);
  EXPECT_EQ(places(), "Bo Ann | (Cy)*");
  come_back(cy);
  beat(bo, ann);
  get_ready(bo, cy);
  beat(bo, cy);
  EXPECT_EQ(places(), "Bo Ann | Cy");
}

TEST_F(APlaceInTheQueue, IsKeptOnceForSomeoneWhoDoesNotGetReady) {
  RawClient& cy = queue_up("Cy");
  RawClient& di = queue_up("Di");
  beat(ann, bo);
  ann.get_ready();
  sim.wait(29s);
  EXPECT_EQ(places(), "Ann Cy | Di Bo");
  sim.wait(1s);
  EXPECT_EQ(places(), "Ann Di | Cy* Bo");
  sim.wait(30s);
  EXPECT_EQ(places(), "Ann Bo | Cy* Di*");
  get_ready(ann, bo);
  beat(ann, bo);
  ann.get_ready();
  sim.wait(30s);
  EXPECT_EQ(places(), "Ann Di | Bo");
  EXPECT_TRUE(cy.is_offered(v1::ACTION_JOIN_QUEUE));
  bo.send("join_queue {}");
  sim.wait(40s);
  EXPECT_EQ(di.view().your_seat(), v1::SEAT_SECOND) << "nobody else waits";
}

TEST_F(APlaceInTheQueue, GoesToAWinnerWhoWalksAwayAndHerSeatToTheFirstWhoIsBack) {
  RawClient& cy = queue_up("Cy");
  RawClient& di = queue_up("Di");
  cy.hang_up();
  beat(ann, bo);
  di.get_ready();
  come_back(cy);
  sim.wait(30s);
  EXPECT_EQ(places(), "Cy Di | Ann* Bo");
}

TEST_F(APlaceInTheQueue, GoesToALoserWhoIsAway) {
  queue_up("Cy");
  bo.hang_up();
  sim.wait(50s);
  EXPECT_EQ(places(), "Ann Cy | (Bo)");
  come_back(bo);
  EXPECT_TRUE(bo.view().queue(0).is_you());
}

TEST_F(APlaceInTheQueue, EndsAfterAnHourAwayAndTheFinishedRoomIsThenArchived) {
  queue_up("Cy").hang_up();
  bo.send("resign {}");
  ann.hang_up();
  bo.hang_up();
  const auto pass = [&](Duration length) {
    for (const Time end = sim.now() + length; sim.now() < end; sim.flush()) sim.skip(10s);
  };
  pass(server::limits::kQueuePlaceKeptFor - 10s);
  RawClient& di = watch("Di", 'd');
  EXPECT_EQ(places_for(di), "Ann Bo | (Cy)");
  di.hang_up();
  pass(10s);
  EXPECT_EQ(arrive("Ed", 'e').send("watch_match { match_id: 1 }"), Code::CODE_NO_SUCH_MATCH);
  come_back(ann);
  EXPECT_EQ(places_for(ann), "Ann Bo |");
}

TEST_F(APlaceInTheQueue, KeepsARoomWithNoPlayersOnlyForTheGracePeriod) {
  RawClient& cy = queue_up("Cy");
  cy.hang_up();
  ann.send("leave {}");
  bo.send("leave {}");
  sim.wait(30s);
  EXPECT_FALSE(cy.come_back(all_features()));
}

TEST_F(APlaceInTheQueue, KeepsNoMoreFinishedRoomsInMemoryThanTheLimitOnDesertedOnes) {
  RawClient& cy = queue_up("Cy");
  sim.options().max_waiting_matches = 0;
  kill_and_restart(sim);
  come_back(bo);
  bo.send("resign {}");
  bo.hang_up();
  EXPECT_EQ(arrive("Ed", 'e').send("watch_match { match_id: 1 }"), Code::CODE_NO_SUCH_MATCH);
  come_back(cy);
  EXPECT_EQ(places_for(cy), "Ann Bo |");
}

TEST_F(APlaceInTheQueue, MovesToTheNewTokenOfItsPersonButNotToANamesake) {
  queue_up("Cy", 'c').hang_up();
  queue_up("Di");
  queue_up("Cy", 'x');
  EXPECT_TRUE(queue_up("Cy", 'c').view().queue(0).is_you());
  EXPECT_EQ(places(), "Ann Bo | Cy Di Cy");
  EXPECT_NE(ann.view().queue(0).tag(), ann.view().queue(2).tag());
}

TEST_F(APlaceInTheQueue, IsNotHeldTogetherWithASeat) {
  RawClient& other_tab = watch("Bo", 'b');
  EXPECT_FALSE(other_tab.is_offered(v1::ACTION_JOIN_QUEUE));
  EXPECT_EQ(other_tab.send(kJoinQueue), Code::CODE_WRONG_STATE);
  RawClient& namesake = queue_up("Bo", 'n');
  bo.hang_up();
  namesake.send("claim_seat { on: true }");
  ann.send("answer_claim { agree: true code: " + std::to_string(ann.view().claim().code()) + " }");
  EXPECT_EQ(places(), "Ann Bo |");
  namesake.send("resign {}");
  namesake.hang_up();
  queue_up("Bo", 'n');
  EXPECT_EQ(places(), "Ann - | Bo");
}

TEST_F(APlaceInTheQueue, OutlastsARestartAtAResultAndIsNotPassedOverAtOnce) {
  RawClient& cy = queue_up("Cy");
  RawClient& di = queue_up("Di");
  bo.send("resign {}");
  kill_and_restart(sim);
  sim.wait(5s);
  for (RawClient* client : {&ann, &bo, &di}) come_back(*client);
  get_ready(ann, bo);
  sim.wait(10s);
  EXPECT_EQ(places(), "Ann Bo | (Cy) Di");
  come_back(cy);
  EXPECT_EQ(places(), "Ann Cy | Di Bo");
  EXPECT_EQ(score(), "Ann 1-0-0, Bo 0-1-0");
}

TEST_F(APlaceInTheQueue, HoldsAFreeSeatFor20SecondsAfterTheServerHasSlept) {
  RawClient& cy = queue_up("Cy");
  beat(ann, bo);
  sim.skip(1min);
  come_back(ann);
  come_back(cy);
  cy.send("leave {}");
  EXPECT_EQ(ann.send("call_cat { level: LEVEL_CAT name: 'Cat' }"), Code::CODE_MATCH_FULL);
  cy.send("join_match {}");
  EXPECT_EQ(places(), "Ann - | (Bo)");
  sim.wait(20s);
  EXPECT_EQ(ann.send("call_cat { level: LEVEL_CAT name: 'Cat' }"), kAccepted);
  EXPECT_EQ(places(), "Ann Cat | (Bo)*");
}

TEST_F(APlaceInTheQueue, StandsStillWhileTheHostHasPausedEveryone) {
  queue_up("Cy");
  bo.send("resign {}");
  control("pause_all: true");
  sim.wait(25s);
  EXPECT_EQ(places(), "Ann Bo | Cy");
  control("pause_all: false");
  EXPECT_EQ(ann.view().seat_change().left_ms(), 20'000);
  sim.wait(20s);
  control("pause_all: true");
  sim.wait(35s);
  EXPECT_EQ(places(), "Ann Cy | Bo");
}

TEST_F(APlaceInTheQueue, IsWithinTheHostsReachAlsoWhileItsHolderIsAway) {
  RawClient& cy = queue_up("Cy", 'c');
  RawClient& di = queue_up("Di", 'd');
  queue_up("Ed", 'e');
  beat(ann, bo);
  kill_and_restart(sim);
  EXPECT_EQ(rename("Bo", "Bob"), kAccepted);
  EXPECT_EQ(control("ban: " + id_of("Di")), kAccepted);
  EXPECT_EQ(places(), "Ann Cy | (Ed) (Bob)");
  EXPECT_EQ(score(), "Ann 1-0-0, Bob 0-1-0");
  EXPECT_FALSE(di.come_back(all_features()));
  come_back(bo);
  EXPECT_EQ(control("kick: " + id_of("Bob")), kAccepted);
  EXPECT_EQ(places(), "Ann Cy | (Ed)");
  EXPECT_EQ(score(), "Ann 1-0-0");
  EXPECT_EQ(control("close_match: " + std::to_string(summary_for(onlooker()).match_id())),
            kAccepted);
  EXPECT_FALSE(cy.come_back(all_features()));
}

TEST_F(APlaceInTheQueue, EndsWithTheClassAndAMatchThatIsCalledOffAddsNoScore) {
  RawClient& cy = queue_up("Cy");
  RawClient& host = watch("Teacher", 't', host_fields());
  host.send(kJoinQueue);
  ann.come_back(host_fields());
  cy.hang_up();
  control("next_class: true");
  EXPECT_TRUE(host.last(Message::kLeft).left().closed_by_host());
  EXPECT_EQ(result_for(ann).second, v1::END_REASON_CALLED_OFF);
  EXPECT_TRUE(ann.view().scores().empty());
  EXPECT_FALSE(cy.come_back("features: 'queue'"));
}

}  // namespace
}  // namespace catfish::testing
