// Bringing together those who asked to play anyone.

#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

struct PlayingAnyone : ::testing::Test {
  RawClient& join(const char* name, const std::string& features = all_features()) {
    RawClient& client = people.emplace_back(sim, name, features);
    client.send("join_match {}");
    return client;
  }

  /// They get ready again in each room that they are moved to.
  void wait_ready(std::initializer_list<RawClient*> players, Duration length) {
    for (; length > 0s; length -= 250ms) {
      for (RawClient* player : players) {
        if (player->is_offered(v1::ACTION_READY)) player->get_ready();
      }
      sim.wait(250ms);
    }
  }

  static bool play_each_other(const RawClient& one, const RawClient& another) {
    return phase_for(one) == v1::PHASE_PLAYING &&
           summary_for(one).match_id() == summary_for(another).match_id();
  }

  SimulatedServer sim;
  std::list<RawClient> people;
};

TEST_F(PlayingAnyone, StaysWithASlowOpponentIfThereIsNobodyElse) {
  RawClient& ann = join("Ann");
  RawClient& bo = join("Bo");
  wait_ready({&ann}, 40s);
  bo.get_ready();
  EXPECT_TRUE(play_each_other(ann, bo));
}

TEST_F(PlayingAnyone, MovesWhoeverIsReadyAfterThirtySecondsOwnerOrNot) {
  for (const bool is_owner : {true, false}) {
    RawClient& first = join("Ann");
    RawClient& second = join("Bo");
    RawClient& ready = is_owner ? first : second;
    RawClient& cy = join("Cy");
    wait_ready({&ready, &cy}, 29s);
    EXPECT_EQ(ready.count(Message::kLeft), 0);
    wait_ready({&ready, &cy}, 2s);
    EXPECT_TRUE(ready.last(Message::kLeft).left().moved());
    EXPECT_TRUE(play_each_other(ready, cy));
    (is_owner ? second : first).send("leave {}");
  }
}

TEST_F(PlayingAnyone, JoinsTwoWhoseOpponentsAreBothIdle) {
  RawClient& ann = join("Ann");
  join("idle");
  RawClient& bo = join("Bo");
  join("idle too");
  wait_ready({&ann, &bo}, 32s);
  EXPECT_TRUE(play_each_other(ann, bo));
}

TEST_F(PlayingAnyone, JoinsTwoWhoseOpponentsHaveLeft) {
  RawClient& ann = join("Ann");
  RawClient& goes = join("goes");
  RawClient& bo = join("Bo");
  join("goes too").send("leave {}");
  goes.send("leave {}");
  wait_ready({&ann, &bo}, 1s);
  EXPECT_TRUE(play_each_other(ann, bo));
}

TEST_F(PlayingAnyone, NeverReturnsSomeoneToTheOwnerWhoFreedTheirSeat) {
  RawClient ann(sim, "Ann", all_features());
  ann.send("create_match {}");
  RawClient& bo = join("Bo");
  ann.send("free_seat { seat: SEAT_SECOND }");
  bo.send("join_match {}");
  wait_ready({&ann, &bo}, 2s);
  EXPECT_FALSE(summary_for(ann).has_second());
}

TEST_F(PlayingAnyone, MovesNoProgramThatLacksTheFeature) {
  RawClient& ann = join("Ann", "");
  join("idle");
  RawClient& bo = join("Bo", "");
  wait_ready({&ann, &bo}, 32s);
  EXPECT_EQ(ann.count(Message::kLeft) + bo.count(Message::kLeft), 0);
}

TEST_F(PlayingAnyone, OpensTheGameThatWasAskedForOrJoinsWhateverWaits) {
  RawClient ann(sim, "Ann", all_features());
  EXPECT_EQ(ann.send("join_match { rules { top_rank: 99 } }"), Code::CODE_INVALID_ARGUMENT);
  EXPECT_EQ(ann.send(std::string("join_match { ") + kCleverRules + " }"), kAccepted);
  EXPECT_EQ(summary_for(join("Bo")).rules().pick(), 3);
}

}  // namespace
}  // namespace catfish::testing
