// Each of the host's controls, used from the panel and felt by another window.

#include "tests/client/gui/support/class_fixture.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;

using ATeacher = ClassFixture;

TEST_F(ATeacher, SeesWhoIsHereAndAloneHasTheControls) {
  const auto [ann, bo] = seat_a_pair();
  SimulatedWindow& cy = arrive("Cy");
  wait(1200ms);
  EXPECT_TRUE(teacher.shows("Lobby Cy") && !teacher.shows("10.0.0."));
  use("Details");
  EXPECT_TRUE(teacher.shows("Match " + std::to_string(ann.match().summary.id) + " 10.0.0.101 Ann"));
  EXPECT_TRUE(teacher.shows("Lobby 10.0.0.103 Cy"));
  EXPECT_FALSE(cy.has("Host's controls") || bo.has("Host's controls"));
  type_into("search", "cY");
  EXPECT_TRUE(teacher.shows("10.0.0.103") && !teacher.shows("10.0.0.101"));
}

TEST_F(ATeacher, KicksSomeoneWhoComesBackOnlyByHand) {
  const auto [ann, bo] = seat_a_pair();
  choose("Ann");
  use("Kick");
  EXPECT_TRUE(teacher.shows("Ann was removed"));
  ann.press(Key::Enter);
  wait(15s);
  ASSERT_TRUE(ann.shows("The host has removed you"));
  ann.click("Join again");
  EXPECT_TRUE(reaches<screen::Lobby>(ann));
}

TEST_F(ATeacher, BansAfterAWarningAndLiftsTheBan) {
  SimulatedWindow& ann = arrive("Ann");
  choose("Ann");
  use("Ban");
  ASSERT_TRUE(teacher.shows("A ban can't stop"));
  use("Cancel");
  EXPECT_TRUE(ann.has("Play anyone"));
  use("Ban");
  use("Ban");
  EXPECT_TRUE(ann.shows("The host has banned you"));
  EXPECT_TRUE(arrive("Ann", {.name = "Angel"}).shows("The host has banned you"));
  use("tab 1");
  teacher.click_text("Lift the ban");
  wait(200ms);
  EXPECT_TRUE(arrive("Ann").is_at<screen::Lobby>());
}

TEST_F(ATeacher, MutesAndUnmutes) {
  const auto [ann, bo] = seat_a_pair();
  ann.click("Chat");
  choose("Ann");
  use("Mute");
  EXPECT_TRUE(ann.shows("The host has muted you."));
  EXPECT_FALSE(ann.has("Hello!") || ann.has("draft"));
  EXPECT_TRUE(bo.has("Hello!"));
  use("Unmute");
  EXPECT_TRUE(ann.shows("You are no longer muted."));
  ann.click("Hello!");
  EXPECT_TRUE(comes_to_show(bo, "Hello!"));
}

TEST_F(ATeacher, RenamesForTheNextMatchAndForTheBigScreenAtOnce) {
  const auto [ann, bo] = seat_a_pair();
  SimulatedWindow& wall = arrive("Wall", {.watch = 0});
  ASSERT_TRUE(comes_to_show(wall, "Ann's turn"));
  choose("Ann");
  use("Rename");
  type_into("new name", "Pupil 1");
  EXPECT_TRUE(ann.shows("From your next match you are Pupil 1."));
  EXPECT_TRUE(bo.shows("Ann"));
  ASSERT_TRUE(comes_to_show(wall, "Pupil 1's turn"));
  resign(ann);
  ASSERT_TRUE(comes_to_show(wall, "Pupil 1 resigned"));
  EXPECT_FALSE(wall.shows("Ann"));
}

TEST_F(ATeacher, ClosesAMatch) {
  const auto [ann, bo] = seat_a_pair();
  choose("Bo");
  use("Close the match");
  ASSERT_TRUE(teacher.shows("Ann vs Bo"));
  use("Close the match");
  for (SimulatedWindow* window : {&ann, &bo}) {
    ASSERT_TRUE(reaches<screen::Lobby>(*window));
    EXPECT_TRUE(window->shows("The host has closed this match."));
  }
}

TEST_F(ATeacher, PausesEveryoneAndResumesWithoutThePanel) {
  const auto [ann, bo] = seat_a_pair();
  SimulatedWindow& cy = arrive("Cy");
  use("Pause everyone");
  ann.press(Key::Space);
  wait(3s);
  EXPECT_EQ(bo.match().view.moves, 0);
  EXPECT_TRUE(ann.shows("The host has paused everyone") &&
              cy.shows("The host has paused everyone"));
  use("Back");
  use("undo Everyone is paused");
  EXPECT_FALSE(cy.shows("paused everyone"));
  EXPECT_TRUE(play_until(2, ann, bo));
}

TEST_F(ATeacher, AnnouncesOnEveryScreenWhilePlayGoesOn) {
  const auto [ann, bo] = seat_a_pair();
  SimulatedWindow& cy = arrive("Cy");
  SimulatedWindow& wall = arrive("Wall", {.watch = 0});
  use("tab 2");
  type_into("announcement", "Last game");
  for (SimulatedWindow* window : {&ann, &cy, &wall, &teacher})
    EXPECT_TRUE(window->shows("Last game"));
  EXPECT_TRUE(play_until(2, ann, bo));
  cy.click("hide the announcement");
  EXPECT_FALSE(cy.shows("Last game"));
  type_into("announcement", "Last game");
  EXPECT_TRUE(cy.shows("Last game"));
  use("Take down");
  EXPECT_FALSE(ann.shows("Last game") || wall.shows("Last game"));
}

TEST_F(ATeacher, SwitchesTheChatMode) {
  const auto [ann, bo] = seat_a_pair();
  use("tab 2");
  use("chat 1");
  EXPECT_TRUE(ann.has("Hello!") && !ann.has("Chat"));
  use("chat 2");
  EXPECT_TRUE(!ann.has("Hello!") && ann.shows("The host has turned chat off."));
  use("chat 0");
  EXPECT_TRUE(ann.has("Hello!") && ann.has("Chat"));
}

TEST_F(ATeacher, DecidesWhetherTheBigScreenShowsTypedChat) {
  const auto pair = seat_a_pair();
  SimulatedWindow& ann = pair.first;
  SimulatedWindow& wall = arrive("Wall", {.watch = 0});
  ASSERT_TRUE(comes_to_show(wall, "Ann's turn"));
  const auto say = [&](const std::string& text) {
    ann.click("Chat");
    ann.click("draft");
    ann.type(text);
    ann.press(Key::Enter);
    wait(1500ms);
  };
  say("rude");
  EXPECT_TRUE(pair.second.shows("rude") && !wall.shows("rude"));
  use("tab 2");
  use("Show typed chat on the big screen");
  say("polite");
  EXPECT_TRUE(wall.shows("polite"));
}

TEST_F(ATeacher, LocksTheDoorAndSeesThatWithoutThePanel) {
  use("tab 2");
  use("Locked to newcomers");
  SimulatedWindow& ann = arrive("Ann");
  ASSERT_TRUE(ann.shows("The host has locked the door"));
  use("Back");
  use("undo The door is locked");
  wait(5s);
  ann.click("Retry");
  EXPECT_TRUE(reaches<screen::Lobby>(ann));
}

TEST_F(ATeacher, LocksNobodyOutWhoTriesTheBigScreen) {
  SimulatedWindow& ann = arrive("Ann");
  use("tab 2");
  use("Locked to newcomers");
  ann.click("Big screen");
  wait(1s);
  EXPECT_TRUE(ann.is_at<screen::BigScreen>() && ann.state().session.board);
  ann.click("Back");
  wait(1s);
  EXPECT_TRUE(ann.has("Play anyone"));
}

TEST_F(ATeacher, KeepsWorkingBehindALockedDoorAndANewPassword) {
  use("tab 2");
  type_into("server password", "tuna");
  EXPECT_TRUE(arrive("Ann").shows("This server needs a password."));
  EXPECT_TRUE(arrive("Bo", {.password = "tuna"}).is_at<screen::Lobby>());
  use("Locked to newcomers");
  use("Big screen");
  ASSERT_TRUE(reaches<screen::BigScreen>(teacher));
  EXPECT_TRUE(teacher.has("Host's controls") && teacher.shows("The door is locked"));
  use("Back");
  ASSERT_TRUE(reaches<screen::Lobby>(teacher));
  use("Play anyone");
  use("level 1");
  ASSERT_TRUE(comes_to_show(teacher, "Ready The cat"));
  use("I'm ready");
  ASSERT_TRUE(reaches<screen::Table>(teacher));
  use("Host's controls");
  use("tab 2");
  use("Remove");
  use("Locked to newcomers");
  EXPECT_TRUE(arrive("Cy").is_at<screen::Lobby>());
}

TEST_F(ATeacher, KeepsThePanelOpenWhileTheBigScreenMovesOn) {
  use("Big screen");
  ASSERT_TRUE(reaches<screen::BigScreen>(teacher));
  use("Host's controls");
  seat_a_pair();
  ASSERT_TRUE(wait_until([&] { return teacher.state().session.match.has_value(); }));
  EXPECT_TRUE(teacher.has("Pause everyone"));
}

TEST_F(ATeacher, StartsTheStandingsAfreshUnderAnOpenHistory) {
  const auto [ann, bo] = seat_a_pair();
  SimulatedWindow& cy = arrive("Cy");
  cy.click("History");
  ASSERT_TRUE(play_until(12, ann, bo));
  resign(ann);
  ASSERT_TRUE(comes_to_show(cy, "1. Bo 1 0 0"));
  use("tab 2");
  use("Start afresh");
  use("Start afresh");
  wait(2s);
  EXPECT_TRUE(cy.shows("Ann vs Bo") && !cy.shows("1. Bo"));
}

TEST_F(ATeacher, TellsTwoPeopleOfOneNameApart) {
  SimulatedWindow& one = arrive("One", {.name = "Ann", .join = 0});
  arrive("Another", {.name = "Ann", .join = 0});
  ASSERT_TRUE(reaches<screen::Table>(one));
  wait(1200ms);
  const BySeat<std::optional<client::Player>> players = one.match().summary.players;
  ASSERT_NE(players.first->tag, players.second->tag);
  for (const Seat seat : kSeats) {
    const std::string name = "Ann #" + players[seat]->tag;
    EXPECT_TRUE(one.shows(name) && teacher.shows(name)) << name;
  }
}

}  // namespace
}  // namespace catfish::gui
