// Whole windows that play against the server's computer player.

#include "tests/client/gui/support/window_fixture.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;

struct AgainstTheCat : WindowFixture {
  /// Lays the card that is furthest back, so that the game has choices to keep.
  bool play_to(std::uint32_t moves, SimulatedWindow& window) {
    return wait_until([&] {
      if (!window.state().session.match) return false;
      const client::MatchState& match = window.match();
      if (match.view.moves >= moves) return true;
      window.dispatch(client::command::Play{most_choices(match.summary.rules) - 1});
      return false;
    });
  }

  SimulatedWindow& six_moves_against_the_tiger(const char* button) {
    SimulatedWindow& ann = open("Ann");
    ann.tracker.settings().game = info_of(GameKind::Clever).rules;
    ann.click(button);
    EXPECT_TRUE(reaches<screen::Waiting>(ann));
    wait(1s);
    ann.click("level 2");
    EXPECT_TRUE(comes_to_show(ann, "Plays second Ready The tiger"));
    ann.click("I'm ready");
    EXPECT_TRUE(reaches<screen::Table>(ann) && play_to(6, ann));
    return ann;
  }

  void expect_to_go_on(SimulatedWindow& window, const View& before) {
    ASSERT_TRUE(reaches<screen::Table>(window));
    EXPECT_EQ(window.match().view, before);
    EXPECT_TRUE(play_to(10, window));
    EXPECT_EQ(window.state().opponent()->avatar, Avatar::Tiger);
  }
};

TEST_F(AgainstTheCat, ItFollowsAChangeOfGameAndItsServerEndsOnLeaving) {
  SimulatedWindow& ann = open("Ann");
  ann.click("Play the cat");
  ASSERT_TRUE(comes_to_show(ann, "Ready The cat"));
  for (const char* id : {"Change the game", "More", "cards 1", "Play this game"}) ann.click(id);
  ASSERT_TRUE(wait_until([&] { return ann.match().summary.preset; }));
  ann.click("I'm ready");
  ASSERT_TRUE(reaches<screen::Table>(ann) && play_to(2, ann));

  resign(ann);
  ASSERT_TRUE(comes_to_show(ann, "The cat wins"));
  ann.dispatch(command::LeaveMatch{});
  EXPECT_TRUE(ann.is_at<screen::Home>());
  EXPECT_FALSE(network.server_at(FakeLocalServers::kPrivatePort)->is_up());
  wait(1s);
  EXPECT_FALSE(ann.shows("Continue"));
}

TEST_F(AgainstTheCat, TheLastLevelPressedTakesTheSeatAndIsRemembered) {
  SimulatedWindow& ann = open("Ann");
  ann.click("Play the cat");
  ASSERT_TRUE(comes_to_show(ann, "Ready The cat"));
  EXPECT_EQ(ann.match().summary.rules, info_of(GameKind::Clever).rules);
  ann.click("level 2");
  ann.click("level 0");
  ASSERT_TRUE(comes_to_show(ann, "Ready The kitten"));
  EXPECT_EQ(ann.match().summary.players.second->avatar, Avatar::Kitten);
  ann.click("Back");
  wait(1s);
  ann.click("Play the cat");
  EXPECT_TRUE(comes_to_show(ann, "Ready The kitten"));
}

TEST_F(AgainstTheCat, AGameOfLuckHasNoLevelsAndIsRememberedApartFromTheHostsGame) {
  SimulatedWindow& ann = open("Ann");
  ann.tracker.settings().opponent = Level::Tiger;
  ann.click("Play the cat");
  ASSERT_TRUE(comes_to_show(ann, "Ready The tiger"));
  for (const char* id : {"Change the game", "game classic", "Play this game"}) ann.click(id);
  ASSERT_TRUE(comes_to_show(ann, "Ready The cat"));
  EXPECT_FALSE(ann.has("level 0") || ann.has("level 1") || ann.has("level 2"));
  ann.click("I'm ready");
  ASSERT_TRUE(reaches<screen::Table>(ann));
  ann.dispatch(command::LeaveMatch{});
  wait(1s);
  ann.click("Play the cat");
  ASSERT_TRUE(comes_to_show(ann, "Classic, 52 cards"));
  ann.click("Back");
  wait(1s);
  ann.click("Host a game");
  ASSERT_TRUE(comes_to_show(ann, "Quick, 24 cards"));
  EXPECT_FALSE(ann.has("level 0") || ann.has("level 2"));
  ann.click("level 1");
  EXPECT_TRUE(comes_to_show(ann, "Ready The cat"));
  EXPECT_EQ(ann.tracker.settings().opponent, Level::Tiger);
}

TEST_F(AgainstTheCat, ThatTheDealWasFairIsADetail) {
  for (const char* button : {"Play the cat", "Host a game"}) {
    disks.clear();
    SimulatedWindow& ann = six_moves_against_the_tiger(button);
    ann.dispatch(v1::Resign{});
    ASSERT_TRUE(comes_to_show(ann, "The tiger wins"));
    EXPECT_FALSE(ann.shows("Fair deal verified"));
    ann.click("verdict");
    EXPECT_TRUE(ann.shows("Fair deal verified"));
    kill(ann);
  }
}

TEST_F(AgainstTheCat, AGameIsThereAgainAfterAKill) {
  for (const char* button : {"Play the cat", "Host a game"}) {
    disks.clear();
    SimulatedWindow& ann = six_moves_against_the_tiger(button);
    const View before = ann.match().view;
    kill(ann);
    wait(3min);
    disks["Ann"].settings->opponent = Level::Kitten;
    SimulatedWindow& again = open("Ann");
    expect_to_go_on(again, before);
    kill(again);
  }
}

TEST_F(AgainstTheCat, AGameIsOfferedAfterClosingAndPlayTheCatGoesBackToIt) {
  SimulatedWindow& ann = six_moves_against_the_tiger("Play the cat");
  const View before = ann.match().view;
  ann.ask_to_close();
  ASSERT_TRUE(ann.shows("The match will wait for you"));
  ann.click("Close");
  wait(1s);
  SimulatedWindow& again = open("Ann");
  ASSERT_TRUE(comes_to_show(again, "Continue"));
  again.click("Play the cat");
  expect_to_go_on(again, before);
}

TEST_F(AgainstTheCat, OnAHostedServerClosingSaysThatTheMatchWaitsAndThatIsTrue) {
  SimulatedWindow& ann = six_moves_against_the_tiger("Host a game");
  const View before = ann.match().view;
  ann.ask_to_close();
  ASSERT_TRUE(ann.shows("The match will wait for you"));
  kill(ann);
  wait(3min);
  SimulatedWindow& again = open("Ann");
  expect_to_go_on(again, before);
  again.ask_to_close();
  EXPECT_TRUE(again.shows("The match will wait for you"));
}

TEST_F(AgainstTheCat, ItIsNamedInTheReadersLanguageAtTheTableInTheHistoryAndInTheReplay) {
  SimulatedWindow& ann = host("Ann");
  const MatchId match = ann.match().summary.id;
  ann.dispatch(client::request::call_cat(Level::Tiger, translated("The tiger", Language::Chinese)));
  ASSERT_TRUE(comes_to_show(ann, "Ready The tiger"));
  ann.click("I'm ready");
  ASSERT_TRUE(reaches<screen::Table>(ann));
  ann.dispatch(v1::Resign{});
  ASSERT_TRUE(comes_to_show(ann, "The tiger wins"));
  ann.press(Key::Escape);
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  ann.click("History");
  EXPECT_FALSE(ann.shows("No match has finished"));
  ASSERT_TRUE(comes_to_show(ann, "Ann vs The tiger"));
  ann.click("match " + std::to_string(match));
  ASSERT_TRUE(wait_until([&] { return ann.has("Step back"); }));
  EXPECT_TRUE(ann.shows("The tiger wins"));
}

TEST_F(AgainstTheCat, AutoPlayLastsIntoARematchButNotIntoAnotherGame) {
  SimulatedWindow& ann = open("Ann", {.auto_play = true});
  ann.click("Play the cat");
  ASSERT_TRUE(comes_to_show(ann, "Ready The cat"));
  for (const GameKind kind : {GameKind::Quick, GameKind::Quick, GameKind::Clever}) {
    ann.dispatch(client::request::change_game({.rules = info_of(kind).rules}));
    wait(1s);
    ann.dispatch(client::command::Ready{});
    wait(6s);
    EXPECT_EQ(ann.state().auto_play, kind == GameKind::Quick);
    EXPECT_EQ(ann.match().view.moves > 1, kind == GameKind::Quick);
    ann.dispatch(v1::Resign{});
    wait(1s);
  }
}

TEST_F(AgainstTheCat, AutoPlayIsOffAgainstAnotherOpponent) {
  SimulatedWindow& ann = open("Ann", {.auto_play = true});
  for (const bool is_first : {true, false}) {
    ann.click("Play the cat");
    ASSERT_TRUE(reaches<screen::Waiting>(ann));
    ann.click(is_first ? "level 1" : "level 0");
    wait(1s);
    ann.click("I'm ready");
    ASSERT_TRUE(reaches<screen::Table>(ann));
    EXPECT_EQ(ann.state().auto_play, is_first);
    ann.dispatch(command::LeaveMatch{});
    wait(1s);
  }
}

TEST_F(AgainstTheCat, RetryStartsAServerThatDiedAgain) {
  SimulatedWindow& ann = six_moves_against_the_tiger("Play the cat");
  const View before = ann.match().view;
  network.server_at(FakeLocalServers::kPrivatePort)->kill();
  ASSERT_TRUE(comes_to_show(ann, "Reconnecting..."));
  ann.click("Retry");
  expect_to_go_on(ann, before);
}

TEST_F(AgainstTheCat, WithNowhereToSaveClosingSaysThatTheGameIsLost) {
  SimulatedWindow& ann = open("Ann");
  ann.local_servers.private_seats_folder.clear();
  ann.click("Play the cat");
  ASSERT_TRUE(reaches<screen::Waiting>(ann));
  ann.click("I'm ready");
  ASSERT_TRUE(reaches<screen::Table>(ann));
  ann.ask_to_close();
  EXPECT_TRUE(ann.shows("this game will be lost"));
  EXPECT_TRUE(disks["Ann"].seats.empty());
}

}  // namespace
}  // namespace catfish::gui
