// Choosing a game and a cat, in whole windows.

#include "client/gui/screens/pictures.hpp"
#include "tests/client/gui/support/window_fixture.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;

struct ChoosingAGame : WindowFixture {
  static Rules rules_of(GameKind kind) { return info_of(kind).rules; }

  static void change_to(SimulatedWindow& window, const std::string& card) {
    window.click("game");
    window.click(card);
    window.click("Play this game");
  }

  bool comes_to_have(SimulatedWindow& window, GameKind kind) {
    return wait_until([&] {
      return window.state().session.match && window.match().summary.rules == rules_of(kind);
    });
  }
};

TEST_F(ChoosingAGame, HostStartsWithQuickAndThenWithWhatWasPlayedLast) {
  SimulatedWindow& ann = host("Ann");
  EXPECT_EQ(ann.match().summary.rules, rules_of(GameKind::Quick));
  change_to(ann, "game clever");
  ASSERT_TRUE(comes_to_have(ann, GameKind::Clever));
  EXPECT_EQ(ann.tracker.settings().game, rules_of(GameKind::Quick));
  join("Bo", hosted);
  ann.click("I'm ready");
  ASSERT_TRUE(reaches<screen::Table>(ann));
  resign(ann);
  ASSERT_TRUE(wait_until([&] { return ann.match().ending.has_value(); }));
  wait(1s);
  ann.dispatch(command::Close{});
  wait(1s);

  EXPECT_EQ(disks["Bo"].settings.value().game, rules_of(GameKind::Clever));
  disks["Ann"].seats.clear();
  SimulatedWindow& again = host("Ann");
  EXPECT_EQ(again.match().summary.rules, rules_of(GameKind::Clever));
}

TEST_F(ChoosingAGame, AGuestIsToldOfAChangeAndGetsReadyAgain) {
  SimulatedWindow& ann = host("Ann");
  const MatchId match = ann.match().summary.id;
  SimulatedWindow& bo = join("Bo", hosted);
  ASSERT_TRUE(comes_to_show(bo, "Waiting..."));
  EXPECT_FALSE(bo.shows("hange"));
  change_to(ann, "game clever");
  ASSERT_TRUE(comes_to_show(bo, "The game was changed. Get ready again."));
  bo.press(Key::Space);  // Too soon to have been meant for this game.
  EXPECT_TRUE(bo.shows("the fuller basket wins") && bo.shows("first 3 cards"));
  ASSERT_TRUE(comes_to_have(ann, GameKind::Clever));
  EXPECT_FALSE(ann.shows("was changed"));
  ann.click("I'm ready");
  wait(2s);
  ASSERT_TRUE(bo.is_at<screen::Waiting>());
  bo.click("I'm ready");
  ASSERT_TRUE(reaches<screen::Table>(bo));
  EXPECT_EQ(bo.match().summary.id, match);
}

TEST_F(ChoosingAGame, TheGameCanBeChangedBeforeARematch) {
  SimulatedWindow& ann = host("Ann");
  ann.click("level 1");
  ann.click("I'm ready");
  ASSERT_TRUE(reaches<screen::Table>(ann));
  ann.dispatch(v1::Resign{});
  ASSERT_TRUE(wait_until([&] { return ann.match().ending.has_value(); }));
  ann.dispatch(command::Open{screen::NewMatch{.replaces_ours = true}});
  ann.click("game classic");
  ann.click("Play this game");
  ASSERT_TRUE(wait_until([&] { return ann.match().summary.next_game.has_value(); }));
  ann.dispatch(client::command::Ready{});
  EXPECT_TRUE(comes_to_have(ann, GameKind::Classic));
}

TEST_F(ChoosingAGame, AGuestSeesTheRulesOfAChangedRematchBeforeGettingReady) {
  SimulatedWindow& ann = host("Ann");
  SimulatedWindow& bo = join("Bo", hosted);
  ann.click("I'm ready");
  ASSERT_TRUE(reaches<screen::Table>(ann));
  ann.dispatch(v1::Resign{});
  const auto change_the_game = [&](GameKind kind) {
    ann.dispatch(client::request::change_game({.rules = rules_of(kind)}));
  };
  ASSERT_TRUE(comes_to_show(bo, "You win!"));
  change_the_game(GameKind::Classic);
  wait(3s);
  bo.click("Rematch");
  EXPECT_TRUE(bo.shows("Whoever runs out of cards loses."));
  wait(1s);
  change_the_game(GameKind::Clever);
  ASSERT_TRUE(comes_to_show(bo, "the fuller basket wins"));
  bo.press(Key::Enter);
  wait(1s);
  ann.click("Rematch");
  wait(2s);
  ASSERT_TRUE(bo.match().ending);
  bo.click("I'm ready");
  EXPECT_TRUE(comes_to_have(bo, GameKind::Clever));
}

TEST_F(ChoosingAGame, APasswordTakesANewMatch) {
  SimulatedWindow& ann = host("Ann");
  ann.click("Change the game");
  ann.click("password");
  ann.type("tuna");
  ann.click("Play this game");
  EXPECT_TRUE(comes_to_show(ann, "Locked with a password"));
}

TEST_F(ChoosingAGame, EachPlayerHasTheirOwnCatAndIsNotOfferedTheOthers) {
  SimulatedWindow& ann = open("Ann");
  ann.click("avatar 2");
  ann.click("Host a game");
  ASSERT_TRUE(reaches<screen::Waiting>(ann));
  SimulatedWindow& bo = open("Bo", {.address = hosted});
  ASSERT_TRUE(comes_to_show(bo, "Ann is waiting"));
  const auto sees = [](SimulatedWindow& window, Avatar avatar, art::Mood mood) {
    return std::ranges::count(window.drawn().pictures, art::cat(avatar, mood).key,
                              &FakeCanvas::Mark::what) > 0;
  };
  EXPECT_TRUE(sees(bo, Avatar::Calico, art::Mood::Waiting));
  bo.click("Play anyone");
  ASSERT_TRUE(reaches<screen::Waiting>(bo));
  EXPECT_THROW(bo.click("avatar 2"), std::runtime_error);
  bo.click("avatar 3");
  bo.click("I'm ready");
  EXPECT_TRUE(wait_until([&] { return sees(ann, Avatar::Cream, art::Mood::Happy); }));
  EXPECT_EQ(bo.tracker.settings().avatar, Avatar::Cream);
}

TEST_F(ChoosingAGame, TwoPlayersHereLeadsToTheirTableWithNoServer) {
  SimulatedWindow& ann = open("Ann");
  ann.click("Two players here");
  ann.click("game clever");
  ann.click("Start");
  EXPECT_FALSE(ann.shows("Choose a game") || ann.shows("Host a game") || ann.state().server);
  EXPECT_EQ(ann.tracker.settings().game, rules_of(GameKind::Clever));
}

TEST_F(ChoosingAGame, TwoPlayersMayGiveTheirNamesWhichAreRemembered) {
  SimulatedWindow& ann = open("Ann");
  ann.click("Two players here");
  ann.click("player 1");
  ann.type(" 小哼 ");
  ann.click("player 2");
  ann.type("\u200B");
  ann.press(Key::Enter);
  EXPECT_TRUE(comes_to_show(ann, "小哼's turn") && ann.shows("Player 2"));
  wait(1s);
  kill(ann);
  SimulatedWindow& again = open("Ann");
  again.click("Two players here");
  again.click("player 2");
  again.type("小哼");
  again.click("Start");
  EXPECT_TRUE(again.shows("小哼 (1)") && again.shows("小哼 (2)"));
}

}  // namespace
}  // namespace catfish::gui
