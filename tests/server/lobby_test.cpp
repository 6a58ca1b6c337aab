#include <set>

#include "common/wire/datagram.hpp"
#include "server/api/discovery_answers.hpp"
#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

TEST(PlayAnyone, SeatsThirtyInFifteenMatches) {
  SimulatedServer sim;
  std::list<RawClient> pupils;
  for (int count = 0; count < 30; ++count) pupils.emplace_back(sim, "pupil", "");
  for (RawClient& pupil : pupils)
    pupil.connection->up = frame_of<v1::ClientMessage>("join_match {}");
  sim.settle();
  std::multiset<MatchId> ids;
  for (const RawClient& pupil : pupils) ids.insert(pupil.view().summary().match_id());
  EXPECT_EQ(lobby_of(sim).matches_size(), 15);
  for (const MatchId id : ids) EXPECT_EQ(ids.count(id), 2);
}

TEST(PlayAnyone, PassesOverLockedPresetAndDesertedMatches) {
  SimulatedServer sim;
  std::list<RawClient> hosts;
  for (const char* terms : {"password: 'x'", kTextbookDeal, "", "rules { top_rank: 6 }", ""}) {
    hosts.emplace_back(sim, "host", "").send(std::string("create_match {") + terms + "}");
  }
  std::next(hosts.begin(), 2)->hang_up();
  RawClient guest(sim, "guest", "");
  guest.send("join_match {}");
  EXPECT_EQ(guest.view().summary().match_id(), 4);
}

TEST(AHostWhoOnlyWatches, KeepsTheMatchOpenForTwoOthers) {
  SimulatedServer sim;
  RawClient host(sim, "host", "");
  host.send("create_match {}");
  host.send("stand_up {}");
  RawClient ann(sim, "Ann", "");
  ann.send("join_match {}");
  ann.send("leave {}");
  EXPECT_EQ(host.count(Message::kLeft), 0);
  ann.send("join_match {}");
  EXPECT_EQ(host.view().summary().first().name(), "Ann");
  EXPECT_EQ(host.send("sit_down {}"), kAccepted);
  EXPECT_EQ(host.view().your_seat(), v1::SEAT_SECOND);
  EXPECT_EQ(host.view().summary().spectators(), 0);
}

TEST(TwoWhoStandUp, KeepTheRoomUntilBothHaveGoneAlsoAcrossARestart) {
  SimulatedServer sim;
  Pair pair(sim, "", Pair::Start::Waiting);
  for (RawClient* one : {&pair.ann, &pair.bo}) one->send("stand_up {}");
  kill_and_restart(sim);
  for (RawClient* one : {&pair.ann, &pair.bo}) ASSERT_TRUE(one->come_back());
  pair.ann.send("leave {}");
  EXPECT_EQ(pair.bo.count(Message::kLeft), 0);
  EXPECT_TRUE(pair.bo.view().you_own_it() && pair.bo.is_offered(v1::ACTION_SIT_DOWN));
  pair.bo.send("leave {}");
  EXPECT_EQ(lobby_of(sim).matches_size(), 0);
}

TEST(AHostWhoOnlyWatches, TakesTheEmptyMatchAlongWhenGone) {
  SimulatedServer sim({.grace = 5s});
  RawClient host(sim, "host", "");
  host.send("create_match {}");
  host.send("stand_up {}");
  host.hang_up();
  sim.wait(4s);
  EXPECT_EQ(lobby_of(sim).matches_size(), 1);
  sim.wait(1s);
  EXPECT_EQ(lobby_of(sim).matches_size(), 0);
}

TEST(TheLiveLobby, FollowsChangesAtAFixedRateAndIsOtherwiseSilent) {
  SimulatedServer sim;
  RawClient follower(sim, "follower", "");
  RawClient bystander(sim, "bystander", "");
  follower.send("follow_lobby {}");
  std::list<RawClient> hosts;
  for (int count = 0; count < 60; ++count)
    hosts.emplace_back(sim, "host", "").send("create_match {}");
  sim.wait(5s);
  ASSERT_EQ(follower.count(Message::kLobbyUpdate), 2);
  const v1::LobbyUpdate& update = follower.last(Message::kLobbyUpdate).lobby_update();
  EXPECT_EQ(update.page().matches_size(), 50);
  EXPECT_TRUE(update.page().more());
  EXPECT_EQ(update.total_matches(), 60);
  EXPECT_EQ(update.people(), 62);
  EXPECT_EQ(bystander.received.size(), 1);
  follower.send("follow_lobby { after_id: 50 }");
  EXPECT_EQ(follower.last(Message::kLobbyUpdate).lobby_update().page().matches_size(), 10);
}

TEST(TheLiveLobby, ListsOpenSeatsAndRunningMatchesAheadOfAnyNumberOfIdleOnes) {
  SimulatedServer sim;
  for (int count = 0; count < 30; ++count) {
    const Pair paused(sim);
    RawClient(sim, "gone", "").send("create_match {}");
  }
  const Pair running(sim);
  RawClient host(sim, "host", "");
  host.send("create_match {}");
  RawClient follower(sim, "follower", "");
  const auto ids_after = [&](const std::string& position) {
    follower.send("follow_lobby { by_group: true " + position + " }");
    std::vector<MatchId> ids;
    for (const auto& match : follower.last(Message::kLobbyUpdate).lobby_update().page().matches())
      ids.push_back(match.match_id());
    return ids;
  };
  const std::vector<MatchId> first = ids_after("");
  ASSERT_EQ(first.size(), 50);
  EXPECT_EQ(std::tuple(first[0], first[1], first[2], first[49]), std::tuple(62, 61, 1, 48));
  EXPECT_EQ(ids_after("after_group: 2 after_id: 48").size(), 12);
  EXPECT_EQ(sim.hub().search_answer().only_open_match(), 62);
}

TEST(Spectators, AreCountedWithinASecondAtACostLinearInTheirNumber) {
  SimulatedServer sim;
  Pair pair(sim);
  const std::size_t before = pair.ann.count(Message::kMatchView);
  std::list<RawClient> crowd;
  for (int count = 0; count < 100; ++count)
    crowd.emplace_back(sim, "fan", "").send("watch_match {}");
  sim.wait(1s);
  EXPECT_EQ(pair.ann.view().summary().spectators(), 100);
  EXPECT_EQ(pair.ann.count(Message::kMatchView), before + 1);
  EXPECT_EQ(crowd.front().count(Message::kMatchView), 2);
}

TEST(History, PagesFromTheNewestAndCountsOnlyShuffledGames) {
  SimulatedServer sim;
  Pair preset(sim);
  preset.finish();
  Pair shuffled(sim, "");
  for (int round = 0; round < 55; ++round) {
    shuffled.play(10);
    shuffled.bo.send("resign {}");
    shuffled.get_ready();
    sim.wait(250ms);
  }
  RawClient reader(sim, "reader", "");
  reader.send("list_history {}");
  const v1::History page = reader.last(Message::kHistory).history();
  ASSERT_EQ(page.matches_size(), 50);
  EXPECT_TRUE(page.more());
  EXPECT_EQ(page.matches(0).match_id(), 56);
  reader.send("list_history { before_id: 7 }");
  EXPECT_EQ(reader.last(Message::kHistory).history().matches_size(), 6);
  EXPECT_FALSE(reader.last(Message::kHistory).history().more());
  reader.send("list_standings {}");
  EXPECT_EQ(reader.last(Message::kStandings).standings().ShortDebugString(),
            R"(standings { name: "Ann" wins: 55 } standings { name: "Bo" losses: 55 })");
}

TEST(History, GivesALockedRecordOnlyForItsPassword) {
  SimulatedServer sim;
  Pair pair(sim, kTextbookDeal, Pair::Start::Dealt, "tuna");
  RawClient reader(sim, "reader", "");
  EXPECT_EQ(reader.send("fetch_record { match_id: 1 password: 'tuna' }"), Code::CODE_NO_SUCH_MATCH);
  pair.finish();
  EXPECT_EQ(reader.send("fetch_record { match_id: 1 }"), Code::CODE_WRONG_PASSWORD);
  EXPECT_EQ(reader.send("fetch_record { match_id: 1 password: 'tuna' }"), kAccepted);
  EXPECT_EQ(reader.last(Message::kRecord).record().moves(), 49);
}

TEST(History, KeepsANameThatLooksLikeSqlAsText) {
  SimulatedServer sim;
  RawClient bobby(sim, "x\\'); DROP TABLE rooms;--", "");
  RawClient bo(sim, "Bo", "");
  for (const char* request : {"join_match {}", "ready {}"}) {
    bobby.send(request);
    bo.send(request);
  }
  while (bo.moves < 10) (bo.turn == bo.view().your_seat() ? bo : bobby).play();
  bo.send("resign {}");
  bo.send("list_standings {}");
  EXPECT_EQ(bo.last(Message::kStandings).standings().standings(0).name(),
            "x'); DROP TABLE rooms;--");
}

TEST(DiscoveryAnswers, DescribesTheServerInNoMoreBytesThanItWasAsked) {
  const std::string longest_name = repeated("🐟", kMaxServerNameLength);
  SimulatedServer sim({.name = longest_name, .password = "x"});
  RawClient host(sim, "host", "password: 'x'");
  host.send("create_match {}");
  server::DiscoveryAnswers beacon(sim.hub(), 4000);
  const std::string search = wire::search_datagram(77);
  const std::optional<std::string> reply = beacon.answer(search, "10.0.0.2", sim.now());
  ASSERT_TRUE(reply);
  EXPECT_LE(reply->size(), search.size());
  const v1::Announcement said = wire::read_announcement(*reply).value();
  EXPECT_EQ(
      std::tuple(said.nonce(), said.port(), said.locked(), said.people(), said.only_open_match()),
      std::tuple(77, 4000, true, 1, 1));
  for (const std::string& bad :
       {std::string("CATFISH?"), search.substr(0, 100), *reply, std::string(512, '\xff')}) {
    EXPECT_FALSE(beacon.answer(bad, "10.0.0.2", sim.now()));
  }
}

TEST(DiscoveryAnswers, RationsItsAnswers) {
  SimulatedServer sim;
  server::DiscoveryAnswers beacon(sim.hub(), 4000);
  const auto answers = [&](const auto& sender_of) {
    int count = 0;
    for (int index = 0; index < 2000; ++index) {
      count += beacon.answer(wire::search_datagram(1), sender_of(index), sim.now()) ? 1 : 0;
    }
    return count;
  };
  EXPECT_EQ(answers([](int) { return "10.0.0.2"; }), 20);
  EXPECT_EQ(answers([](int index) { return std::to_string(index); }), 480);
}

}  // namespace
}  // namespace catfish::testing
