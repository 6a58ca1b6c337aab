// When the window keeps the desktop from blanking the screen.

#include "tests/client/gui/support/class_fixture.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;

struct TheScreen : ClassFixture {
  bool comes_to_be_kept_on(const SimulatedWindow& window) {
    return wait_until([&] { return window.app.keeps_screen_on(); });
  }
  bool is_let_go(const SimulatedWindow& window) {
    return wait_until([&] { return !window.app.keeps_screen_on(); });
  }
};

TEST_F(TheScreen, IsKeptOnFromTheDealToTheResultButNotInAPause) {
  SimulatedWindow& ann = arrive("Ann", {.join = 0});
  ASSERT_TRUE(reaches<screen::Waiting>(ann));
  EXPECT_FALSE(ann.app.keeps_screen_on());
  SimulatedWindow& bo = arrive("Bo", {.join = 0});
  ASSERT_TRUE(reaches<screen::Table>(ann) && reaches<screen::Table>(bo));
  SimulatedWindow& cy = arrive("Cy", {.watch = ann.match().summary.id});
  EXPECT_TRUE(ann.app.keeps_screen_on() && comes_to_be_kept_on(cy));
  EXPECT_FALSE(teacher.app.keeps_screen_on());

  use("Pause everyone");
  EXPECT_TRUE(is_let_go(ann) && is_let_go(cy));
  use("Resume everyone");
  EXPECT_TRUE(comes_to_be_kept_on(ann) && comes_to_be_kept_on(cy));

  resign(ann);
  EXPECT_TRUE(is_let_go(bo) && is_let_go(cy));
  EXPECT_TRUE(bo.match().ending);
}

TEST_F(TheScreen, IsKeptOnForTheBigScreenEvenWithNoMatch) {
  SimulatedWindow& wall = arrive("Wall", {.watch = 0});
  ASSERT_TRUE(reaches<screen::BigScreen>(wall));
  EXPECT_TRUE(wall.app.keeps_screen_on());
  wall.click("Back");
  EXPECT_TRUE(is_let_go(wall));
}

TEST_F(TheScreen, IsKeptOnForTheHostAndTheEntrantsUntilAnArenaEnds) {
  use("tab 3");
  use("Start the arena");
  SimulatedWindow& ann = arrive("Ann");
  ASSERT_TRUE(comes_to_show(ann, "An arena is running"));
  EXPECT_FALSE(ann.app.keeps_screen_on());
  ann.click("Join the arena");
  EXPECT_TRUE(comes_to_be_kept_on(ann) && comes_to_be_kept_on(teacher));
  use("End the arena");
  use("End the arena");
  EXPECT_TRUE(is_let_go(ann) && is_let_go(teacher));
}

TEST_F(TheScreen, IsKeptOnWhileAReplayPlays) {
  const auto [ann, bo] = seat_a_pair();
  ASSERT_TRUE(play_until(6, ann, bo));
  resign(ann);
  ASSERT_TRUE(is_let_go(bo));
  SimulatedWindow& cy = open("Cy", {.replay = bo.match().ending.value().record});
  ASSERT_TRUE(comes_to_show(cy, "Move 0 of"));
  EXPECT_FALSE(cy.app.keeps_screen_on());
  cy.press(Key::Space);
  EXPECT_TRUE(cy.app.keeps_screen_on());
  EXPECT_TRUE(is_let_go(cy));
}

TEST_F(TheScreen, IsKeptOnOnceTwoPlayersAtOneComputerHaveBegun) {
  SimulatedWindow& both = open("Both");
  both.dispatch(command::Open{screen::TwoPlayers{}});
  wait(5s);
  EXPECT_FALSE(both.app.keeps_screen_on());
  both.press(Key::Space);
  EXPECT_TRUE(comes_to_be_kept_on(both));
}

}  // namespace
}  // namespace catfish::gui
