#include <list>

#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

/// Restarts the server that much later, which is quicker than ticking through the time.
void pass_time(SimulatedServer& sim, Duration length) {
  sim.stop();
  sim.skip(length);
  sim.start();
  sim.wait(1s);
}

TEST(AnAbsentPlayer, IsNoticedInTenSecondsAndLosesAfterTheGrace) {
  SimulatedServer sim({.grace = 30s});
  Pair pair(sim);
  pair.ann.connection->stalled = true;
  sim.wait(9750ms);
  EXPECT_TRUE(pair.bo.view().summary().first().connected());
  sim.wait(250ms);
  EXPECT_FALSE(pair.bo.view().summary().first().connected());
  EXPECT_EQ(pair.bo.view().summary().first().grace_left_ms(), 30'000);
  sim.wait(29s);
  EXPECT_EQ(phase_for(pair.bo), v1::PHASE_PLAYING);
  sim.wait(1s);
  EXPECT_EQ(result_for(pair.bo), std::pair(v1::SEAT_SECOND, v1::END_REASON_ABANDONED));
}

TEST(AnAbsentPlayer, KeepsTheSeatWhenTheOldSocketClosesLate) {
  SimulatedServer sim({.grace = 1s});
  Pair pair(sim);
  const std::shared_ptr<SimulatedConnection> old = pair.ann.connection;
  ASSERT_TRUE(pair.ann.come_back());
  EXPECT_EQ(messages_in(old->down).back().refusal().code(), Code::CODE_REPLACED);
  sim.hub().closed(old->id, sim.now());
  sim.wait(5s);
  EXPECT_EQ(pair.ann.play(), kAccepted);
  EXPECT_EQ(pair.bo.view().summary().first().name(), "Ann");
}

TEST(AnAbsentPlayer, IsNotReplacedBySomeoneOfTheSameName) {
  SimulatedServer sim;
  Pair pair(sim);
  pair.ann.hang_up();
  RawClient impostor(sim, "Ann", "resume_token: '" + std::string(32, 't') + "'");
  EXPECT_FALSE(impostor.welcome().resumed());
  EXPECT_EQ(impostor.send("join_match { " + pair.id() + " }"), Code::CODE_MATCH_FULL);
}

TEST(AnAbsentPlayer, NeedsNoPasswordToResume) {
  SimulatedServer sim({.password = "door"});
  RawClient ann(sim, "Ann", "password: 'door'");
  ann.send("create_match { password: 'tuna' }");
  ann.hang_up();
  EXPECT_TRUE(ann.come_back());
  ann.send("leave {}");
  EXPECT_FALSE(ann.come_back());
  EXPECT_TRUE(ann.is_closed());
}

TEST(AnAbsentPlayer, LosesAWaitingSeatAfterTheGrace) {
  SimulatedServer sim({.grace = 5s});
  Pair pair(sim, "", Pair::Start::Waiting);
  pair.ann.send("ready {}");
  pair.ann.hang_up();
  EXPECT_FALSE(pair.bo.view().summary().first().ready());
  sim.wait(5s);
  EXPECT_FALSE(pair.bo.view().summary().has_first());
  EXPECT_FALSE(pair.ann.come_back());
}

TEST(AnEndThatWasMissed, IsShownForADay) {
  for (const auto& [absence, shown] : {std::pair(23h, true), {25h, false}}) {
    SimulatedServer sim({.grace = 1s});
    Pair pair(sim);
    pair.ann.hang_up();
    sim.wait(2s);
    pair.bo.send("leave {}");
    sim.wait(1s);
    EXPECT_TRUE(sim.store.load().rooms.empty()) << "the match is still in memory";
    pass_time(sim, absence);
    ASSERT_EQ(pair.ann.come_back(), shown);
    EXPECT_EQ(phase_for(pair.ann), shown ? v1::PHASE_OVER : v1::PHASE_PLAYING);
  }
}

TEST(APausedMatch, ForfeitsNobodyUntilBothHaveBeenBack) {
  SimulatedServer sim({.grace = 5s});
  Pair pair(sim, std::string(kTextbookDeal) + " turn_seconds: 2");
  pair.play(3);
  pair.ann.hang_up();
  pair.bo.hang_up();
  sim.wait(1min);
  ASSERT_TRUE(pair.ann.come_back());
  sim.wait(1min);
  EXPECT_TRUE(pair.ann.view().summary().paused());
  EXPECT_EQ(pair.ann.moves, 3);
  ASSERT_TRUE(pair.bo.come_back());
  EXPECT_FALSE(pair.ann.view().summary().paused());
  pair.bo.hang_up();
  sim.wait(5s);
  EXPECT_EQ(result_for(pair.ann), std::pair(v1::SEAT_FIRST, v1::END_REASON_ABANDONED));
}

TEST(APausedMatch, IsKeptForAWeekAcrossRestarts) {
  SimulatedServer sim;
  const Pair pair(sim);
  pass_time(sim, 6 * 24h);
  pass_time(sim, 23h);
  EXPECT_EQ(lobby_of(sim).matches_size(), 1);
  pass_time(sim, 2h);
  EXPECT_EQ(lobby_of(sim).matches_size(), 0);
  EXPECT_EQ(sim.store.finished(1)->record.outcome.reason, EndReason::CalledOff);
}

TEST(APausedMatch, MakesRoomForNewerOnes) {
  SimulatedServer sim({.max_paused_matches = 2});
  for (int count = 0; count < 3; ++count) {
    {
      const Pair gone(sim);
    }
    sim.wait(2s);
  }
  const v1::MatchList lobby = lobby_of(sim);
  ASSERT_EQ(lobby.matches_size(), 2);
  EXPECT_EQ(lobby.matches(0).match_id(), 2);
}

RawClient& greeted_from(std::list<RawClient>& clients, SimulatedServer& sim,
                        const std::string& address) {
  clients.emplace_back(sim, address).send("hello { protocol_version: 1 name: 'x' }");
  return clients.back();
}

std::vector<MatchId> listed_ids(SimulatedServer& sim) {
  std::vector<MatchId> ids;
  const v1::MatchList lobby = lobby_of(sim);
  for (const v1::MatchSummary& match : lobby.matches()) ids.push_back(match.match_id());
  return ids;
}

TEST(DesertedWaitingMatches, AreLimitedByAddressAndInAll) {
  SimulatedServer sim({.max_waiting_matches = 4, .max_deserted_by_address = 2});
  std::list<RawClient> clients;
  const auto desert = [&](const char* address, bool as_keeper) {
    RawClient& client = greeted_from(clients, sim, address);
    client.send("create_match {}");
    if (as_keeper) client.send("stand_up {}");
    client.hang_up();
  };
  desert("10.0.0.1", false);
  for (int count = 0; count < 5; ++count) desert("10.0.0.2", count % 2 == 0);
  EXPECT_EQ(listed_ids(sim), (std::vector<MatchId>{1, 5, 6}));
  ASSERT_TRUE(clients.front().come_back());
  for (const char* address : {"10.0.0.3", "10.0.0.4", "10.0.0.5"}) desert(address, false);
  EXPECT_EQ(listed_ids(sim), (std::vector<MatchId>{1, 6, 7, 8, 9}));
}

TEST(APausedMatch, IsNotPushedOutByThoseOfAnotherAddress) {
  SimulatedServer sim({.max_paused_matches = 3, .max_deserted_by_address = 2});
  std::list<RawClient> clients;
  for (const char* address : {"10.0.0.1", "10.0.0.2", "10.0.0.2", "10.0.0.2", "10.0.0.2"}) {
    const std::array pair = {&greeted_from(clients, sim, address),
                             &greeted_from(clients, sim, address)};
    for (RawClient* player : pair) player->send("join_match {}");
    for (RawClient* player : pair) player->send("ready {}");
    for (RawClient* player : pair) player->hang_up();
  }
  EXPECT_EQ(listed_ids(sim), (std::vector<MatchId>{1, 4, 5}));
  // Those that were pushed out have been played to their end, so nobody has escaped a loss.
  RawClient reader(sim, "reader", "");
  reader.send("list_history {}");
  const v1::History history = reader.last(Message::kHistory).history();
  ASSERT_EQ(history.matches_size(), 2);
  for (const v1::PastMatch& match : history.matches()) {
    EXPECT_NE(match.reason(), v1::END_REASON_CALLED_OFF);
    EXPECT_NE(match.reason(), v1::END_REASON_ABANDONED);
  }
}

TEST(ASleepingHost, CountsAgainstNobody) {
  SimulatedServer sim({.grace = 30s});
  Pair pair(sim);
  pair.ann.hang_up();
  sim.skip(8h);
  sim.wait(1s);
  ASSERT_TRUE(pair.bo.come_back());
  sim.wait(1min);
  EXPECT_TRUE(pair.bo.view().summary().paused());
}

TEST(ARestart, BringsBackEveryPhaseAndTheSpectators) {
  SimulatedServer sim;
  Pair waiting(sim, kTextbookDeal, Pair::Start::Waiting, "tuna");
  Pair over(sim);
  over.finish();
  Pair running(sim, "");
  RawClient spectator(sim, "Cy", "");
  spectator.send("watch_match {}");
  running.play(21);
  running.ann.come_back();
  const v1::MatchView before = running.ann.view();
  const std::string server_id = spectator.welcome().server_id();

  kill_and_restart(sim);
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
  SimulatedServer sim;
  {
    Pair pair(sim);
    RawClient spectator(sim, "Cy", "");
    spectator.send("watch_match {}");
    pair.ann.send("leave {}");
    pair.bo.send("leave {}");
    EXPECT_EQ(spectator.count(Message::kLeft), 1);
    EXPECT_FALSE(
        sim.store.room_of(server::TokenHash(fair::sha256(spectator.welcome().resume_token()))));
  }
  sim.settle();
  EXPECT_EQ(sim.hub().connections(), 0);
  EXPECT_FALSE(sim.store.room(server::RoomId{1}));
}

}  // namespace
}  // namespace catfish::testing
