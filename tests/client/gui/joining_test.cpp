// Whole windows on somebody else's server.

#include "tests/client/gui/support/window_fixture.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;

struct AGuest : WindowFixture {
  AGuest() { network.start_server(remote.port); }

  /// Ann's window, two moves into a match with Bo.
  SimulatedWindow& play_two_moves() {
    const auto [ann, bo] = start_a_match();
    EXPECT_TRUE(play_until(2, ann, bo));
    return ann;
  }
};

TEST_F(AGuest, GoesFromTheListStraightToTheOnlyOpenSeat) {
  const MatchId match = join("Ann", remote).match().summary.id;
  SimulatedWindow& bo = open("Bo");
  bo.dispatch(event::ServersFound{{{.address = remote, .only_open_match = match}}});
  bo.click("server 10.0.0.1:24125");
  EXPECT_TRUE(bo.shows("Connecting..."));
  ASSERT_TRUE(wait_until([&] { return !bo.is_at<screen::Home>(); }));
  ASSERT_TRUE(bo.is_at<screen::Waiting>());
  EXPECT_EQ(bo.match().summary.id, match);
}

TEST_F(AGuest, WhoTypesTheUrlOfAMatchWatchesOrJoinsIt) {
  const MatchId match = join("Ann", remote).match().summary.id;
  for (const std::string key : {"watch", "join"}) {
    SimulatedWindow& guest = open(key);
    type_address(guest, "http://10.0.0.1:24125/?" + key + "=" + std::to_string(match));
    ASSERT_TRUE(reaches<screen::Waiting>(guest));
    EXPECT_EQ(guest.match().summary.id, match);
    EXPECT_EQ(guest.match().view.seat.has_value(), key == "join");
  }
}

TEST_F(AGuest, WhoTypesTheUrlOfTheBigScreenGetsIt) {
  SimulatedWindow& wall = open("Wall");
  type_address(wall, "http://10.0.0.1:24125/?watch=0");
  EXPECT_TRUE(reaches<screen::BigScreen>(wall));
}

TEST_F(AGuest, WhoTypesTheUrlForAnyMatchIsSeatedAndSeesTheRulesFirst) {
  const MatchId match = join("Ann", remote).match().summary.id;
  SimulatedWindow& bo = open("Bo");
  type_address(bo, "http://10.0.0.1:24125/?join=0");
  ASSERT_TRUE(comes_to_show(bo, "Whoever runs out of cards loses."));
  wait(2s);
  bo.click("I'm ready");
  ASSERT_TRUE(reaches<screen::Table>(bo));
  EXPECT_EQ(bo.match().summary.id, match);
  EXPECT_TRUE(bo.match().view.seat.has_value());
}

TEST_F(AGuest, WhoPlaysAnyoneOpensTheGameThatNewMatchOffers) {
  SimulatedWindow& ann = open("Ann", {.address = remote});
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  ann.click("Play anyone");
  ASSERT_TRUE(reaches<screen::Waiting>(ann));
  EXPECT_EQ(ann.match().summary.rules, info_of(GameKind::Quick).rules);
}

TEST_F(AGuest, RetriesAServerThatWasNotThere) {
  SimulatedWindow& ann = open("Ann", {.address = hosted});
  ASSERT_TRUE(comes_to_show(ann, "Can't connect to 10.0.0.2"));
  network.start_server(hosted.port);
  ann.click("Retry");
  EXPECT_TRUE(reaches<screen::Lobby>(ann));
}

TEST_F(AGuest, IsAskedForTheServersPasswordAndThenJoinsAsItMeantTo) {
  network.start_server(remote.port, {.password = "芝麻 open"});
  SimulatedWindow& ann = open("Ann", {.address = remote, .join = 0});
  ASSERT_TRUE(comes_to_show(ann, "Password"));
  EXPECT_FALSE(ann.shows("That password is wrong."));
  ann.type("cod");
  ann.press(Key::Enter);
  ASSERT_TRUE(comes_to_show(ann, "That password is wrong."));
  ann.type("芝麻 open");
  ann.press(Key::Enter);
  EXPECT_TRUE(reaches<screen::Waiting>(ann));
}

TEST_F(AGuest, IsAskedForAMatchsPasswordUntilItIsRight) {
  SimulatedWindow& ann = open("Ann", {.address = remote});
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  ann.click("New match");
  ann.click("password");
  ann.type("tuna");
  ann.click("Create");
  ASSERT_TRUE(reaches<screen::Waiting>(ann));

  SimulatedWindow& bo = open("Bo", {.address = remote});
  ASSERT_TRUE(comes_to_show(bo, "Ann is waiting"));
  bo.click("watch " + std::to_string(ann.match().summary.id));
  ASSERT_TRUE(comes_to_show(bo, "Password"));
  EXPECT_TRUE(bo.shows(bo.state().session.server.fingerprint));
  EXPECT_FALSE(bo.shows("That password is wrong."));
  bo.type("cod");
  bo.press(Key::Enter);
  ASSERT_TRUE(comes_to_show(bo, "That password is wrong."));
  bo.type("tuna");
  bo.press(Key::Enter);
  ASSERT_TRUE(reaches<screen::Waiting>(bo));
  EXPECT_FALSE(bo.match().view.seat);

  ann.click("level 1");
  EXPECT_TRUE(comes_to_show(bo, "The cat"));
}

TEST_F(AGuest, ThatWasKilledIsBackInItsSeatAtTheNextStart) {
  kill(play_two_moves());
  SimulatedWindow& ann = open("Ann");
  ASSERT_TRUE(reaches<screen::Table>(ann));
  EXPECT_EQ(ann.match().view.moves, 2);
  EXPECT_EQ(ann.match().view.seat, Seat::First);
}

TEST_F(AGuest, ThatClosedIsOfferedItsSeatAtTheNextStart) {
  close_anyway(play_two_moves());
  wait(1s);
  SimulatedWindow& ann = open("Ann");
  wait(1s);
  ASSERT_TRUE(ann.is_at<screen::Home>());
  ann.click("continue seat 0");
  ASSERT_TRUE(reaches<screen::Table>(ann));
  EXPECT_EQ(ann.match().view.moves, 2);
}

TEST_F(AGuest, ThatClosesWhileWaitingGivesUpItsSeat) {
  join("Ann", remote).ask_to_close();
  wait(1s);
  EXPECT_TRUE(disks["Ann"].seats.empty());
  EXPECT_TRUE(comes_to_show(open("Bo", {.address = remote}), "No matches yet"));
}

TEST_F(AGuest, WhoseMatchIsGoneIsToldSoUntilItAnswers) {
  kill(join("Ann", remote));
  wait(3min);
  SimulatedWindow& ann = open("Ann");
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  wait(1s);
  ASSERT_TRUE(ann.shows("The match is gone"));
  ann.click("OK");
  EXPECT_TRUE(ann.shows("Play anyone"));
}

TEST_F(AGuest, AsTheBigScreenShowsOneMatchAfterAnother) {
  SimulatedWindow& wall = open("Wall", {.address = remote});
  ASSERT_TRUE(reaches<screen::Lobby>(wall));
  wall.click("Big screen");
  wait(3s);
  EXPECT_TRUE(wall.shows("The next match will appear here"));

  SimulatedWindow& ann = play_two_moves();
  ASSERT_TRUE(comes_to_show(wall, "Ann's turn"));
  resign(ann);
  ASSERT_TRUE(comes_to_show(wall, "Bo wins Ann resigned"));
  ASSERT_TRUE(comes_to_show(wall, "The next match will appear here"));

  join("Cy", remote);
  join("Di", remote);
  ASSERT_TRUE(comes_to_show(wall, "Cy's turn"));
  wall.press(Key::Escape);
  EXPECT_TRUE(reaches<screen::Lobby>(wall));
}

TEST_F(AGuest, OpensAReplayFromTheHistory) {
  SimulatedWindow& ann = play_two_moves();
  const MatchId match = ann.match().summary.id;
  resign(ann);
  ASSERT_TRUE(comes_to_show(ann, "Bo wins"));
  ann.press(Key::Escape);
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  ann.click("History");
  ASSERT_TRUE(comes_to_show(ann, "Bo wins"));
  ann.click("match " + std::to_string(match));
  EXPECT_TRUE(comes_to_show(ann, "Move 0 of 2"));
}

using AWindow = WindowFixture;

TEST_F(AWindow, AnswersWhileTheDiskHangs) {
  SimulatedWindow& ann = open("Ann");
  ann.files.hangs = true;
  ann.click("Replays");
  wait(1s);
  EXPECT_TRUE(ann.shows("Loading..."));
  ann.files.hangs = false;
  EXPECT_TRUE(comes_to_show(ann, "Every match that you finish"));
}

TEST_F(AWindow, SavesASettingSoonAfterItChangesAndOnClosing) {
  disks["Ann"].settings = Settings();
  SimulatedWindow& ann = open("Ann");
  ASSERT_TRUE(comes_to_show(ann, "Got it"));
  EXPECT_TRUE(wait_until([&] { return disks["Ann"].settings->seen_how_to_play; }));
  ann.tracker.settings().volume = 10;
  ann.ask_to_close();
  EXPECT_EQ(disks["Ann"].settings->volume, 10);
}

TEST_F(AWindow, SaysWhenASettingCannotBeSaved) {
  SimulatedWindow& ann = open("Ann");
  disks["Ann"].is_full = true;
  ann.tracker.settings().volume = 10;
  EXPECT_TRUE(comes_to_show(ann, "A file could not be saved. The disk is full."));
}

}  // namespace
}  // namespace catfish::gui
