#include <algorithm>

#include "tests/client/gui/support/window_fixture.hpp"

namespace catfish::gui {
namespace {

/// Ann and Bo are playing when Cy opens their match's link.
struct AThirdPerson : WindowFixture {
  SimulatedWindow& start_playing() {
    network.start_server(remote.port);
    return join("Ann", remote);
  }
  SimulatedWindow& open_the_link(const std::string& user) {
    EXPECT_TRUE(reaches<screen::Table>(ann));
    return open(user, {.address = remote, .join = ann.match().summary.id});
  }
  void queue_up(SimulatedWindow& window) {
    click_when_offered(window, "I'm next");
    ASSERT_TRUE(wait_until([&] { return window.match().our_queue_entry() != nullptr; }));
  }
  void let_bo_resign() { bo.dispatch(v1::Resign{}); }

  SimulatedWindow& ann = start_playing();
  SimulatedWindow& bo = join("Bo", remote);
  SimulatedWindow& cy = open_the_link("Cy");
};

TEST_F(AThirdPerson, WatchesAndQueuesWithNoErrorInBetween) {
  ASSERT_TRUE(reaches<screen::Table>(cy));
  EXPECT_FALSE(cy.shows("Both seats are taken."));
  queue_up(cy);
  EXPECT_FALSE(cy.has("Leave the queue")) << "a double click must not undo it";
  EXPECT_TRUE(comes_to_show(ann, "Next: Cy"));
  click_when_offered(cy, "Leave the queue");
  EXPECT_TRUE(wait_until([&] { return cy.has("I'm next") && ann.match().queue.empty(); }));
  EXPECT_FALSE(cy.shows("lost your place"));
}

TEST_F(AThirdPerson, TakesTheLosersSeatAndIsCalled) {
  queue_up(cy);
  cy.dispatch(command::SetInBackground{true});
  let_bo_resign();
  ASSERT_TRUE(comes_to_show(ann, "Cy plays next, in"));
  click_when_offered(ann, "Next game");
  click_when_offered(bo, "Next game");
  ASSERT_TRUE(reaches<screen::Waiting>(cy));
  EXPECT_EQ(cy.app.title(), "Your turn to play – Cat Fishing");
  EXPECT_EQ(std::ranges::count(cy.sounds, "come back"), 1);
  EXPECT_TRUE(cy.shows("Your turn to play"));
  ASSERT_TRUE(comes_to_show(bo, "Next: Bo (you)"));
  EXPECT_TRUE(reaches<screen::Waiting>(ann));

  cy.click("I'm ready");
  ASSERT_TRUE(wait_until([&] { return ann.state().is_mid_match(); }));
  EXPECT_EQ(ann.state().opponent()->name, "Cy");
  cy.dispatch(v1::Resign{});
  ASSERT_TRUE(wait_until([&] { return ann.match().ending && bo.match().ending; }));
  EXPECT_EQ(ann.match().ending->verdict, fair::Verdict::Verified);
  EXPECT_FALSE(is_warning(bo.match().ending->verdict));
  EXPECT_EQ(bo.match().scores.front(), (client::RoomScore{.name = "Ann", .wins = 2}));
}

TEST_F(AThirdPerson, SitsDownAfterTheCountdownWithNobodyTakenToBeReady) {
  queue_up(cy);
  let_bo_resign();
  ASSERT_TRUE(reaches<screen::Waiting>(ann));
  wait(std::chrono::seconds(1));
  EXPECT_TRUE(ann.has("I'm ready"));
  EXPECT_TRUE(cy.has("I'm ready"));
  ASSERT_TRUE(wait_until([&] { return !cy.match().view.seat; }));
  EXPECT_TRUE(comes_to_show(cy, "You missed your turn."));
  EXPECT_TRUE(comes_to_show(bo, "Your turn to play"));
}

TEST_F(AThirdPerson, DoesNotCutTheResultShortWhenAPlayerLeaves) {
  queue_up(cy);
  bo.dispatch(command::LeaveMatch{});
  ASSERT_TRUE(comes_to_show(ann, "You win!"));
  ASSERT_TRUE(wait_until([&] { return ann.has("Next game") || ann.has("Next match"); }));
  ann.press(Key::Enter);
  EXPECT_TRUE(reaches<screen::Waiting>(cy));
  ASSERT_TRUE(reaches<screen::Waiting>(ann));
  EXPECT_EQ(ann.state().opponent()->name, "Cy");
}

TEST_F(AThirdPerson, CanJoinTheQueueFromTheResult) {
  let_bo_resign();
  ASSERT_TRUE(comes_to_show(ann, "Rematch"));
  SimulatedWindow& di = open_the_link("Di");
  ASSERT_TRUE(comes_to_show(di, "Ann wins"));
  queue_up(di);
  EXPECT_TRUE(comes_to_show(ann, "Di plays next, in"));
}

TEST_F(AThirdPerson, KeepsThePlaceWhenTheWindowIsKilledAndGivesItUpWhenItIsClosed) {
  queue_up(cy);
  kill(cy);
  ASSERT_TRUE(comes_to_show(ann, "Next: Cy (away)"));
  SimulatedWindow& again = open("Cy");
  ASSERT_TRUE(comes_to_show(again, "Next: Cy (you)"));
  again.ask_to_close();
  EXPECT_TRUE(wait_until([&] { return ann.match().queue.empty(); }));
}

TEST_F(AThirdPerson, DoesNotHideAChangedGameFromTheLoser) {
  queue_up(cy);
  let_bo_resign();
  ASSERT_TRUE(comes_to_show(ann, "Cy plays next, in"));
  v1::ChangeGame change;
  change.mutable_rules()->set_baskets(true);
  ann.dispatch(change);
  ASSERT_TRUE(wait_until([&] { return bo.match().summary.next_game.has_value(); }));
  click_when_offered(bo, "Next game");
  EXPECT_TRUE(wait_until([&] { return bo.has("I'm ready"); }));
  EXPECT_TRUE(bo.match().offers(client::Action::Ready));
}

TEST_F(AThirdPerson, LeavesTheChoiceOfGameWithAnOwnerWhoIsInTheQueue) {
  queue_up(cy);
  ann.dispatch(v1::Resign{});
  ASSERT_TRUE(reaches<screen::Waiting>(cy));
  click_when_offered(cy, "I'm ready");
  click_when_offered(bo, "I'm ready");
  ASSERT_TRUE(wait_until([&] { return bo.state().is_mid_match(); }));
  let_bo_resign();
  EXPECT_TRUE(wait_until([&] { return ann.has("Change game"); }));
}

TEST_F(AThirdPerson, IsAskedBeforeEscapeGivesUpThePlace) {
  queue_up(cy);
  cy.press(Key::Escape);
  ASSERT_TRUE(comes_to_show(cy, "Give up your place in the queue?"));
  cy.press(Key::Escape);
  EXPECT_FALSE(cy.shows("Give up your place in the queue?"));
  EXPECT_NE(cy.match().our_queue_entry(), nullptr);
  cy.press(Key::Escape);
  click_when_offered(cy, "Leave");
  EXPECT_TRUE(reaches<screen::Lobby>(cy));
  EXPECT_TRUE(wait_until([&] { return ann.match().queue.empty(); }));
}

TEST_F(AThirdPerson, FindsTheQueueFromTheLobbyButNotOnTheBigScreen) {
  SimulatedWindow& di = open("Di", {.address = remote});
  click_when_offered(di, "join " + std::to_string(ann.match().summary.id));
  queue_up(di);
  SimulatedWindow& wall = open("Wall", {.address = remote, .watch = 0});
  ASSERT_TRUE(wait_until([&] { return wall.state().session.match.has_value(); }));
  EXPECT_FALSE(wall.shows("I'm next"));
}

TEST_F(AThirdPerson, CanBeShownTheCodeDuringPlay) {
  ASSERT_TRUE(reaches<screen::Table>(bo));
  EXPECT_FALSE(bo.shows("Scan to watch, or to play next"));
  bo.click("Invite someone");
  EXPECT_TRUE(bo.shows("Scan to watch, or to play next"));
  bo.press(Key::Escape);
  EXPECT_FALSE(bo.shows("Scan to watch, or to play next"));
  EXPECT_FALSE(bo.shows("Resign?"));
}

}  // namespace
}  // namespace catfish::gui
