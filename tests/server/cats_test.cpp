#include <gtest/gtest.h>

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

TEST(ACalledCat, IsSeatedConnectedAndReadyInItsAvatar) {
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

TEST(ACalledCat, StartsTheMatchOfSomeoneWhoIsReadyAndLeavesThemTheirAvatar) {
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

TEST(ACalledCat, WaitsNoLongerThanItsOpponentTook) {
  SimulatedServer sim;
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
  SimulatedServer sim({.max_computer_players = 1});
  Caller first(sim);
  Caller second(sim);
  first.deal();
  EXPECT_EQ(second.ann.send(kCallTiger), Code::CODE_NO_MORE_CATS);
  first.ann.hang_up();
  EXPECT_EQ(second.ann.send(kCallTiger), kAccepted);
  second.ann.send("leave {}");
  EXPECT_EQ(Caller(sim).ann.send(kCallTiger), kAccepted);
}

TEST(ACalledCat, AgreesToAPauseAtOnceAndWaitsInIt) {
  SimulatedServer sim;
  Caller caller(sim);
  caller.deal();
  sim.wait(1s);
  caller.ann.play();
  caller.ann.send("pause { on: true }");
  EXPECT_TRUE(summary_for(caller.ann).agreed_pause());
  sim.wait(5s);
  EXPECT_EQ(caller.ann.moves, 1);
  caller.ann.send("pause { on: false }");
  sim.wait(1s);
  EXPECT_EQ(caller.ann.moves, 2);
}

TEST(ACalledCat, ChoosesTheCardThatCatches) {
  SimulatedServer sim;
  Caller caller(sim, std::string(kCleverRules) +
                         " preset_deal { first: [{rank: 5}, {rank: 1}, {rank: 2}, {rank: 3}] "
                         "second: [{rank: 7}, {rank: 8}, {rank: 5}, {rank: 9}] }");
  caller.ann.send("call_cat { level: LEVEL_CAT name: 'Tom' }");
  caller.ann.get_ready();
  caller.ann.play();
  const v1::CardPlayed played = caller.ann.last(Message::kCardPlayed).card_played();
  EXPECT_EQ(std::pair(played.choice(), played.caught()), std::pair(2U, 2U));
}

}  // namespace
}  // namespace catfish::testing
