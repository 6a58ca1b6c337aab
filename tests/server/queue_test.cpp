// "Winner stays on": who gives up their seat, who gets it, and the score.

#include "server/base/limits.hpp"
#include "tests/server/queueing_room.hpp"

namespace catfish::testing {
namespace {

using TheQueue = QueueingRoom;
using ::testing::ElementsAre;

TEST_F(TheQueue, IsJoinedAndLeftByASpectatorAndShownToAllWhoKnowIt) {
  RawClient& cy = watch("Cy", 'c');
  RawClient& old = watch("Old", 'x', "");
  EXPECT_THAT(cy.view().actions(), ElementsAre(v1::ACTION_JOIN_QUEUE));
  cy.send(kJoinQueue);
  EXPECT_EQ(cy.send(kJoinQueue), kAccepted);
  queue_up("Di");
  EXPECT_EQ(places_for(ann), "Ann Bo | Cy Di");
  EXPECT_THAT(cy.view().actions(), ElementsAre(v1::ACTION_LEAVE_QUEUE));
  EXPECT_TRUE(cy.view().queue(0).is_you() && !cy.view().queue(1).is_you());
  EXPECT_TRUE(old.view().queue().empty() && old.view().actions().empty());
  EXPECT_EQ(old.send(kJoinQueue), Code::CODE_NEEDS_FEATURE);
  EXPECT_EQ(ann.send(kJoinQueue), Code::CODE_WRONG_STATE);
  cy.send("join_queue {}");
  EXPECT_EQ(places_for(cy), "Ann Bo | Di");
}

TEST_F(TheQueue, TakesTheLosersSeatOnceBothAreReadyOrAfter20Seconds) {
  RawClient& cy = queue_up("Cy");
  RawClient& di = queue_up("Di");
  bo.send("resign {}");
  EXPECT_THAT(cy.view().seat_change().leaving(), ElementsAre(v1::SEAT_SECOND));
  EXPECT_EQ(cy.view().seat_change().left_ms(), 20'000);
  get_ready(ann, bo);
  EXPECT_EQ(places(), "Ann Cy | Di Bo");
  EXPECT_EQ(summary_for(bo).match_id(), 2);
  EXPECT_FALSE(summary_for(cy).first().ready());

  get_ready(ann, cy);
  ann.send("resign {}");
  sim.wait(19s);
  EXPECT_EQ(phase_for(di), v1::PHASE_OVER);
  sim.wait(1s);
  EXPECT_EQ(places(), "Di Cy | Bo Ann");
  EXPECT_EQ(score(), "Cy 1-0-0, Ann 1-1-0, Bo 0-1-0");
  EXPECT_TRUE(ann.view().scores(1).is_you() && !ann.view().scores(0).is_you());
}

TEST_F(TheQueue, TakesTheSeatOfWhoeverSatDownEarlierAfterADraw) {
  bo.send("resign {}");
  ann.send(std::string("change_game { rules { move_limit: 2 } ") + kTextbookDeal + " }");
  get_ready(ann, bo);
  queue_up("Cy");
  bo.play();
  ann.play();
  get_ready(ann, bo);
  EXPECT_EQ(places(), "Bo Cy | Ann");
  EXPECT_EQ(score(), "Ann 1-0-1, Bo 0-1-1");
}

TEST_F(TheQueue, OfOneTakesTheSeatOfAThreeTimeWinnerAndTheLoserStays) {
  beat(ann, bo);
  beat(ann, bo);
  RawClient& cy = queue_up("Cy");
  bo.send("resign {}");
  EXPECT_TRUE(cy.view().seat_change().three_in_a_row());
  get_ready(ann, bo);
  EXPECT_EQ(places(), "Cy Bo | Ann");

  get_ready(cy, bo);
  beat(cy, bo);
  get_ready(cy, ann);
  beat(ann, cy);
  EXPECT_EQ(places(), "Bo Ann | Cy") << "her wins in a row have started afresh";
}

TEST_F(TheQueue, OfTwoTakesBothSeatsAfterAThirdWinAlsoAcrossARestart) {
  beat(ann, bo);
  beat(ann, bo);
  kill_and_restart(sim);
  come_back(ann);
  come_back(bo);
  queue_up("Cy");
  queue_up("Di");
  beat(ann, bo);
  EXPECT_EQ(places(), "Cy Di | Bo Ann");
}

TEST_F(TheQueue, AlwaysTakesTheSeatOfAComputerPlayer) {
  bo.send("leave {}");
  bo.send("join_match { match_id: 1 }");
  bo.send("leave {}");
  ann.send("call_cat { level: LEVEL_TIGER name: 'Tiger' }");
  ann.get_ready();
  queue_up("Ed");
  ann.send("resign {}");
  ann.get_ready();
  EXPECT_EQ(places(), "Ann Ed |");
  EXPECT_EQ(ann.view().scores(0).level(), v1::LEVEL_TIGER);
}

TEST_F(TheQueue, GetsTheSeatOfOneWhoLeavesAMatchOnceTheResultHasBeenShown) {
  queue_up("Cy");
  RawClient& di = watch("Di", 'd');
  bo.send("leave {}");
  EXPECT_EQ(result_for(ann).first, v1::SEAT_FIRST);
  EXPECT_FALSE(di.is_offered(v1::ACTION_SIT_DOWN));
  EXPECT_EQ(di.send("sit_down {}"), Code::CODE_MATCH_FULL);
  EXPECT_EQ(arrive("Ed", 'e').send("join_match { match_id: 1 }"), Code::CODE_MATCH_FULL);
  EXPECT_TRUE(ann.is_offered(v1::ACTION_READY));
  ann.get_ready();
  EXPECT_EQ(places(), "Ann Cy |");
}

TEST_F(TheQueue, KeepsTheRoomOpenWhenBothPlayersLeave) {
  RawClient& cy = queue_up("Cy");
  ann.send("leave {}");
  bo.send("leave {}");
  EXPECT_EQ(places(), "Cy - |");
  EXPECT_TRUE(cy.view().you_own_it());
  EXPECT_EQ(score(), "Bo 1-0-0, Ann 0-1-0");
}

TEST_F(TheQueue, GetsEverySeatThatIsGivenUpBeforeTheDeal) {
  RawClient& cy = queue_up("Cy");
  RawClient& di = queue_up("Di");
  RawClient& ed = queue_up("Ed");
  RawClient& flo = queue_up("Flo");
  beat(ann, bo);
  ann.get_ready();
  cy.send("stand_up {}");
  EXPECT_EQ(places(), "Ann Di | Ed Flo Bo");
  di.send("leave {}");
  EXPECT_EQ(places(), "Ann Ed | Flo Bo");
  ed.get_ready();
  ed.hang_up();
  sim.wait(30s);
  EXPECT_EQ(places(), "Ann Flo | Bo");
  const char* free_her_seat = "free_seat { seat: SEAT_SECOND }";
  EXPECT_EQ(ann.send(free_her_seat), Code::CODE_WRONG_STATE) << "she has 30 s to get ready";
  flo.get_ready();
  flo.hang_up();
  EXPECT_EQ(ann.send(free_her_seat), kAccepted);
  EXPECT_EQ(places(), "Ann Bo |");
}

TEST_F(TheQueue, LetsADealThatIsOnOfferGoAhead) {
  bo.send("resign {}");
  ann.send("change_game {}");
  const std::string secret(fair::kSecretSize, 's');
  v1::ClientMessage ready;
  ready.mutable_ready()->set_game_changes(1);
  ready.mutable_ready()->set_commitment(fair::commitment_to(fair::party_of(Seat::Second), secret));
  ann.send_bytes(wire::frame(ready));
  bo.get_ready();
  EXPECT_FALSE(queue_up("Cy").view().has_seat_change());
  ann.send("reveal_secret { secret: '" + secret + "' }");
  EXPECT_EQ(phase_for(ann), v1::PHASE_PLAYING);
  EXPECT_EQ(places(), "Bo Ann | Cy");
}

TEST_F(TheQueue, LeavesTheOwnerAndTheirChangeOfGameAsTheyAre) {
  RawClient& cy = queue_up("Cy");
  ann.send("resign {}");
  ann.send(std::string("change_game { ") + kCleverRules + " }");
  EXPECT_EQ(arrive("Old", 'x', "features: 'queue'").send("watch_match { match_id: 1 }"),
            Code::CODE_NEEDS_FEATURE);
  get_ready(ann, bo);
  EXPECT_EQ(places(), "Cy Bo | Ann");
  EXPECT_EQ(summary_for(cy).rules().pick(), 3);
  EXPECT_TRUE(ann.is_offered(v1::ACTION_CHANGE_GAME) && !bo.view().you_own_it());
  ann.hang_up();
  EXPECT_TRUE(bo.view().you_own_it());
}

TEST_F(TheQueue, NeverTakesTheSeatOfAProgramWithoutTheFeatureOrOfItsOpponent) {
  bo.come_back("");
  queue_up("Cy");
  bo.send("resign {}");
  sim.wait(25s);
  EXPECT_FALSE(ann.view().has_seat_change());
  get_ready(ann, bo);
  EXPECT_EQ(places(), "Bo Ann | Cy");
  ann.send("leave {}");
  sim.wait(25s);
  EXPECT_EQ(phase_for(bo), v1::PHASE_OVER);
  bo.hang_up();
  sim.wait(30s);
  EXPECT_EQ(places(), "Cy - |");
}

TEST_F(TheQueue, HasALimitAndThenStillFitsAFrameWithEase) {
  const std::string name = repeated("\U0001F41F", kMaxNameLength);
  for (std::size_t count = 0; count < server::limits::kQueueLength; ++count) {
    queue_up(name.c_str(), static_cast<char>('A' + count % 26 + count / 26 * 32));
  }
  RawClient& late = watch("Late", 'l');
  EXPECT_FALSE(late.is_offered(v1::ACTION_JOIN_QUEUE));
  EXPECT_EQ(late.send(kJoinQueue), Code::CODE_WRONG_STATE);
  beat(ann, bo);
  EXPECT_EQ(bo.view().queue_size(), server::limits::kQueueLength);
  EXPECT_LT(bo.view().ByteSizeLong(), kMaxServerFrame / 8);
}

TEST_F(TheQueue, CannotBeJoinedAgainAndAgainToFloodTheRoom) {
  RawClient& cy = watch("Cy", 'c');
  for (int count = 0; count < 10; ++count) {
    EXPECT_EQ(cy.send(kJoinQueue), kAccepted);
    cy.send("join_queue {}");
  }
  EXPECT_EQ(cy.send(kJoinQueue), Code::CODE_WRONG_STATE);
}

using ARoomsHistory = QueueingRoom;

TEST_F(ARoomsHistory, KeepsTheLatestScoresAndIdsAndTheFirstId) {
  bo.send("leave {}");
  for (int count = 0; count < 40; ++count) {
    RawClient guest(sim, ("Guest " + std::to_string(count)).c_str(), all_features());
    ASSERT_EQ(guest.send("join_match { match_id: 1 }"), kAccepted);
    get_ready(ann, guest);
    guest.send("leave {}");
  }
  EXPECT_EQ(ann.view().scores_size(), server::limits::kScoresWithoutAPlace + 2);
  EXPECT_EQ(ann.view().scores(0).wins(), 41);
  RawClient& cy = arrive("Cy", 'c');
  EXPECT_EQ(cy.send("watch_match { match_id: 8 }"), Code::CODE_NO_SUCH_MATCH);
  EXPECT_EQ(cy.send("watch_match { match_id: 9 }"), kAccepted);
  EXPECT_EQ(summary_for(cy).match_id(), 41);
  ann.send("leave {}");
  EXPECT_EQ(cy.send("watch_match { match_id: 9 }"), Code::CODE_NO_SUCH_MATCH);
  EXPECT_EQ(cy.send("watch_match { match_id: 41 }"), Code::CODE_NO_SUCH_MATCH);
}

TEST_F(ARoomsHistory, LeadsAnOldLinkThereAfterARestartButOnlyWithTheFeature) {
  beat(ann, bo);
  beat(bo, ann);
  kill_and_restart(sim);
  RawClient& cy = arrive("Cy", 'c');
  EXPECT_EQ(cy.send("join_match { match_id: 2 }"), Code::CODE_MATCH_FULL);
  EXPECT_EQ(cy.send("watch_match { match_id: 2 }"), kAccepted);
  EXPECT_EQ(summary_for(cy).match_id(), 3);
  EXPECT_EQ(arrive("Old", 'x', "").send("watch_match { match_id: 2 }"), Code::CODE_NO_SUCH_MATCH);
}

TEST(AnOldLink, ToALockedRoomStillNeedsItsPassword) {
  SimulatedServer sim;
  Pair pair(sim, kTextbookDeal, Pair::Start::Dealt, "tuna", all_features());
  pair.finish();
  RawClient cy(sim, "Cy", all_features());
  EXPECT_EQ(cy.send("watch_match { match_id: 1 }"), Code::CODE_WRONG_PASSWORD);
  EXPECT_EQ(cy.send("watch_match { match_id: 1 password: 'tuna' }"), kAccepted);
}

TEST(ARoomWithAQueue, LosesNoPlayerToMatchmaking) {
  SimulatedServer sim;
  RawClient ann(sim, "Ann", all_features());
  RawClient bo(sim, "Bo", all_features());
  RawClient cy(sim, "Cy", all_features());
  RawClient di(sim, "Di", all_features());
  ann.send("join_match {}");
  bo.send("join_match {}");
  cy.send("watch_match { match_id: 1 }");
  cy.send(kJoinQueue);
  di.send("create_match {}");
  ann.get_ready();
  di.get_ready();
  sim.wait(35s);
  EXPECT_EQ(ann.count(Message::kLeft), 0);
  cy.send("join_queue {}");
  sim.wait(1s);
  EXPECT_TRUE(ann.last(Message::kLeft).left().moved());
}

}  // namespace
}  // namespace catfish::testing
