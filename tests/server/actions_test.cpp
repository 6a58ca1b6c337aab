// The actions that a view offers.

#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

/// Such as "READY STAND_UP".
std::string actions_for(const RawClient& client) {
  std::string names;
  for (const int action : client.view().actions()) {
    names += (names.empty() ? "" : " ") + v1::Action_Name(action).substr(sizeof "ACTION");
  }
  return names;
}

TEST(TheActions, BeforeADealFollowTheSeatsAndTheOwner) {
  SimulatedServer sim;
  NewPair pair(sim, "", Pair::Start::Waiting);
  EXPECT_EQ(actions_for(pair.ann), "READY CHANGE_GAME FREE_SEAT STAND_UP");
  EXPECT_EQ(actions_for(pair.bo), "READY STAND_UP");
  pair.bo.get_ready();
  EXPECT_EQ(actions_for(pair.ann), "READY CHANGE_GAME STAND_UP");
  pair.bo.send("stand_up {}");
  EXPECT_EQ(actions_for(pair.ann), "READY CHANGE_GAME CALL_CAT STAND_UP");
  EXPECT_EQ(actions_for(pair.bo), "SIT_DOWN");
}

TEST(TheActions, InAMatchFollowThePauseAndWhoIsAway) {
  SimulatedServer sim;
  NewPair pair(sim);
  EXPECT_EQ(actions_for(pair.ann), "RESIGN ASK_FOR_PAUSE NUDGE");
  pair.ann.send("pause { on: true }");
  EXPECT_EQ(actions_for(pair.ann), "RESIGN WITHDRAW_PAUSE NUDGE");
  EXPECT_EQ(actions_for(pair.bo), "RESIGN ANSWER_PAUSE NUDGE");
  pair.bo.send("pause { on: true }");
  EXPECT_EQ(actions_for(pair.ann), "RESIGN STOP_WAITING");
  pair.bo.hang_up();
  pair.ann.send("pause { on: false }");
  EXPECT_EQ(actions_for(pair.ann), "RESIGN ASK_FOR_PAUSE KEEP_WAITING");
}

TEST(TheActions, AfterAResultOfferARematchUntilSomeoneLeaves) {
  SimulatedServer sim;
  NewPair pair(sim);
  pair.finish();
  EXPECT_EQ(actions_for(pair.ann), "READY CHANGE_GAME");
  pair.bo.send("leave {}");
  EXPECT_EQ(actions_for(pair.ann), "");
}

}  // namespace
}  // namespace catfish::testing
