// How a match ends before its last card, in every kind of pause.

#include "tests/server/hosted_server.hpp"

namespace catfish::testing {
namespace {

constexpr const char* kStopWaiting = "pause { on: false }";

enum class PausedBy : std::uint8_t { KeepWaiting, Agreement, Restart, Sleep, BothDropping };

/// Twelve moves have been made. Bo is away, Ann is here, and the match is paused.
struct APausedMatchWithBoAway : HostedServer, ::testing::WithParamInterface<PausedBy> {
  APausedMatchWithBoAway() {
    pair.play(12);
    switch (GetParam()) {
      case PausedBy::KeepWaiting:
        pair.bo.hang_up();
        pair.ann.send("keep_waiting {}");
        return;
      case PausedBy::Agreement:
        for (RawClient* player : {&pair.ann, &pair.bo}) player->send("pause { on: true }");
        pair.bo.hang_up();
        return;
      case PausedBy::Restart: kill_and_restart(sim); break;
      case PausedBy::Sleep:
        sim.skip(1h);
        sim.settle();
        break;
      case PausedBy::BothDropping:
        for (RawClient* player : {&pair.bo, &pair.ann}) player->hang_up();
        break;
    }
    pair.ann.come_back(all_features());
  }

  static bool has_bo_dropped_out() {
    return GetParam() == PausedBy::KeepWaiting || GetParam() == PausedBy::BothDropping;
  }

  NewPair pair{sim, kCleverRules};
};

TEST_P(APausedMatchWithBoAway, IsLostByWhoeverLeavesIt) {
  ASSERT_TRUE(summary_for(pair.ann).paused());
  EXPECT_EQ(pair.ann.send("resign { only_if_paused: true }"), Code::CODE_WRONG_STATE);
  pair.ann.send("leave {}");
  EXPECT_EQ(result_for(pair.ann), std::pair(v1::SEAT_SECOND, v1::END_REASON_RESIGNED));
  EXPECT_TRUE(history().matches(0).counted());
}

TEST_P(APausedMatchWithBoAway, IsLostByWhoeverIsKicked) {
  control("kick: " + id_of("Bo"));
  EXPECT_EQ(result_for(pair.ann), std::pair(v1::SEAT_FIRST, v1::END_REASON_ABANDONED));
  EXPECT_TRUE(history().matches(0).counted());
}

TEST_P(APausedMatchWithBoAway, ReachesAResultOnceAnnStopsWaiting) {
  sim.wait(1min);
  ASSERT_TRUE(pair.ann.is_offered(v1::ACTION_STOP_WAITING));
  EXPECT_EQ(pair.ann.send(kStopWaiting), kAccepted);
  EXPECT_EQ(summary_for(pair.ann).second().grace_left_ms(), 30'000);
  sim.wait(30s);
  if (has_bo_dropped_out()) {
    EXPECT_EQ(result_for(pair.ann), std::pair(v1::SEAT_FIRST, v1::END_REASON_ABANDONED));
  } else {
    EXPECT_TRUE(summary_for(pair.ann).second().nudged());
    EXPECT_EQ(pair.ann.send("keep_waiting {}"), Code::CODE_WRONG_STATE);
    for (; pair.ann.turn == v1::SEAT_FIRST; sim.wait(1s)) pair.ann.play();
    EXPECT_EQ(pair.ann.moves, 52);
  }
  EXPECT_TRUE(history().matches(0).counted());
}

TEST_P(APausedMatchWithBoAway, StaysPausedWhileTheHostHasPausedEveryone) {
  control("pause_all: true");
  EXPECT_FALSE(pair.ann.is_offered(v1::ACTION_STOP_WAITING));
  pair.ann.send(kStopWaiting);
  sim.wait(1min);
  EXPECT_TRUE(summary_for(pair.ann).paused());
  EXPECT_FALSE(summary_for(pair.ann).second().nudged());
}

INSTANTIATE_TEST_SUITE_P(Each, APausedMatchWithBoAway,
                         ::testing::Values(PausedBy::KeepWaiting, PausedBy::Agreement,
                                           PausedBy::Restart, PausedBy::Sleep,
                                           PausedBy::BothDropping));

using AStandIn = HostedServer;

TEST_F(AStandIn, OutlastsARestartAndGivesTheSeatBack) {
  NewPair pair(sim, kCleverRules);
  kill_and_restart(sim);
  pair.ann.come_back(all_features());
  pair.ann.send(kStopWaiting);
  sim.wait(30s);
  kill_and_restart(sim);
  pair.ann.come_back(all_features());
  pair.ann.play();
  sim.wait(1s);
  EXPECT_EQ(pair.ann.moves, 2);
  ASSERT_TRUE(pair.bo.come_back(all_features()));
  pair.ann.play();
  sim.wait(20s);
  EXPECT_EQ(pair.bo.play(), kAccepted);
}

using DroppingOut = HostedServer;

TEST_F(DroppingOut, IsNotForgottenInARestart) {
  NewPair pair(sim);
  pair.bo.hang_up();
  kill_and_restart(sim);
  pair.ann.come_back(all_features());
  pair.ann.send(kStopWaiting);
  sim.wait(30s);
  EXPECT_EQ(result_for(pair.ann), std::pair(v1::SEAT_FIRST, v1::END_REASON_ABANDONED));
}

TEST_F(DroppingOut, LosesAMatchThatTheOpponentWaitedAWeekFor) {
  NewPair pair(sim);
  pair.bo.hang_up();
  pair.ann.send("keep_waiting {}");
  pair.ann.hang_up();
  pair.bo.come_back();
  pair.bo.hang_up();
  sim.skip(8 * 24h);
  sim.settle();
  EXPECT_EQ(history().matches(0).winner(), v1::SEAT_FIRST);
}

TEST(StoppingTheWait, NeedsNoFeatureFromEitherPlayer) {
  SimulatedServer sim;
  Pair pair(sim);
  kill_and_restart(sim);
  pair.ann.come_back();
  EXPECT_EQ(pair.ann.send(kStopWaiting), kAccepted);
  EXPECT_FALSE(summary_for(pair.ann).paused());
}

}  // namespace
}  // namespace catfish::testing
