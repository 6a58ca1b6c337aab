// A spectator gets a seat: their own back, or one that a player has left.

#include <gtest/gtest.h>

#include <list>

#include "tests/server/hosted_server.hpp"

namespace catfish::testing {
namespace {

/// Ann and Bo are ten moves into a match that counts, and Bo is away.
struct AClaim : HostedServer {
  AClaim() {
    ann.identify('a');
    bo.identify('b');
    ann.send(std::string("create_match { ") + kCleverRules + " }");
    bo.send("join_match {}");
    ann.get_ready();
    bo.get_ready();
    while (ann.moves < 10) (ann.turn == v1::SEAT_FIRST ? ann : bo).play();
    bo.hang_up();
  }

  RawClient& watch(const char* name, char device, const std::string& fields = all_features()) {
    RawClient& client = arrive(name, device, fields);
    client.send("watch_match { match_id: 1 }");
    return client;
  }
  static v1::Refusal::Code answer(RawClient& client, bool agree) {
    return client.send("answer_claim { code: " + std::to_string(client.view().claim().code()) +
                       (agree ? " agree: true }" : " }"));
  }

  static constexpr const char* kClaim = "claim_seat { on: true }";
  RawClient ann{sim, "Ann", all_features()};
  RawClient bo{sim, "Bo", all_features()};
};

TEST_F(AClaim, GivesTheSeatOnceTheOpponentAgreesAlsoAcrossARestart) {
  ann.send("keep_waiting {}");
  const RawClient& cy = watch("Cy", 'c');
  RawClient& new_bo = watch("Bo", 'n');
  EXPECT_TRUE(new_bo.is_offered(v1::ACTION_CLAIM_SEAT) && !cy.is_offered(v1::ACTION_CLAIM_SEAT));
  EXPECT_EQ(new_bo.send(kClaim), kAccepted);
  EXPECT_TRUE(new_bo.view().hand().empty() && !cy.view().has_claim());
  EXPECT_EQ(new_bo.view().claim().code(), ann.view().claim().code());
  EXPECT_EQ(answer(new_bo, true), Code::CODE_WRONG_STATE);
  EXPECT_EQ(ann.send("answer_claim { code: 1 agree: true }"), Code::CODE_WRONG_STATE);

  EXPECT_EQ(answer(ann, true), kAccepted);
  EXPECT_EQ(new_bo.view().your_seat(), v1::SEAT_SECOND);
  EXPECT_EQ(new_bo.view().hand_size(), 21);
  EXPECT_FALSE(summary_for(ann).paused() || ann.view().has_claim() || cy.view().hand_size() > 0);
  kill_and_restart(sim);
  EXPECT_FALSE(bo.come_back(all_features()));
  EXPECT_TRUE(new_bo.come_back(all_features()));
}

TEST_F(AClaim, GivesTheResultToTheClaimantAndNotToTheAbsentPlayer) {
  RawClient& new_bo = watch("Bo", 'n');
  new_bo.send(kClaim);
  answer(ann, true);
  new_bo.send("resign {}");
  const v1::PastMatch result = history().matches(0);
  EXPECT_TRUE(result.counted());
  EXPECT_EQ(result.second_person(),
            server::to_hex(server::public_id_of(std::string(kDeviceSecretSize, 'n'), "Bo")));
}

TEST_F(AClaim, ThatIsDeclinedSaysSoAndIsNotRepeated) {
  RawClient& stranger = watch("Bo", 'x');
  stranger.send(kClaim);
  answer(ann, false);
  EXPECT_TRUE(stranger.view().claim().declined() && !ann.view().has_claim());
  EXPECT_EQ(stranger.send(kClaim), Code::CODE_WRONG_STATE);
  EXPECT_EQ(watch("Bo", 'n').send(kClaim), kAccepted);
}

TEST_F(AClaim, EndsWhenItIsWithdrawnOrTheClaimantGoesOrThePlayerIsBack) {
  RawClient& stranger = watch("Bo", 'x');
  stranger.send(kClaim);
  stranger.send("claim_seat {}");
  EXPECT_FALSE(ann.view().has_claim());
  stranger.send(kClaim);
  stranger.hang_up();
  EXPECT_EQ(answer(ann, true), Code::CODE_WRONG_STATE);
  watch("Bo", 'x').send(kClaim);
  EXPECT_TRUE(bo.come_back(all_features()));
  EXPECT_FALSE(ann.view().has_claim());
}

TEST_F(AClaim, IsRefusedUnderAnotherNameAndFromTheOpponentsDevice) {
  EXPECT_EQ(watch("Cy", 'c').send(kClaim), Code::CODE_WRONG_STATE);
  EXPECT_EQ(watch("Bo", 'a').send(kClaim), Code::CODE_WRONG_STATE);
}

TEST_F(AClaim, FromThePlayersOwnDeviceNeedsNoConsentAndErasesNoLoss) {
  RawClient& same = watch("Bo", 'b', all_features() + "role: ROLE_CAT");
  same.send(kClaim);
  EXPECT_EQ(same.view().your_seat(), v1::SEAT_SECOND);
  same.send("resign {}");
  EXPECT_TRUE(history().matches(0).counted());
}

TEST_F(AClaim, IsTheHostsToAnswerWhileBothPlayersAreAway) {
  RawClient& host = watch("Teacher", 't', host_fields());
  const RawClient& cy = watch("Cy", 'c');
  RawClient& new_bo = watch("Bo", 'n');
  new_bo.send(kClaim);
  EXPECT_FALSE(host.is_offered(v1::ACTION_ANSWER_CLAIM));
  ann.hang_up();
  EXPECT_FALSE(cy.is_offered(v1::ACTION_ANSWER_CLAIM));
  EXPECT_EQ(answer(host, true), kAccepted);
  EXPECT_EQ(new_bo.view().your_seat(), v1::SEAT_SECOND);
}

TEST(ASeatThatIsLeftAfterTheResult, GoesToASpectatorForANewMatch) {
  SimulatedServer sim;
  NewPair pair(sim);
  RawClient cy(sim, "Cy", all_features());
  cy.send("watch_match {}");
  pair.finish();
  EXPECT_EQ(cy.send("sit_down {}"), Code::CODE_MATCH_FULL);
  pair.bo.send("leave {}");
  EXPECT_TRUE(cy.is_offered(v1::ACTION_SIT_DOWN));
  EXPECT_EQ(cy.send("sit_down {}"), kAccepted);

  kill_and_restart(sim);
  EXPECT_TRUE(pair.ann.come_back(all_features()) && cy.come_back(all_features()));
  EXPECT_EQ(phase_for(pair.ann), v1::PHASE_WAITING);
  pair.ann.get_ready();
  cy.get_ready();
  const v1::MatchSummary& match = summary_for(cy);
  EXPECT_EQ(match.phase(), v1::PHASE_PLAYING);
  EXPECT_EQ(match.match_id(), 2);
  EXPECT_EQ(match.first().wins() + match.second().wins(), 0);
}

TEST(ASeatThatIsLeftAfterTheResult, StaysEmptyIfTheOtherPlayerIsAwayOrLacksTheFeature) {
  for (const bool has_feature : {true, false}) {
    SimulatedServer sim;
    Pair pair(sim, kTextbookDeal, Pair::Start::Dealt, "", has_feature ? all_features() : "");
    RawClient cy(sim, "Cy", all_features());
    cy.send("watch_match {}");
    if (has_feature) pair.ann.hang_up();
    pair.bo.send("leave {}");
    EXPECT_FALSE(cy.is_offered(v1::ACTION_SIT_DOWN));
    EXPECT_EQ(cy.send("sit_down {}"), Code::CODE_MATCH_FULL);
  }
}

}  // namespace
}  // namespace catfish::testing
