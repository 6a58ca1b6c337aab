// Closing a window in the middle of a match.

#include "tests/client/gui/support/window_fixture.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;

struct ClosingMidMatch : WindowFixture {
  void SetUp() override {
    network.start_server(remote.port);
    ann = &join("Ann", remote);
    bo = &join("Bo", remote);
    ASSERT_TRUE(reaches<screen::Table>(*ann) && reaches<screen::Table>(*bo));
    ann->ask_to_close();
  }

  bool bo_is_asked() const { return bo->match().summary.players.first->wants_pause; }
  void ask_for_a_pause() {
    ann->click("Pause, then close");
    ASSERT_TRUE(wait_until([&] { return bo_is_asked(); }));
    wait(1s);
    ASSERT_TRUE(ann->shows("closes as soon as Bo agrees"));
  }
  void bo_answers(bool agrees) const { bo->dispatch(client::request::pause(agrees)); }

  SimulatedWindow* ann = nullptr;
  SimulatedWindow* bo = nullptr;
};

using ClosingAtOneComputer = WindowFixture;

TEST_F(ClosingAtOneComputer, AsksFirstOnceACardIsLaidEvenUnderAnotherScreen) {
  for (const ScreenId& cover : {ScreenId(screen::HowToPlay{}), ScreenId(screen::Settings{})}) {
    SimulatedWindow& window = open("Ann");
    window.dispatch(command::Open{screen::TwoPlayers{}});
    wait(2s);
    window.press(Key::Space);
    wait(2s);
    window.dispatch(command::Open{cover});
    window.ask_to_close();
    ASSERT_FALSE(window.app.is_closed());
    ASSERT_TRUE(window.shows("it will not be kept"));
    window.click("Keep playing");
    EXPECT_TRUE(window.shows("Player 2's turn"));
    window.ask_to_close();
    ASSERT_TRUE(window.shows("it will not be kept") && !window.app.is_closed());
    window.click("Leave");
    EXPECT_TRUE(window.app.is_closed());
  }
}

TEST_F(ClosingMidMatch, SaysHowLongTheSeatIsHeldAndThatIsTrue) {
  EXPECT_TRUE(ann->shows("Your seat is held for 2 minutes."));
  ann->click("Close");
  ASSERT_TRUE(ann->app.is_closed());
  wait(115s);
  EXPECT_FALSE(bo->match().ending);
  wait(10s);
  EXPECT_TRUE(bo->match().ending);
}

TEST_F(ClosingMidMatch, WaitsForConsentAndThenTheMatchWaits) {
  ask_for_a_pause();
  EXPECT_FALSE(ann->app.is_closed());
  bo_answers(true);
  ASSERT_TRUE(wait_until([&] { return ann->app.is_closed(); }));
  wait(3min);
  EXPECT_TRUE(bo->match().summary.agreed_pause && !bo->match().ending);
  EXPECT_TRUE(comes_to_show(open("Ann"), "Continue"));
  bo->ask_to_close();
  EXPECT_TRUE(bo->shows("After that the computer plays your cards."));
}

TEST_F(ClosingMidMatch, AfterAnAgreedPauseTheComputerPlaysOnceTheOpponentStopsWaiting) {
  ask_for_a_pause();
  bo_answers(true);
  ASSERT_TRUE(wait_until([&] { return ann->app.is_closed(); }));
  wait(2s);
  bo->click("Stop waiting");
  wait(115s);
  EXPECT_EQ(bo->match().view.moves, 0);
  wait(10s);
  EXPECT_TRUE(bo->match().view.moves == 1 && !bo->match().ending);
}

TEST_F(ClosingMidMatch, SaysThatThePauseWasDeclinedAndMovesNoButton) {
  const Rect close = ann->place_of("Close");
  ask_for_a_pause();
  EXPECT_EQ(ann->place_of("Close"), close);
  bo_answers(false);
  ASSERT_TRUE(comes_to_show(*ann, "Bo would rather play on."));
  EXPECT_EQ(ann->place_of("Close"), close);
  EXPECT_FALSE(ann->app.is_closed());
}

TEST_F(ClosingMidMatch, StayingTakesTheRequestBackAndALaterPauseClosesNothing) {
  ask_for_a_pause();
  ann->press(Key::Escape);
  ASSERT_TRUE(wait_until([&] { return !bo_is_asked(); }));
  ann->dispatch(client::request::pause(true));
  bo_answers(true);
  ASSERT_TRUE(wait_until([&] { return ann->match().summary.agreed_pause; }));
  EXPECT_FALSE(ann->app.is_closed() || ann->shows("Close the game?"));
}

TEST_F(ClosingMidMatch, ASecondRequestClosesWhileNobodyAnswers) {
  ask_for_a_pause();
  ann->ask_to_close();
  EXPECT_TRUE(ann->app.is_closed());
}

TEST_F(ClosingMidMatch, ThePlayKeysAnswerNothing) {
  for (const Key key : {Key::Space, Key::Enter}) ann->press(key);
  wait(1s);
  EXPECT_TRUE(ann->shows("Pause, then close") && !ann->app.is_closed());
}

TEST_F(ClosingMidMatch, FollowsAnOpponentWhoGoesAway) {
  kill(*bo);
  EXPECT_TRUE(comes_to_show(*ann, "you have 2 minutes to come back. After that you lose."));
  EXPECT_THROW(ann->click("Pause, then close"), std::runtime_error);
  ann->click("Close");
  wait(3min);
  SimulatedWindow& again = open("Bo");
  click_when_offered(again, "Stop waiting");
  wait(2min);
  EXPECT_TRUE(comes_to_show(again, "You win!"));
}

}  // namespace
}  // namespace catfish::gui
