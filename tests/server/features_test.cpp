#include <gtest/gtest.h>

#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

/// A running and a waiting match with a rule that is a feature, and a client that lacks it.
struct ALaterRule : ::testing::Test {
  ALaterRule() {
    for (RawClient* creator : {&ann, &cy})
      creator->send("create_match { rules { out_on_turn: true } }");
    bo.send("join_match { match_id: 1 }");
    for (RawClient* player : {&ann, &bo}) player->send("ready {}");
  }

  SimulatedServer sim;
  RawClient ann{sim, "Ann", "features: ['out_on_turn', 'from-the-future']"};
  RawClient bo{sim, "Bo", "features: 'out_on_turn'"};
  RawClient cy{sim, "Cy", "features: 'out_on_turn'"};
  RawClient old{sim, "Old", ""};
};

TEST_F(ALaterRule, KeepsOutAClientThatDidNotNameIt) {
  for (const char* request : {"create_match { rules { out_on_turn: true } }",
                              "watch_match { match_id: 1 }", "join_match { match_id: 2 }"}) {
    EXPECT_EQ(old.send(request), Code::CODE_NEEDS_FEATURE) << request;
  }
  EXPECT_EQ(lobby_of(sim).matches_size(), 2);
  ann.send("resign {}");
  EXPECT_EQ(old.send("fetch_record { match_id: 1 }"), Code::CODE_NEEDS_FEATURE);
  EXPECT_EQ(cy.send("fetch_record { match_id: 1 }"), kAccepted);
  EXPECT_EQ(cy.last(Message::kRecord).record().format_version(), 2);
}

TEST_F(ALaterRule, IsPassedOverByIdZeroOnlyForAClientThatLacksIt) {
  EXPECT_EQ(old.send("watch_match {}"), Code::CODE_NO_SUCH_MATCH);
  old.send("join_match {}");
  EXPECT_EQ(old.view().summary().match_id(), 3);
  RawClient newer(sim, "New", "features: 'out_on_turn'");
  newer.send("join_match {}");
  EXPECT_EQ(newer.view().summary().match_id(), 2);
}

TEST_F(ALaterRule, IsNotResumedIntoByAClientThatLacksIt) {
  // come_back() names no feature.
  EXPECT_FALSE(ann.come_back());
  EXPECT_TRUE(bo.view().summary().first().connected());
}

TEST_F(ALaterRule, OutlastsAKillAndIsRefusedWithARuleThatItCannotGoWith) {
  kill_and_restart(sim);
  EXPECT_TRUE(lobby_of(sim).matches(0).rules().out_on_turn());
  RawClient newer(sim, "New", "features: 'out_on_turn'");
  EXPECT_EQ(newer.send("create_match { rules { out_on_turn: true finish_round: true } }"),
            Code::CODE_INVALID_ARGUMENT);
}

}  // namespace
}  // namespace catfish::testing
