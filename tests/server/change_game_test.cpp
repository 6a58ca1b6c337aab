#include <gtest/gtest.h>

#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

constexpr const char* kChangeToClever =
    "change_game { rules { baskets: true pick: 3 } turn_seconds: 20 }";

struct AChangeBeforeTheDeal : ::testing::Test {
  SimulatedServer sim;
  NewPair pair{sim, kTextbookDeal, Pair::Start::Waiting};
};

TEST_F(AChangeBeforeTheDeal, ReplacesTheTermsAndClearsReady) {
  EXPECT_TRUE(pair.ann.view().may_change_game());
  EXPECT_FALSE(pair.bo.view().may_change_game());
  pair.bo.get_ready();
  EXPECT_EQ(pair.ann.send(kChangeToClever), kAccepted);
  EXPECT_EQ(summary_for(pair.bo).rules().pick(), 3);
  EXPECT_EQ(summary_for(pair.bo).turn_seconds(), 20);
  EXPECT_FALSE(summary_for(pair.bo).preset());
  EXPECT_FALSE(summary_for(pair.bo).second().ready());
  EXPECT_EQ(pair.bo.send("ready { game_changes: 0 }"), Code::CODE_WRONG_STATE);
  pair.get_ready();
  EXPECT_EQ(pair.bo.view().hand_size(), 26);
}

TEST_F(AChangeBeforeTheDeal, ThatIsRefusedChangesNothing) {
  pair.bo.get_ready();
  const std::size_t views = pair.bo.count(Message::kMatchView);
  EXPECT_EQ(pair.bo.send(kChangeToClever), Code::CODE_WRONG_STATE);
  for (const char* request :
       {"change_game { rules { pick: 3 } }",
        "change_game { rules { baskets: true finish_round: true } }",
        "change_game { turn_seconds: 3601 }", "change_game { preset_deal {} }"}) {
    EXPECT_EQ(pair.ann.send(request), Code::CODE_INVALID_ARGUMENT) << request;
  }
  EXPECT_EQ(pair.bo.count(Message::kMatchView), views);
  pair.ann.get_ready();
  EXPECT_EQ(pair.bo.view().hand_size(), 6);
  EXPECT_FALSE(pair.ann.view().may_change_game());
  EXPECT_EQ(pair.ann.send(kChangeToClever), Code::CODE_WRONG_STATE);
}

TEST_F(AChangeBeforeTheDeal, WaitsForAnAbsentPlayerAndForAnOfferedDeal) {
  pair.bo.hang_up();
  EXPECT_EQ(pair.ann.send(kChangeToClever), Code::CODE_WRONG_STATE);
  pair.bo.come_back(all_features());
  EXPECT_EQ(pair.ann.send(kChangeToClever), kAccepted);
  pair.bo.send("ready { game_changes: 1 commitment: '" + std::string(32, 'c') + "' }");
  pair.ann.get_ready();
  ASSERT_EQ(pair.bo.count(Message::kDealOffer), 1);
  EXPECT_EQ(pair.ann.send("change_game {}"), Code::CODE_WRONG_STATE);
}

TEST_F(AChangeBeforeTheDeal, NeedsTheFeatureAndTheRulesFromEveryone) {
  RawClient old(sim, "Old", "");
  old.send("watch_match { match_id: 1 }");
  sim.wait(1s);
  EXPECT_FALSE(pair.ann.view().may_change_game());
  EXPECT_EQ(pair.ann.send("change_game {}"), Code::CODE_NEEDS_FEATURE);
  old.send("leave {}");
  pair.bo.come_back("features: 'change_game'");
  EXPECT_EQ(pair.ann.send(kChangeToClever), Code::CODE_NEEDS_FEATURE);
  EXPECT_EQ(pair.ann.send("change_game {}"), kAccepted);
}

TEST_F(AChangeBeforeTheDeal, KeepsOutWhoeverLacksTheNewRules) {
  RawClient old(sim, "Old", "");
  old.send("watch_match { match_id: 1 }");
  old.hang_up();
  pair.bo.send("leave {}");
  pair.ann.send(kChangeToClever);
  EXPECT_FALSE(old.come_back());
  EXPECT_EQ(old.send("watch_match { match_id: 1 }"), Code::CODE_NEEDS_FEATURE);
  EXPECT_EQ(old.send("join_match { match_id: 1 }"), Code::CODE_NEEDS_FEATURE);
  old.send("join_match {}");
  EXPECT_EQ(summary_for(old).match_id(), 2);
}

TEST_F(AChangeBeforeTheDeal, IsNoBarToAnOldClientThatComesAfterIt) {
  pair.ann.send("change_game { rules { top_rank: 6 } }");
  EXPECT_FALSE(pair.bo.come_back()) << "it was there at the change";
  pair.ann.send("free_seat { seat: SEAT_SECOND }");
  EXPECT_EQ(pair.bo.send("join_match { match_id: 1 }"), kAccepted);
  EXPECT_TRUE(pair.bo.come_back());
  pair.bo.send("ready {}");
  pair.ann.get_ready();
  EXPECT_EQ(pair.bo.view().hand_size(), 12);
}

struct AChangeForTheRematch : ::testing::Test {
  AChangeForTheRematch() {
    pair.finish();
    pair.bo.get_ready();
    pair.ann.send(kChangeToClever);
  }

  SimulatedServer sim;
  NewPair pair{sim};
};

TEST_F(AChangeForTheRematch, WaitsBesideTheFinishedMatchUntilTheDeal) {
  EXPECT_FALSE(summary_for(pair.bo).rules().baskets());
  EXPECT_TRUE(summary_for(pair.bo).preset());
  EXPECT_EQ(summary_for(pair.bo).next_game().rules().pick(), 3);
  EXPECT_FALSE(summary_for(pair.bo).second().ready());
  pair.get_ready();
  EXPECT_EQ(summary_for(pair.bo).rules().pick(), 3);
  EXPECT_EQ(summary_for(pair.bo).turn_seconds(), 20);
  EXPECT_FALSE(summary_for(pair.bo).has_next_game());
  pair.finish();
  EXPECT_TRUE(pair.ann.view().you_own_it() && pair.ann.view().may_change_game());
  EXPECT_EQ(pair.bo.send("change_game {}"), Code::CODE_WRONG_STATE) << "though in the first seat";
}

TEST_F(AChangeForTheRematch, IsNamedInTheOffer) {
  pair.bo.send("ready { game_changes: 1 commitment: '" + std::string(32, 'c') + "' }");
  pair.ann.get_ready();
  EXPECT_EQ(pair.bo.last(Message::kDealOffer).deal_offer().transcript().rules().pick(), 3);
}

TEST_F(AChangeForTheRematch, OutlastsAKillAndTheArchiveWithItsPresetDeal) {
  pair.ann.send("change_game { preset_deal { first: [{rank: 9}] second: [{rank: 8}] } }");
  kill_and_restart(sim);
  sim.wait(1s);
  for (RawClient* player : {&pair.ann, &pair.bo}) ASSERT_TRUE(player->come_back(all_features()));
  EXPECT_EQ(pair.bo.view().game_changes(), 2);
  EXPECT_EQ(pair.bo.view().result().deal().first_size(), 6);
  pair.get_ready();
  EXPECT_EQ(pair.bo.view().hand(0).rank(), 9);
}

TEST_F(AChangeForTheRematch, IsNotResumedIntoWithoutTheFeatureAndTheRules) {
  EXPECT_FALSE(pair.ann.come_back("features: ['baskets', 'pick']"));
  EXPECT_FALSE(pair.bo.come_back("features: ['change_game', 'baskets']"));
}

TEST_F(AChangeForTheRematch, GoesWithTheChanceOfARematch) {
  pair.bo.send("leave {}");
  EXPECT_FALSE(summary_for(pair.ann).has_next_game());
  EXPECT_FALSE(pair.ann.view().may_change_game());
  EXPECT_EQ(pair.ann.send(kChangeToClever), Code::CODE_WRONG_STATE);
}

TEST(AChangeOfGame, KeepsTheLock) {
  SimulatedServer sim;
  Pair pair(sim, "", Pair::Start::Waiting, "tuna", all_features());
  pair.ann.send("change_game {}");
  pair.get_ready();
  pair.bo.send("resign {}");
  pair.ann.send(kChangeToClever);
  pair.get_ready();
  EXPECT_TRUE(summary_for(pair.bo).locked() && summary_for(pair.bo).rules().baskets());
}

}  // namespace
}  // namespace catfish::testing
