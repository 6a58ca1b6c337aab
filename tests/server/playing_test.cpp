#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

TEST(Playing, TheTextbookDealEndsAsPublishedForEveryViewer) {
  SimulatedServer sim;
  Pair pair(sim);
  pair.play(10);
  RawClient spectator(sim, "Cy", "");
  spectator.send("watch_match {}");
  pair.finish();
  for (const RawClient* viewer : {&pair.ann, &pair.bo, &spectator}) {
    EXPECT_EQ(result_for(*viewer), std::pair(v1::SEAT_SECOND, v1::END_REASON_OUT_OF_CARDS));
    EXPECT_EQ(viewer->view().moves(), 49);
  }
  EXPECT_EQ(spectator.count(Message::kCardPlayed), 39);
  EXPECT_EQ(pair.bo.view().hand_size(), 7);
}

TEST(Playing, ARefusedRequestGetsItsCodeAndChangesNothing) {
  SimulatedServer sim;
  Pair pair(sim);
  RawClient outsider(sim, "Cy", "");
  const int commits = sim.store.commits;
  const std::size_t views = pair.ann.count(Message::kMatchView);
  EXPECT_EQ(pair.bo.play(), Code::CODE_NOT_YOUR_TURN);
  EXPECT_EQ(pair.ann.send("play { move_number: 1 choice: 1 }"), Code::CODE_INVALID_ARGUMENT);
  EXPECT_EQ(pair.bo.send("play { move_number: 2 }"), Code::CODE_STALE_MOVE);
  for (const char* request :
       {"ready {}", "create_match {}", "join_match {}", "watch_match {}", "stand_up {}",
        "sit_down {}", "reveal_secret {}", "hello { protocol_version: 1 name: 'x' }"}) {
    EXPECT_EQ(pair.bo.send(request), Code::CODE_WRONG_STATE) << request;
  }
  for (const char* request :
       {"play {}", "ready {}", "leave {}", "resign {}", "say { text: 'hi' }"}) {
    EXPECT_EQ(outsider.send(request), Code::CODE_WRONG_STATE) << request;
  }
  for (const char* terms : {"rules { top_rank: 1 }", "rules { top_rank: 258 }",
                            "turn_seconds: 3601", "preset_deal {}"}) {
    EXPECT_EQ(outsider.send(std::string("create_match {") + terms + "}"),
              Code::CODE_INVALID_ARGUMENT)
        << terms;
  }
  EXPECT_EQ(outsider.send("join_match { " + pair.id() + " }"), Code::CODE_MATCH_FULL);
  EXPECT_EQ(outsider.send("watch_match { match_id: 99 }"), Code::CODE_NO_SUCH_MATCH);
  EXPECT_EQ(outsider.send(""), Code::CODE_UNKNOWN_REQUEST);
  EXPECT_EQ(sim.store.commits, commits);
  EXPECT_EQ(pair.ann.count(Message::kMatchView), views);
  EXPECT_EQ(pair.ann.play(), kAccepted);
}

TEST(Playing, ResigningKeepsTheSeatForARematch) {
  SimulatedServer sim;
  Pair pair(sim);
  RawClient spectator(sim, "Cy", "");
  spectator.send("watch_match {}");
  const MatchId first_id = pair.ann.view().summary().match_id();
  pair.ann.send("resign {}");
  EXPECT_EQ(result_for(spectator), std::pair(v1::SEAT_SECOND, v1::END_REASON_RESIGNED));
  pair.get_ready();
  const v1::MatchSummary& rematch = spectator.view().summary();
  EXPECT_GT(rematch.match_id(), first_id);
  EXPECT_EQ(rematch.phase(), v1::PHASE_PLAYING);
  EXPECT_EQ(rematch.first().name(), "Bo");
  EXPECT_EQ(rematch.first().wins(), 1);
}

TEST(ARematch, OfferedBySomeoneWhoQuitsIsWithdrawn) {
  SimulatedServer sim;
  Pair pair(sim);
  pair.finish();
  pair.ann.send("ready {}");
  EXPECT_TRUE(pair.bo.view().summary().first().ready());
  pair.ann.hang_up();
  EXPECT_FALSE(pair.bo.view().summary().first().ready());
  pair.bo.send("ready {}");
  EXPECT_EQ(phase_for(pair.bo), v1::PHASE_OVER);

  pair.ann.come_back();
  pair.ann.send("leave {}");
  EXPECT_TRUE(pair.bo.view().summary().first().left());
  EXPECT_EQ(pair.bo.send("ready {}"), Code::CODE_WRONG_STATE);
}

TEST(ARematch, OfferedByBothAtOnceStartsOnce) {
  SimulatedServer sim;
  Pair pair(sim);
  pair.finish();
  const std::string ready = frame_of<v1::ClientMessage>("ready {}");
  pair.ann.connection->up = pair.bo.connection->up = ready + ready;
  sim.settle();
  EXPECT_EQ(lobby_of(sim).matches_size(), 1);
  EXPECT_EQ(pair.ann.view().summary().match_id(), 2);
}

TEST(TheTurnClock, LaysTheCardAndNobodyForfeits) {
  SimulatedServer sim;
  Pair pair(sim, std::string(kTextbookDeal) + " turn_seconds: 5");
  EXPECT_EQ(pair.ann.view().turn_left_ms(), 5000);
  sim.wait(4s);
  pair.ann.play();
  sim.wait(4500ms);
  EXPECT_EQ(pair.ann.moves, 1);
  sim.wait(500ms);
  EXPECT_EQ(pair.ann.moves, 2);
  sim.wait(47 * 5s);
  EXPECT_EQ(result_for(pair.ann), std::pair(v1::SEAT_SECOND, v1::END_REASON_OUT_OF_CARDS));
}

TEST(TheExchange, TimesOutAndClearsReady) {
  SimulatedServer sim;
  Pair pair(sim, "", Pair::Start::Waiting);
  EXPECT_EQ(pair.ann.send("ready { commitment: 'short' }"), Code::CODE_INVALID_ARGUMENT);
  pair.ann.send("ready { commitment: '" + std::string(32, 'c') + "' }");
  pair.bo.send("ready {}");
  EXPECT_EQ(pair.ann.count(Message::kDealOffer), 1);
  EXPECT_EQ(pair.bo.count(Message::kDealOffer), 0);
  EXPECT_EQ(pair.ann.send("reveal_secret { secret: '" + std::string(32, 's') + "' }"),
            Code::CODE_INVALID_ARGUMENT);
  sim.wait(9s);
  EXPECT_TRUE(pair.bo.view().summary().second().ready());
  sim.wait(1s);
  EXPECT_EQ(phase_for(pair.bo), v1::PHASE_WAITING);
  EXPECT_FALSE(pair.bo.view().summary().second().ready());
}

TEST(Chat, ReachesEveryoneWithinItsLimits) {
  SimulatedServer sim;
  Pair pair(sim);
  const std::string longest = repeated("猫", kMaxChatLength);
  EXPECT_EQ(pair.ann.send("say { text: '" + longest + "' }"), kAccepted);
  EXPECT_EQ(pair.bo.last(Message::kSaid).said().say().text(), longest);
  EXPECT_EQ(pair.bo.last(Message::kSaid).said().name(), "Ann");
  for (const std::string& text : {longest + "!", std::string("a\\033[2J"), std::string()}) {
    EXPECT_EQ(pair.ann.send("say { text: '" + text + "' }"), Code::CODE_INVALID_ARGUMENT);
  }
  for (int count = 0; count < 4; ++count)
    EXPECT_EQ(pair.ann.send("say { reaction: 1 }"), kAccepted);
  EXPECT_EQ(pair.ann.send("say { reaction: 1 }"), Code::CODE_CHAT_TOO_FAST);
  sim.wait(2s);
  EXPECT_EQ(pair.ann.send("say { reaction: 1 }"), kAccepted);
}

TEST(Chat, TurnedOffLeavesTheReactions) {
  SimulatedServer sim({.chat = false});
  Pair pair(sim);
  EXPECT_FALSE(pair.ann.welcome().chat());
  EXPECT_EQ(pair.ann.send("say { text: 'hi' }"), Code::CODE_CHAT_OFF);
  EXPECT_EQ(pair.ann.send("say { reaction: REACTION_THANKS }"), kAccepted);
}

/// All that Bo and a spectator are sent, when Ann's last card is `hidden`.
std::string traffic_with_hidden_card(const std::string& hidden) {
  SimulatedServer sim;
  Pair pair(sim, "preset_deal { first: [{rank: 2}, {rank: 4}, {rank: 2}, {rank: 5}, " + hidden +
                     "] second: [{rank: 3}, {rank: 1}, {rank: 7}, {rank: 8}, {rank: 9}] }");
  pair.play(3);
  RawClient spectator(sim, "Cy", "");
  spectator.send("watch_match {}");
  pair.play(3);
  std::string traffic;
  for (RawClient* viewer : {&pair.bo, &spectator}) {
    viewer->come_back();
    for (const char* request : {"list_matches {}", "list_history {}", "list_standings {}",
                                "fetch_record { match_id: 1 }"}) {
      viewer->send(request);
    }
    for (Message& message : viewer->received) {
      if (message.has_welcome()) message.mutable_welcome()->clear_server_id();
      traffic += message.SerializeAsString();
    }
  }
  return traffic;
}

TEST(Secrecy, DealsThatDifferOnlyInHiddenCardsGiveTheSameBytes) {
  EXPECT_EQ(traffic_with_hidden_card("{rank: 13 suit: 4}"), traffic_with_hidden_card("{rank: 6}"));
}

TEST(Secrecy, WatchingYourOwnMatchShowsNoHand) {
  SimulatedServer sim;
  Pair pair(sim, "");
  RawClient second_window(sim, "Ann", "");
  second_window.send("watch_match { " + pair.id() + " }");
  EXPECT_EQ(phase_for(second_window), v1::PHASE_PLAYING);
  EXPECT_EQ(second_window.view().your_seat(), v1::SEAT_UNSPECIFIED);
  EXPECT_EQ(second_window.view().hand_size(), 0);
  EXPECT_FALSE(second_window.view().has_result());
}

}  // namespace
}  // namespace catfish::testing
