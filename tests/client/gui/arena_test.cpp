// Whole windows in an arena, and watching.

#include "client/gui/art/art.hpp"
#include "tests/client/gui/support/class_fixture.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;

struct AnArena : ClassFixture {
  AnArena() {
    use("tab 3");
    use("length 0");
    use("Start the arena");
  }

  SimulatedWindow& enter(const std::string& user) {
    SimulatedWindow& window = arrive(user);
    EXPECT_TRUE(comes_to_show(window, "An arena is running"));
    window.click("Join the arena");
    wait(200ms);
    return window;
  }
};

TEST_F(AnArena, PairsThoseWhoJoinAndEndsWithAPodium) {
  SimulatedWindow& wall = arrive("Wall", {.watch = 0});
  SimulatedWindow& ann = enter("Ann");
  EXPECT_TRUE(ann.is_at<screen::Arena>() && ann.shows("Looking for your next opponent"));
  SimulatedWindow& bo = enter("Bo");
  ASSERT_TRUE(reaches<screen::Table>(ann) && reaches<screen::Table>(bo));
  EXPECT_TRUE(comes_to_show(ann, "Place 1 of 2 · 2:"));
  EXPECT_FALSE(ann.has("Ask for a pause"));
  ASSERT_TRUE(play_until(12, ann, bo));
  const MatchId first_match = ann.match().summary.id;
  resign(ann);
  ASSERT_TRUE(comes_to_show(bo, "The next match follows"));
  EXPECT_FALSE(bo.shows("Rematch") || bo.shows("Change game"));
  EXPECT_TRUE(comes_to_show(wall, "1 2 Bo 2 0 Ann"));
  ASSERT_TRUE(wait_until(
      [&] { return ann.is_at<screen::Table>() && ann.match().summary.id != first_match; }));

  use("End the arena");
  use("End the arena");
  EXPECT_TRUE(comes_to_show(wall, "1 2 points Bo"));
  click_when_offered(ann, "Resign and see the podium");
  ASSERT_TRUE(reaches<screen::Arena>(ann) && reaches<screen::Arena>(bo));
  EXPECT_TRUE(bo.shows("The arena is over") && bo.shows("Place 1 of 2"));
  const Picture winner = art::cat(*bo.state().session.arena->us->avatar, art::Mood::Winner);
  EXPECT_EQ(std::ranges::count(bo.drawn().pictures, winner.key, &FakeCanvas::Mark::what), 1);
  use("Take the podium down");
  EXPECT_TRUE(reaches<screen::Lobby>(bo));
}

TEST_F(AnArena, CanBeLeftBetweenMatchesAndFromOne) {
  SimulatedWindow& ann = enter("Ann");
  ann.click("Leave the arena");
  wait(2s);
  EXPECT_TRUE(ann.is_at<screen::Lobby>() && !ann.state().session.arena->has_us_in());
  ann.click("Join the arena");
  SimulatedWindow& bo = enter("Bo");
  ASSERT_TRUE(reaches<screen::Table>(ann) && reaches<screen::Table>(bo));
  ann.press(Key::Escape);
  ann.click("Leave the arena");
  ASSERT_TRUE(reaches<screen::Arena>(bo));
  wait(10s);
  EXPECT_TRUE(ann.is_at<screen::Lobby>() && bo.shows("Looking for your next opponent"));
}

TEST_F(AnArena, ShowsEachResultForFourSecondsAndIsLeftFromThereByEscape) {
  SimulatedWindow& ann = enter("Ann");
  SimulatedWindow& bo = enter("Bo");
  ASSERT_TRUE(reaches<screen::Table>(ann) && reaches<screen::Table>(bo));
  for (const bool leaves : {false, true}) {
    ASSERT_TRUE(play_until(8, ann, bo));
    ann.dispatch(v1::Resign{});
    ASSERT_TRUE(comes_to_show(bo, "You win!"));
    if (leaves) break;
    wait(4s);
    EXPECT_TRUE(bo.shows("You win!"));
    ASSERT_TRUE(
        wait_until([&] { return ann.state().is_mid_match() && bo.state().is_mid_match(); }));
  }
  bo.press(Key::Escape);
  wait(15s);
  EXPECT_TRUE(bo.is_at<screen::Lobby>() && ann.shows("Looking for your next opponent"));
}

TEST_F(AnArena, DealsNothingToSomeoneWhoLeavesJustAsTheyArePaired) {
  enter("Ann");
  SimulatedWindow& bo = arrive("Bo");
  ASSERT_TRUE(comes_to_show(bo, "An arena is running"));
  bo.click("Join the arena");
  wait(SimulatedNetwork::kLatency + 10ms);
  bo.click("Back");
  wait(15s);
  EXPECT_TRUE(bo.is_at<screen::Lobby>());
  EXPECT_EQ(bo.state().session.arena->us.value_or(client::ArenaRow()).losses, 0);
}

TEST_F(AnArena, HasMatchesWithNoHouseRule) {
  enter("Ann");
  enter("Bo");
  SimulatedWindow& cy = arrive("Cy");
  ASSERT_TRUE(comes_to_show(cy, "Quick, 24 cards · 5 s a turn"));
  EXPECT_FALSE(cy.shows("house rule"));
}

TEST_F(AnArena, SaysWhySomeoneIsOutAndLeavesThemOutAcrossALostLink) {
  SimulatedWindow& ann = enter("Ann");
  enter("Bo");
  ASSERT_TRUE(reaches<screen::Table>(ann));
  ann.dispatch(command::LeaveMatch{});
  ASSERT_TRUE(comes_to_show(ann, "because you left your match"));
  network.server_at(hosted.port)->kill();
  ASSERT_TRUE(comes_to_show(ann, "Reconnecting..."));
  network.server_at(hosted.port)->start();
  wait(20s);
  EXPECT_TRUE(ann.is_at<screen::Arena>() && ann.shows("because you left your match"));
  ann.click("Join the arena");
  EXPECT_TRUE(reaches<screen::Table>(ann));
}

TEST_F(AnArena, TakesSomeoneWhoWasWaitingInAMatch) {
  SimulatedWindow& ann = arrive("Ann", {.join = 0});
  ann.click("Join the arena");
  enter("Bo");
  ASSERT_TRUE(reaches<screen::Table>(ann));
  EXPECT_EQ(ann.match().summary.arena, ann.state().session.arena->number);
}

TEST_F(AnArena, BringsItsPlayersBackAfterTheServerWasKilled) {
  SimulatedWindow& ann = enter("Ann");
  network.server_at(hosted.port)->kill();
  ASSERT_TRUE(comes_to_show(ann, "Reconnecting..."));
  network.server_at(hosted.port)->start();
  ASSERT_TRUE(wait_until([&] { return ann.has("Leave the arena"); }));
  enter("Bo");
  EXPECT_TRUE(reaches<screen::Table>(ann));
}

using AWatcher = ClassFixture;

TEST_F(AWatcher, SeesTheResultThoughBothPlayersLeaveAtOnce) {
  const auto [ann, bo] = seat_a_pair();
  SimulatedWindow& cy = arrive("Cy", {.watch = ann.match().summary.id});
  for (SimulatedWindow* window : {&ann, &bo}) window->dispatch(command::LeaveMatch{});
  wait(4s);
  EXPECT_TRUE(cy.shows("Bo wins"));
  cy.press(Key::Escape);
  wait(200ms);
  EXPECT_TRUE(cy.is_at<screen::Lobby>());
}

TEST_F(AWatcher, IsOfferedASeatThatWasLeftAndTheOtherPlayerKeepsTheResult) {
  const auto [ann, bo] = seat_a_pair();
  SimulatedWindow& cy = arrive("Cy", {.watch = ann.match().summary.id});
  ann.dispatch(command::LeaveMatch{});
  ASSERT_TRUE(comes_to_show(cy, "Ann has left"));
  click_when_offered(cy, "Take a seat");
  ASSERT_TRUE(reaches<screen::Waiting>(cy));
  cy.click("I'm ready");
  wait(20s);
  EXPECT_TRUE(bo.shows("You win!") && bo.shows("Cy has taken the free seat"));
  bo.click("Next match");
  bo.click("I'm ready");
  EXPECT_TRUE(wait_until([&] { return bo.state().is_mid_match() && cy.state().is_mid_match(); }));
}

TEST_F(AWatcher, SeesAScoreWithNamesThatFollowsThePeople) {
  const auto [ann, bo] = seat_a_pair();
  SimulatedWindow& cy = arrive("Cy", {.watch = ann.match().summary.id});
  for (const char* score : {"Score 1 Bo 0 Ann", "Score 2 Bo 0 Ann", "Score 3 Bo 0 Ann"}) {
    ann.dispatch(v1::Resign{});
    ASSERT_TRUE(comes_to_show(cy, score));
    for (SimulatedWindow* window : {&ann, &bo}) window->dispatch(client::command::Ready{});
    wait(8s);
  }
}

TEST_F(AWatcher, IsNotToldThatAKickedPlayerStayedAway) {
  const auto [ann, bo] = seat_a_pair();
  SimulatedWindow& cy = arrive("Cy", {.watch = ann.match().summary.id});
  choose("Bo");
  use("Kick");
  EXPECT_TRUE(comes_to_show(cy, "Bo did not finish the match"));
}

TEST_F(AWatcher, SeesTheResultBeforeAnInstantRematch) {
  const auto [ann, bo] = seat_a_pair();
  SimulatedWindow& cy = arrive("Cy", {.watch = ann.match().summary.id});
  ann.dispatch(v1::Resign{});
  wait(100ms);
  for (SimulatedWindow* window : {&ann, &bo}) window->dispatch(client::command::Ready{});
  wait(4s);
  EXPECT_TRUE(ann.state().is_mid_match() && cy.shows("Bo wins"));
  EXPECT_TRUE(comes_to_show(cy, "Bo's turn"));
}

}  // namespace
}  // namespace catfish::gui
