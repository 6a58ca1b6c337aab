// The host's controls over matches, names and chat.

#include "common/fair/proof.hpp"
#include "tests/server/captured_log.hpp"
#include "tests/server/hosted_server.hpp"

namespace catfish::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

using ClosingAMatch = HostedServer;
using TheHostsPause = HostedServer;
using ANewName = HostedServer;
using HostedChat = HostedServer;
using TheLog = HostedServer;

constexpr const char* kTypedLine = "say { text: 'hello' }";
constexpr const char* kReaction = "say { reaction: REACTION_THANKS }";

/// Ann has committed to a secret, and the deal waits for her to tell it.
struct OfferedDeal : Pair {
  explicit OfferedDeal(SimulatedServer& sim) : Pair(sim, "", Start::Waiting) {
    v1::ClientMessage ready;
    ready.mutable_ready()->set_commitment(fair::commitment_to(fair::party_of(Seat::First), secret));
    ann.send_bytes(wire::frame(ready));
    bo.get_ready();
  }
  v1::Refusal::Code reveal() { return ann.send("reveal_secret { secret: '" + secret + "' }"); }

  std::string secret = std::string(fair::kSecretSize, 's');
};

std::vector<v1::MatchSummary> summaries_for(const RawClient& client) {
  std::vector<v1::MatchSummary> all;
  for (const Message& message : client.received) {
    if (message.has_match_view()) all.push_back(message.match_view().summary());
  }
  return all;
}

TEST_F(ClosingAMatch, CallsItOffAndSendsEveryoneAway) {
  Pair pair(sim, "");
  RawClient cy(sim, "Cy", "");
  cy.send("watch_match {}");
  pair.play(12);
  EXPECT_EQ(control("close_match: " + std::to_string(summary_for(cy).match_id())), kAccepted);
  for (const RawClient* viewer : {&pair.ann, &pair.bo, &cy}) {
    EXPECT_FALSE(summaries_for(*viewer).end()[-2].paused());
    EXPECT_EQ(viewer->count(Message::kSaid), 0);
    EXPECT_EQ(result_for(*viewer), std::pair(v1::SEAT_UNSPECIFIED, v1::END_REASON_CALLED_OFF));
    EXPECT_TRUE(viewer->received.back().left().closed_by_host());
  }
  EXPECT_FALSE(history().matches(0).counted());
  EXPECT_EQ(control("close_match: 1"), Code::CODE_NO_SUCH_MATCH);
  EXPECT_FALSE(pair.ann.come_back());
}

TEST_F(ClosingAMatch, WaitsForADealThatIsOnOffer) {
  OfferedDeal pair(sim);
  control("close_match: 1");
  EXPECT_EQ(pair.reveal(), kAccepted);
  EXPECT_EQ(result_for(pair.ann).second, v1::END_REASON_CALLED_OFF);
}

TEST_F(ClosingAMatch, DoesNotWaitLongForASecret) {
  const OfferedDeal pair(sim);
  control("close_match: 1");
  sim.wait(3s);
  EXPECT_TRUE(pair.bo.last(Message::kLeft).left().closed_by_host());
  EXPECT_EQ(lobby_of(sim).matches_size(), 0);
}

TEST_F(TheHostsPause, StopsClocksAndCountdownsAndHoldsAPlay) {
  Pair pair(sim, "turn_seconds: 2");
  pair.bo.hang_up();
  control("pause_all: true");
  EXPECT_TRUE(summary_for(pair.ann).paused() && summary_for(pair.ann).host_pause());
  EXPECT_EQ(summary_for(pair.ann).second().grace_left_ms(), 0);
  EXPECT_EQ(pair.ann.play(), kAccepted);
  sim.wait(1min);
  EXPECT_EQ(pair.ann.moves, 0);
  control("pause_all: false");
  EXPECT_EQ(pair.ann.moves, 1);
  EXPECT_FALSE(summary_for(pair.ann).paused());
  EXPECT_EQ(summary_for(pair.ann).second().grace_left_ms(), 30'000);
}

TEST_F(TheHostsPause, OutlastsAKillWithItsHeldPlay) {
  Pair pair(sim);
  control("pause_all: true");
  pair.ann.play();
  kill_and_restart(sim);
  ASSERT_TRUE(pair.ann.come_back(all_features()) && pair.bo.come_back());
  EXPECT_TRUE(pair.ann.status().paused() && summary_for(pair.bo).paused());
  EXPECT_EQ(pair.bo.moves, 0);
  control("pause_all: false");
  EXPECT_EQ(pair.bo.moves, 1);
  pair.finish();
  EXPECT_EQ(phase_for(pair.bo), v1::PHASE_OVER);
}

TEST_F(TheHostsPause, HoldsBackDealsAndCatsButNotADealOnOffer) {
  OfferedDeal offered(sim);
  RawClient cy(sim, "Cy", all_features());
  cy.send("create_match {}");
  cy.send("call_cat { level: LEVEL_CAT name: 'Cat' }");
  cy.get_ready();
  sim.wait(1s);
  cy.play();
  control("pause_all: true");
  offered.reveal();
  EXPECT_TRUE(summary_for(offered.ann).host_pause());
  const Pair late(sim);
  sim.wait(5s);
  EXPECT_EQ(phase_for(late.ann), v1::PHASE_WAITING);
  EXPECT_EQ(cy.moves, 1);
  control("pause_all: false");
  sim.wait(1s);
  EXPECT_EQ(phase_for(late.ann), v1::PHASE_PLAYING);
  EXPECT_EQ(cy.moves, 2);
}

TEST_F(TheHostsPause, LeavesAnAgreedPauseAsItWas) {
  NewPair pair(sim);
  for (RawClient* player : {&pair.ann, &pair.bo}) player->send("pause { on: true }");
  pair.ann.play();
  control("pause_all: true");
  control("pause_all: false");
  EXPECT_TRUE(summary_for(pair.bo).agreed_pause());
  control("pause_all: true");
  pair.ann.send("pause { on: false }");
  EXPECT_EQ(pair.bo.moves, 0);
  control("pause_all: false");
  EXPECT_EQ(pair.bo.moves, 1);
}

TEST_F(TheHostsPause, IsNoWayToCallAMatchOff) {
  NewPair pair(sim);
  control("pause_all: true");
  pair.bo.hang_up();
  pair.ann.send("keep_waiting {}");
  EXPECT_EQ(pair.ann.send("resign { only_if_paused: true }"), Code::CODE_WRONG_STATE);
  pair.ann.send("resign {}");
  EXPECT_EQ(result_for(pair.ann), std::pair(v1::SEAT_SECOND, v1::END_REASON_RESIGNED));
}

TEST_F(TheHostsPause, ReachesMoreMatchesThanOneTurnOfTheLoopTakes) {
  std::list<NewPair> pairs;
  for (int count = 0; count < 40; ++count) pairs.emplace_back(sim);
  control("pause_all: true");
  for (const NewPair& pair : pairs) {
    EXPECT_TRUE(summary_for(pair.bo).host_pause() && pair.bo.status().paused());
  }
}

TEST_F(ANewName, WaitsForTheRematchAndIsInItsProof) {
  Pair pair(sim, "");
  EXPECT_EQ(rename("Bo", " "), Code::CODE_INVALID_ARGUMENT);
  EXPECT_EQ(rename("Bo", "Nice"), kAccepted);
  pair.bo.hang_up();
  pair.bo.come_back();
  pair.ann.send("resign {}");
  EXPECT_EQ(summary_for(pair.ann).second().name(), "Bo");
  pair.get_ready();
  EXPECT_EQ(summary_for(pair.ann).first().name(), "Nice");
  pair.ann.send("resign {}");
  EXPECT_EQ(pair.ann.view().result().proof().transcript().first_name(), "Nice");
}

TEST_F(ANewName, IsNotInTheFirstViewOfTheResultBefore) {
  Pair pair(sim, "");
  RawClient cy(sim, "Cy", "");
  cy.send("watch_match {}");
  cy.hang_up();
  rename("Bo", "Nice");
  pair.ann.send("resign {}");
  pair.ann.send("ready { commitment: '" + std::string(fair::kSecretSize, 'c') + "' }");
  pair.bo.get_ready();
  EXPECT_EQ(summary_for(pair.ann).second().name(), "Nice");
  EXPECT_EQ(pair.ann.received.back().deal_offer().transcript().first_name(), "Nice");
  cy.come_back();
  EXPECT_EQ(summaries_for(cy).end()[-2].second().name(), "Bo");
}

TEST_F(ANewName, ComesAtOnceInAWaitingMatchEvenIfAPlayerIsReady) {
  Pair pair(sim, "", Pair::Start::Waiting);
  rename("Bo", "Nice");
  EXPECT_EQ(summary_for(pair.ann).second().name(), "Nice");
  pair.ann.get_ready();
  rename("Nice", "Nicer");
  EXPECT_EQ(summary_for(pair.ann).second().name(), "Nicer");
}

TEST_F(ANewName, SticksByTokenAndByDeviceAcrossARestart) {
  RawClient bo(sim, "Rude", all_features(), "10.0.0.2");
  bo.identify('b');
  rename("Rude", "Bo");
  EXPECT_EQ(bo.status().your_name(), "Bo");
  kill_and_restart(sim);
  bo.reconnect(all_features() + "name: 'Rude'");
  EXPECT_EQ(bo.status().your_name(), "Bo");
  RawClient afresh(sim, "Rude", all_features(), "10.0.0.2");
  afresh.identify('b');
  afresh.send("join_match {}");
  EXPECT_EQ(summary_for(afresh).first().name(), "Bo");
  RawClient bot(sim, "Bot", all_features() + "role: ROLE_BOT", "10.0.0.2");
  bot.identify('b');
  EXPECT_EQ(bot.status().your_name(), "");
}

TEST_F(HostedChat, HasThreeModesThatOutlastARestartUnlessTheFlagChanges) {
  NewPair pair(sim);
  control("chat: CHAT_MODE_REACTIONS");
  EXPECT_EQ(pair.ann.send(kTypedLine), Code::CODE_CHAT_OFF);
  EXPECT_EQ(pair.ann.send(kReaction), kAccepted);
  control("chat: CHAT_MODE_OFF");
  EXPECT_EQ(control("chat: CHAT_MODE_UNSPECIFIED"), Code::CODE_INVALID_ARGUMENT);
  kill_and_restart(sim);
  pair.ann.come_back(all_features());
  EXPECT_EQ(pair.ann.send(kReaction), Code::CODE_CHAT_OFF);
  sim.options().chat = false;
  kill_and_restart(sim);
  pair.ann.come_back(all_features());
  EXPECT_EQ(pair.ann.status().chat(), v1::CHAT_MODE_REACTIONS);
  control("chat: CHAT_MODE_TEXT");
  EXPECT_EQ(pair.ann.send(kTypedLine), kAccepted);
}

TEST_F(HostedChat, AMuteOutlastsANewNameAndARestartUntilItIsLifted) {
  NewPair pair(sim);
  pair.bo.identify('b');
  control("mute: " + id_of("Bo"));
  EXPECT_TRUE(pair.bo.status().you_are_muted() && !pair.ann.status().you_are_muted());
  EXPECT_EQ(pair.bo.send(kReaction), Code::CODE_MUTED);
  kill_and_restart(sim);
  pair.bo.come_back();
  EXPECT_EQ(pair.bo.send(kTypedLine), Code::CODE_MUTED);
  RawClient afresh(sim, "New", all_features());
  afresh.identify('b');
  afresh.send("join_match {}");
  EXPECT_TRUE(afresh.status().you_are_muted());
  EXPECT_EQ(afresh.send(kTypedLine), Code::CODE_MUTED);
  control("lift_mute: " + std::to_string(guest("New").mute_id()));
  EXPECT_FALSE(afresh.status().you_are_muted());
  EXPECT_EQ(pair.bo.send(kTypedLine), kAccepted);
}

TEST_F(HostedChat, KnowsARenamedPersonWhoIsBackBeforeTheyIdentify) {
  RawClient first(sim, "Rude", all_features());
  first.identify('b');
  control("rename { guest_id: " + id_of("Rude") + " name: 'Bo' }");
  first.hang_up();
  RawClient later(sim, "Rude", all_features());
  later.identify('b');
  later.hang_up();
  later.reconnect(all_features() + "name: 'Rude'");
  control("mute: " + id_of("Bo"));
  RawClient afresh(sim, "New", all_features());
  afresh.identify('b');
  EXPECT_TRUE(afresh.status().you_are_muted());
}

TEST_F(HostedChat, KeepsTypedTextOffABigScreenUnlessAllowed) {
  Pair pair(sim);
  RawClient screen(sim, "Screen", all_features());
  screen.send("follow_board { on: true }");
  screen.send("watch_match {}");
  pair.ann.send(kTypedLine);
  EXPECT_EQ(screen.count(Message::kSaid), 0);
  pair.ann.send(kReaction);
  control("text_on_screen: true");
  pair.ann.send(kTypedLine);
  EXPECT_EQ(screen.count(Message::kSaid), 2);
}

TEST_F(HostedChat, DoesNotCarryAnAnnouncement) {
  const Pair pair(sim);
  RawClient current(sim, "Cy", all_features());
  EXPECT_EQ(control(R"(announce: 'a\nb')"), Code::CODE_INVALID_ARGUMENT);
  control("announce: 'Two minutes'");
  EXPECT_EQ(current.status().announcement(), "Two minutes");
  EXPECT_EQ(pair.ann.count(Message::kSaid) + pair.ann.count(Message::kServerStatus), 0);
}

TEST_F(TheLog, SaysWhoDidWhatAndKeepsNoSecret) {
  const CapturedLog log;
  RawClient bo(sim, R"x(B" (guest 9))x", all_features(), "10.0.0.2");
  bo.identify('b');
  bo.send("join_match {}");
  bo.send("say { text: 'rude words' }");
  bo.send("list_guests {}");
  control("password: 'tuna'");
  control("mute: 1");
  const RawClient guesser(sim, "x", "password: 'carp'", "10.0.0.3");
  const RawClient other_guesser(sim, "x", "host_key: 'pike'", "10.0.0.4");
  kill_and_restart(sim);
  const std::string who = R"x("B\" (guest 9)" (guest 1, 10.0.0.2))x";
  for (const std::string& line : std::vector<std::string>{
           who + " arrives", who + " says \"rude words\"", who + " tried a control", "muted " + who,
           "set the password", "a wrong password from 10.0.0.3", "a wrong host key from 10.0.0.4",
           "as the host left it: the password"}) {
    EXPECT_THAT(log.text(), HasSubstr(line));
  }
  for (const char* secret : {"tuna", "carp", "pike", kHostKey, "bbbb", "\"host\""}) {
    EXPECT_THAT(log.text(), Not(HasSubstr(secret)));
  }
}

}  // namespace
}  // namespace catfish::testing
