#include <gtest/gtest.h>

#include "common/wire/convert.hpp"
#include "tests/server/shorthands.hpp"

namespace catfish::testing {
namespace {

constexpr const char* kCallTiger = "call_cat { level: LEVEL_TIGER name: '老虎' }";

/// Someone alone in a waiting match.
struct Caller {
  explicit Caller(SimulatedServer& sim, const std::string& terms = kCleverRules)
      : ann(sim, "Ann", all_features()) {
    ann.send("create_match { " + terms + " }");
  }
  void deal() {
    ann.send(kCallTiger);
    ann.get_ready();
  }

  RawClient ann;
};

TEST(ACalledCat, IsSeatedConnectedAndReadyInItsCoat) {
  SimulatedServer sim;
  Caller caller(sim);
  caller.ann.send(kCallTiger);
  const v1::Player cat = summary_for(caller.ann).second();
  EXPECT_EQ(cat.name(), "老虎");
  EXPECT_EQ(cat.coat(), v1::COAT_TIGER);
  EXPECT_TRUE(cat.connected() && cat.ready() && cat.grace_left_ms() == 0);
  EXPECT_EQ(caller.ann.send(kCallTiger), Code::CODE_MATCH_FULL);
}

TEST(ACalledCat, NeedsASeatALevelAndAName) {
  SimulatedServer sim;
  EXPECT_EQ(RawClient(sim, "Bo", "").send(kCallTiger), Code::CODE_WRONG_STATE);
  Caller caller(sim);
  for (const char* fields : {"name: 'Tom'", "level: 9 name: 'Tom'", "level: LEVEL_CAT",
                             "level: LEVEL_CAT name: ' '", R"(level: LEVEL_CAT name: 'a\nb')"}) {
    EXPECT_EQ(caller.ann.send(std::string("call_cat { ") + fields + " }"),
              Code::CODE_INVALID_ARGUMENT)
        << fields;
  }
}

TEST(ACalledCat, StartsTheMatchOfSomeoneWhoIsReadyAndLeavesThemTheirCoat) {
  SimulatedServer sim;
  Caller caller(sim);
  caller.ann.send("pick_cat { coat: COAT_GREY }");
  caller.ann.get_ready();
  caller.ann.send("call_cat { level: LEVEL_CAT name: 'Tom' }");
  EXPECT_EQ(phase_for(caller.ann), v1::PHASE_PLAYING);
  EXPECT_EQ(summary_for(caller.ann).first().coat(), v1::COAT_GREY);
  EXPECT_EQ(summary_for(caller.ann).second().coat(), v1::COAT_GINGER);
}

TEST(ACalledCat, PlaysToTheEndAndLeadsTheRematchOfAChangedGame) {
  SimulatedServer sim;
  Caller caller(sim, "rules { top_rank: 4 baskets: true pick: 3 play_again: true }");
  caller.deal();
  while (caller.ann.turn == v1::SEAT_FIRST) ASSERT_EQ(caller.ann.play(), kAccepted);
  EXPECT_EQ(phase_for(caller.ann), v1::PHASE_OVER);
  EXPECT_EQ(caller.ann.moves, 16);
  EXPECT_EQ(caller.ann.send("change_game {}"), kAccepted);
  caller.ann.get_ready();
  EXPECT_EQ(caller.ann.view().your_seat(), v1::SEAT_SECOND);
  EXPECT_EQ(caller.ann.moves, 1);
}

TEST(ACalledCat, WaitsNoLongerThanItsOpponentTookAndNeedsNoThreadForAForcedMove) {
  SimulatedServer sim;
  sim.answers_cats = false;
  Caller caller(sim, "");
  caller.deal();
  for (const auto& [taken, wait] : {std::pair<Duration, Duration>{5s, 850ms}, {100ms, 100ms}}) {
    sim.wait(taken);
    caller.ann.play();
    sim.wait(wait - 1ms);
    EXPECT_EQ(caller.ann.turn, v1::SEAT_SECOND);
    EXPECT_LE(sim.hub().deadline(), sim.now() + 1ms);
    sim.wait(1ms);
    EXPECT_EQ(caller.ann.turn, v1::SEAT_FIRST);
  }
}

TEST(ACalledCat, GoesWhenItsCallerStandsUpOrLeavesOrStaysAway) {
  SimulatedServer sim({.grace = 2s});
  Caller stands(sim);
  stands.ann.send(kCallTiger);
  stands.ann.send("stand_up {}");
  EXPECT_FALSE(summary_for(stands.ann).has_first() || summary_for(stands.ann).has_second());
  stands.ann.send("leave {}");

  Caller leaves(sim);
  leaves.deal();
  RawClient cy(sim, "Cy", all_features());
  cy.send("watch_match {}");
  leaves.ann.send("leave {}");
  EXPECT_EQ(result_for(cy), std::pair(v1::SEAT_SECOND, v1::END_REASON_RESIGNED));
  EXPECT_EQ(cy.count(Message::kLeft), 1);

  Caller drops(sim);
  drops.ann.send(kCallTiger);
  drops.ann.hang_up();
  sim.wait(3s);
  EXPECT_EQ(lobby_of(sim).matches_size(), 0);
}

TEST(ACalledCat, WaitsForItsCallerEvenAcrossAKill) {
  SimulatedServer sim({.grace = 2s});
  Caller caller(sim);
  caller.deal();
  sim.wait(1s);
  caller.ann.play();
  caller.ann.hang_up();
  sim.wait(5s);
  kill_and_restart(sim);
  sim.wait(5s);
  EXPECT_TRUE(lobby_of(sim).matches(0).paused());
  ASSERT_TRUE(caller.ann.come_back(all_features()));
  EXPECT_EQ(caller.ann.moves, 1);
  sim.wait(1s);
  EXPECT_EQ(caller.ann.moves, 2);
}

TEST(ACalledCat, IsArchivedWithItsMatchAndThereForTheRematch) {
  SimulatedServer sim;
  Caller caller(sim);
  caller.deal();
  caller.ann.send("resign {}");
  caller.ann.hang_up();
  sim.wait(1s);
  EXPECT_TRUE(sim.store.load().rooms.empty());
  ASSERT_TRUE(caller.ann.come_back(all_features()));
  caller.ann.get_ready();
  EXPECT_EQ(summary_for(caller.ann).first().wins(), 1);
  EXPECT_EQ(phase_for(caller.ann), v1::PHASE_PLAYING);
}

TEST(Cats, AreCappedWhileTheirCallersAreConnected) {
  SimulatedServer sim({.max_cats = 1});
  Caller first(sim);
  Caller second(sim);
  first.deal();
  EXPECT_EQ(second.ann.send(kCallTiger), Code::CODE_NO_MORE_CATS);
  first.ann.hang_up();
  EXPECT_EQ(second.ann.send(kCallTiger), kAccepted);
  second.ann.send("leave {}");
  EXPECT_EQ(Caller(sim).ann.send(kCallTiger), kAccepted);
}

struct ACatsQuestion : ::testing::Test {
  ACatsQuestion() {
    sim.answers_cats = false;
    caller.deal();
    caller.ann.play();
    question = sim.hub().take_question().value();
  }
  void answer(std::uint32_t choice) {
    sim.hub().answer(question, choice, sim.now());
    sim.settle();
  }

  SimulatedServer sim;
  Caller caller{sim, std::string(kCleverRules) + " turn_seconds: 2"};
  server::CatQuestion question;
};

TEST_F(ACatsQuestion, HoldsItsOwnViewAndIsAnsweredByThatCard) {
  EXPECT_EQ(question.level, Level::Tiger);
  EXPECT_EQ(question.view.seat, Seat::Second);
  answer(2);
  const v1::CardPlayed played = caller.ann.last(Message::kCardPlayed).card_played();
  EXPECT_EQ(wire::read(played.card()), question.view.hand.at(2));
}

TEST_F(ACatsQuestion, IsTheOnlyOneOutAndSetsNoDeadlineForTheNext) {
  Caller next(sim);
  next.deal();
  next.ann.play();
  sim.tick();
  EXPECT_FALSE(sim.hub().take_question());
  EXPECT_GT(sim.hub().deadline(), sim.now());
  answer(0);
  EXPECT_EQ(sim.hub().take_question().value().match_id, 2);
}

TEST_F(ACatsQuestion, IsAskedAgainAfterAPauseThatTheCatAgreesToAtOnce) {
  caller.ann.send("pause { on: true }");
  EXPECT_TRUE(summary_for(caller.ann).agreed_pause());
  answer(1);
  EXPECT_EQ(caller.ann.moves, 1);
  EXPECT_FALSE(sim.hub().take_question());
  caller.ann.send("pause { on: false }");
  EXPECT_EQ(sim.hub().take_question().value().view, question.view);
}

TEST_F(ACatsQuestion, IsStaleOnceTheClockHasMoved) {
  sim.wait(2s);
  answer(1);
  EXPECT_EQ(caller.ann.moves, 2);
}

TEST_F(ACatsQuestion, IsStaleOnceTheMatchIsGone) {
  caller.ann.send("leave {}");
  answer(1);
  EXPECT_EQ(caller.ann.count(Message::kCardPlayed), 1);
}

}  // namespace
}  // namespace catfish::testing
