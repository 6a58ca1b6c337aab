#include "tests/server/words.hpp"

namespace catfish::testing {
namespace {

/// With nobody connected, a server that is down passes time fastest.
void pass_time(Pond& pond, Duration length) {
  pond.stop();
  pond.skip(length);
  pond.start();
  pond.wait(1s);
}

TEST(AnAbsentPlayer, IsNoticedInTenSecondsAndLosesAfterTheGrace) {
  Pond pond({.grace = 30s});
  Pair pair(pond);
  pair.ann.cable->stalled = true;
  pond.wait(9750ms);
  EXPECT_TRUE(pair.bo.view().summary().first().connected());
  pond.wait(250ms);
  EXPECT_FALSE(pair.bo.view().summary().first().connected());
  EXPECT_EQ(pair.bo.view().summary().first().grace_left_ms(), 30'000);
  pond.wait(29s);
  EXPECT_EQ(phase_for(pair.bo), v1::PHASE_PLAYING);
  pond.wait(1s);
  EXPECT_EQ(result_for(pair.bo), std::pair(v1::SEAT_SECOND, v1::END_REASON_ABANDONED));
}

TEST(AnAbsentPlayer, KeepsTheSeatWhenTheOldSocketClosesLate) {
  Pond pond({.grace = 1s});
  Pair pair(pond);
  const std::shared_ptr<Cable> old = pair.ann.cable;
  ASSERT_TRUE(pair.ann.come_back());
  EXPECT_EQ(messages_in(old->down).back().refusal().code(), Code::CODE_REPLACED);
  pond.hub().closed(old->id, pond.now());
  pond.wait(5s);
  EXPECT_EQ(pair.ann.play(), kAccepted);
  EXPECT_EQ(pair.bo.view().summary().first().name(), "Ann");
}

TEST(AnAbsentPlayer, IsNotReplacedBySomeoneOfTheSameName) {
  Pond pond;
  Pair pair(pond);
  pair.ann.hang_up();
  RawClient impostor(pond, "Ann", "resume_token: '" + std::string(32, 't') + "'");
  EXPECT_FALSE(impostor.welcome().resumed());
  EXPECT_EQ(impostor.send("join_match { " + pair.id() + " }"), Code::CODE_MATCH_FULL);
}

TEST(AnAbsentPlayer, NeedsNoPasswordToResume) {
  Pond pond({.password = "door"});
  RawClient ann(pond, "Ann", "password: 'door'");
  ann.send("create_match { password: 'tuna' }");
  ann.hang_up();
  EXPECT_TRUE(ann.come_back());
  ann.send("leave {}");
  EXPECT_FALSE(ann.come_back());
  EXPECT_TRUE(ann.is_closed());
}

TEST(AnAbsentPlayer, LosesAWaitingSeatAfterTheGrace) {
  Pond pond({.grace = 5s});
  Pair pair(pond, "", Pair::Start::Waiting);
  pair.ann.send("ready {}");
  pair.ann.hang_up();
  EXPECT_FALSE(pair.bo.view().summary().first().ready());
  pond.wait(5s);
  EXPECT_FALSE(pair.bo.view().summary().has_first());
  EXPECT_FALSE(pair.ann.come_back());
}

TEST(AnEndThatWasMissed, IsShownForADay) {
  for (const auto& [absence, shown] : {std::pair(23h, true), {25h, false}}) {
    Pond pond({.grace = 1s});
    Pair pair(pond);
    pair.ann.hang_up();
    pond.wait(2s);
    pair.bo.send("leave {}");
    pond.wait(1s);
    EXPECT_TRUE(pond.store.load().rooms.empty()) << "the match is still in memory";
    pass_time(pond, absence);
    ASSERT_EQ(pair.ann.come_back(), shown);
    EXPECT_EQ(phase_for(pair.ann), shown ? v1::PHASE_OVER : v1::PHASE_PLAYING);
  }
}

TEST(APausedMatch, ForfeitsNobodyUntilBothHaveBeenBack) {
  Pond pond({.grace = 5s});
  Pair pair(pond, std::string(kTextbookDeal) + " turn_seconds: 2");
  pair.play(3);
  pair.ann.hang_up();
  pair.bo.hang_up();
  pond.wait(1min);
  ASSERT_TRUE(pair.ann.come_back());
  pond.wait(1min);
  EXPECT_TRUE(pair.ann.view().summary().paused());
  EXPECT_EQ(pair.ann.moves, 3);
  ASSERT_TRUE(pair.bo.come_back());
  EXPECT_FALSE(pair.ann.view().summary().paused());
  pair.bo.hang_up();
  pond.wait(5s);
  EXPECT_EQ(result_for(pair.ann), std::pair(v1::SEAT_FIRST, v1::END_REASON_ABANDONED));
}

TEST(APausedMatch, ThatIsLeftHasNoWinner) {
  Pond pond;
  Pair pair(pond, "");
  pass_time(pond, 1s);
  pair.ann.come_back();
  pair.ann.send("leave {}");
  ASSERT_TRUE(pair.bo.come_back());
  EXPECT_EQ(result_for(pair.bo), std::pair(v1::SEAT_UNSPECIFIED, v1::END_REASON_CALLED_OFF));
  EXPECT_TRUE(pond.store.standings(0, 10).empty());
}

TEST(APausedMatch, IsKeptForAWeekAcrossRestarts) {
  Pond pond;
  const Pair pair(pond);
  pass_time(pond, 6 * 24h);
  pass_time(pond, 23h);
  EXPECT_EQ(lobby_of(pond).matches_size(), 1);
  pass_time(pond, 2h);
  EXPECT_EQ(lobby_of(pond).matches_size(), 0);
  EXPECT_EQ(pond.store.finished(1)->record.outcome.reason, EndReason::CalledOff);
}

TEST(APausedMatch, MakesRoomForNewerOnes) {
  Pond pond({.max_paused_matches = 2});
  for (int count = 0; count < 3; ++count) {
    {
      const Pair gone(pond);
    }
    pond.wait(2s);
  }
  const v1::MatchList lobby = lobby_of(pond);
  ASSERT_EQ(lobby.matches_size(), 2);
  EXPECT_EQ(lobby.matches(0).match_id(), 2);
}

TEST(AHostsShutLid, CountsAgainstNobody) {
  Pond pond({.grace = 30s});
  Pair pair(pond);
  pair.ann.hang_up();
  pond.skip(8h);
  pond.wait(1s);
  ASSERT_TRUE(pair.bo.come_back());
  pond.wait(1min);
  EXPECT_TRUE(pair.bo.view().summary().paused());
}

TEST(ARestart, BringsBackEveryPhaseAndTheSpectators) {
  Pond pond;
  Pair waiting(pond, kTextbookDeal, Pair::Start::Waiting, "tuna");
  Pair over(pond);
  over.finish();
  Pair running(pond, "");
  RawClient spectator(pond, "Cy", "");
  spectator.send("watch_match {}");
  running.play(21);
  running.ann.come_back();
  const v1::MatchView before = running.ann.view();
  const std::string server_id = spectator.welcome().server_id();

  pond.kill();
  pond.start();
  for (RawClient* client :
       {&waiting.ann, &waiting.bo, &over.ann, &spectator, &running.bo, &running.ann}) {
    ASSERT_TRUE(client->come_back());
  }
  EXPECT_EQ(spectator.welcome().server_id(), server_id);
  EXPECT_EQ(running.ann.view().DebugString(), before.DebugString());
  EXPECT_EQ(over.ann.view().moves(), 49);
  EXPECT_TRUE(waiting.ann.view().summary().locked());
  waiting.get_ready();
  waiting.finish();
  EXPECT_EQ(waiting.ann.moves, 49);
  running.finish();
  EXPECT_TRUE(spectator.view().result().has_proof());
}

TEST(WhoeverLeaves, IsForgotten) {
  Pond pond;
  {
    Pair pair(pond);
    RawClient spectator(pond, "Cy", "");
    spectator.send("watch_match {}");
    pair.ann.send("leave {}");
    pair.bo.send("leave {}");
    EXPECT_EQ(spectator.count(Message::kLeft), 1);
    EXPECT_FALSE(pond.store.room_of(fair::sha256(spectator.welcome().resume_token())));
  }
  pond.settle();
  EXPECT_EQ(pond.hub().connections(), 0);
  EXPECT_FALSE(pond.store.room(server::RoomId{1}));
}

}  // namespace
}  // namespace catfish::testing
