#include <gtest/gtest.h>

#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

constexpr const char* kPauseOn = "pause { on: true }";
constexpr const char* kPauseOff = "pause { on: false }";

struct ARequestForAPause : ::testing::Test {
  ARequestForAPause() { pair.ann.send(kPauseOn); }

  SimulatedServer sim{{.grace = 5s}};
  NewPair pair{sim};
};

TEST_F(ARequestForAPause, StopsNothingAndCanBeDeclinedOrTakenBack) {
  EXPECT_TRUE(pair.bo.view().may_pause() && summary_for(pair.bo).first().wants_pause());
  pair.play(2);
  pair.bo.send(kPauseOff);
  EXPECT_FALSE(summary_for(pair.ann).first().wants_pause());
  pair.ann.send(kPauseOn);
  pair.ann.send(kPauseOff);
  pair.bo.send(kPauseOn);
  EXPECT_FALSE(summary_for(pair.ann).paused());
}

TEST_F(ARequestForAPause, CanBeAgreedToWhileItsAskerIsAway) {
  pair.ann.hang_up();
  EXPECT_GT(summary_for(pair.bo).first().grace_left_ms(), 0);
  EXPECT_EQ(pair.bo.send(kPauseOn), kAccepted);
  EXPECT_EQ(summary_for(pair.bo).first().grace_left_ms(), 0);
  sim.wait(10s);
  EXPECT_TRUE(summary_for(pair.bo).agreed_pause());
}

TEST_F(ARequestForAPause, OutlastsAKill) {
  kill_and_restart(sim);
  pair.bo.come_back(all_features());
  EXPECT_TRUE(pair.bo.view().may_pause());
  pair.ann.come_back(all_features());
  EXPECT_FALSE(summary_for(pair.ann).paused());
  pair.bo.send(kPauseOn);
  EXPECT_TRUE(summary_for(pair.ann).agreed_pause());
}

TEST_F(ARequestForAPause, NeedsASeatInARunningMatchAndAnOpponentWithTheFeature) {
  RawClient cy(sim, "Cy", all_features());
  cy.send("watch_match {}");
  EXPECT_EQ(cy.send(kPauseOn), Code::CODE_WRONG_STATE);
  pair.bo.come_back();
  EXPECT_FALSE(pair.ann.view().may_pause() || summary_for(pair.ann).first().wants_pause());
  EXPECT_EQ(pair.ann.send(kPauseOn), Code::CODE_NEEDS_FEATURE);
  pair.finish();
  EXPECT_EQ(pair.ann.send(kPauseOn), Code::CODE_WRONG_STATE);
}

struct AnAgreedPause : ::testing::Test {
  AnAgreedPause() {
    for (RawClient* player : {&pair.ann, &pair.bo}) player->send(kPauseOn);
  }

  SimulatedServer sim{{.grace = 5s}};
  NewPair pair{sim, std::string(kCleverRules) + " turn_seconds: 2"};
};

TEST_F(AnAgreedPause, StopsTheClockAndNudgesUntilOneAsksToGoOn) {
  sim.wait(31s);
  EXPECT_EQ(pair.bo.send("nudge {}"), Code::CODE_WRONG_STATE);
  EXPECT_EQ(pair.bo.moves, 0);
  EXPECT_EQ(pair.bo.view().turn_left_ms(), 0);
  pair.bo.send(kPauseOff);
  EXPECT_FALSE(summary_for(pair.ann).paused() || summary_for(pair.ann).first().wants_pause());
  EXPECT_EQ(pair.ann.view().turn_left_ms(), 2000);
}

TEST_F(AnAgreedPause, HoldsOnePlayEvenAcrossAKill) {
  const std::string chosen = pair.ann.view().hand(2).DebugString();
  EXPECT_EQ(pair.bo.play(), Code::CODE_NOT_YOUR_TURN);
  EXPECT_EQ(pair.ann.play(3), Code::CODE_INVALID_ARGUMENT);
  EXPECT_EQ(pair.ann.play(2), kAccepted);
  EXPECT_EQ(pair.ann.play(1), Code::CODE_STALE_MOVE);
  kill_and_restart(sim);
  for (RawClient* player : {&pair.ann, &pair.bo}) player->come_back(all_features());
  EXPECT_TRUE(summary_for(pair.bo).agreed_pause());
  EXPECT_EQ(pair.bo.moves, 0);
  pair.bo.send(kPauseOff);
  EXPECT_EQ(pair.bo.moves, 1);
  EXPECT_EQ(pair.bo.last(Message::kCardPlayed).card_played().card().DebugString(), chosen);
  EXPECT_EQ(pair.bo.play(), kAccepted);
}

TEST_F(AnAgreedPause, CountsRepeatsOfAHeldPlayAgainstTheRate) {
  for (int count = 0; count < 2 * kMessageBurst && !pair.ann.is_closed(); ++count) pair.ann.play();
  EXPECT_EQ(pair.ann.last(Message::kRefusal).refusal().code(), Code::CODE_TOO_FAST);
}

TEST_F(AnAgreedPause, IsLostByWhoeverLeavesIt) {
  EXPECT_EQ(pair.ann.send("resign { only_if_paused: true }"), Code::CODE_WRONG_STATE);
  pair.ann.send("leave {}");
  EXPECT_EQ(result_for(pair.bo), std::pair(v1::SEAT_SECOND, v1::END_REASON_RESIGNED));
  EXPECT_FALSE(summary_for(pair.bo).paused() || summary_for(pair.bo).agreed_pause());
}

TEST_F(AnAgreedPause, IsCalledOffAfterAWeekEvenIfAttended) {
  sim.skip(24h * 7 - 5s);
  for (RawClient* player : {&pair.ann, &pair.bo}) player->come_back(all_features());
  sim.wait(2s);
  EXPECT_TRUE(summary_for(pair.bo).agreed_pause());
  sim.wait(5s);
  EXPECT_EQ(result_for(pair.bo), std::pair(v1::SEAT_UNSPECIFIED, v1::END_REASON_CALLED_OFF));
}

TEST_F(AnAgreedPause, EndsForAPlayerWhoComesBackWithoutTheFeature) {
  pair.ann.come_back("features: ['baskets', 'pick']");
  EXPECT_FALSE(summary_for(pair.ann).paused());
  EXPECT_EQ(pair.ann.play(), kAccepted);
  EXPECT_EQ(pair.ann.moves, 1);
}

TEST(KeepingWaiting, StopsTheCountdownUntilTheOpponentIsBack) {
  SimulatedServer sim({.grace = 5s});
  Pair pair(sim);
  EXPECT_EQ(pair.ann.send("keep_waiting {}"), Code::CODE_WRONG_STATE);
  pair.bo.hang_up();
  EXPECT_EQ(pair.ann.send("keep_waiting {}"), kAccepted);
  EXPECT_EQ(summary_for(pair.ann).second().grace_left_ms(), 0);
  sim.wait(10s);
  EXPECT_TRUE(summary_for(pair.ann).paused() && !summary_for(pair.ann).agreed_pause());
  pair.bo.come_back();
  EXPECT_FALSE(summary_for(pair.ann).paused());
  pair.bo.hang_up();
  sim.wait(6s);
  EXPECT_EQ(result_for(pair.ann), std::pair(v1::SEAT_FIRST, v1::END_REASON_ABANDONED));
}

}  // namespace
}  // namespace catfish::testing
