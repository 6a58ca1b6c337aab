// Whole windows that start a server of their own.

#include "tests/client/gui/support/window_fixture.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;

using AHost = WindowFixture;

TEST_F(AHost, SeesItsAddressAndPlaysAGuest) {
  SimulatedWindow& ann = host("Ann");
  EXPECT_TRUE(ann.shows("192.168.1.20:24126"));
  EXPECT_EQ(ann.state().session.server.name, "Ann's pond");
  SimulatedWindow& bo = join("Bo", hosted);
  ann.click("I'm ready");
  ASSERT_TRUE(reaches<screen::Table>(ann) && reaches<screen::Table>(bo));
  EXPECT_EQ(ann.app.title(), "Your turn – Cat Fishing");
  EXPECT_TRUE(play_until(4, ann, bo));
  EXPECT_EQ(ann.match().view.table, bo.match().view.table);
}

TEST_F(AHost, IsToldWhyItsServerFailedToStartAndCanTryAgain) {
  SimulatedWindow& ann = open("Ann");
  ann.local_servers.failure = {"bad page", StartCause::DamagedStore, "/hosted"};
  ann.click("Host a game");
  ASSERT_TRUE(
      comes_to_show(ann, "The server could not start The saved matches in /hosted are damaged"));
  ann.local_servers.failure.reset();
  ann.click("OK");
  ann.click("Host a game");
  EXPECT_TRUE(reaches<screen::Waiting>(ann));
}

TEST_F(AHost, CanGoBackWhileEitherServerStarts) {
  SimulatedWindow& ann = open("Ann");
  for (const char* button : {"Host a game", "Play the cat"}) {
    ann.click(button);
    wait(FakeLocalServers::kStartTakes / 2);
    EXPECT_TRUE(ann.shows("Starting..."));
    EXPECT_FALSE(ann.lan.is_searching);
    ann.click("Back");
    wait(2s);
    EXPECT_TRUE(ann.is_at<screen::Home>() && ann.shows("Host a game"));
    EXPECT_TRUE(ann.lan.is_searching);
  }
  EXPECT_EQ(network.server_at(FakeLocalServers::kHostedPort), nullptr);
  EXPECT_EQ(network.server_at(FakeLocalServers::kPrivatePort), nullptr);
}

TEST_F(AHost, ClosesAtOnceWhileItsServerStarts) {
  SimulatedWindow& ann = open("Ann");
  ann.click("Host a game");
  ann.ask_to_close();
  EXPECT_TRUE(ann.app.is_closed());
}

TEST_F(AHost, LocksItsServerWithThePasswordFromTheSettings) {
  SimulatedWindow& ann = open("Ann");
  ann.click("Settings");
  ann.click("password");
  ann.type("tuna");
  ann.click("Back");
  ann.click("Host a game");
  ASSERT_TRUE(reaches<screen::Waiting>(ann));
  ann.click("level 1");
  EXPECT_TRUE(comes_to_show(ann, "Ready The cat"));
  SimulatedWindow& bo = open("Bo", {.address = hosted});
  ASSERT_TRUE(wait_until([&] { return bo.state().session.error.has_value(); }));
  EXPECT_EQ(bo.state().session.error->code, client::ErrorCode::ServerPassword);
}

TEST_F(AHost, KeepsItsPasswordOnAnotherDayAndIsToldSo) {
  SimulatedWindow& ann = host("Ann", {.password = "tuna"});
  wait(1s);
  kill(ann);
  network.server_at(hosted.port)->kill();
  ASSERT_TRUE(comes_to_show(open("Ann"), "Your server still has its password"));
  EXPECT_TRUE(comes_to_show(open("Bo", {.address = hosted}), "This server needs a password."));
  EXPECT_TRUE(reaches<screen::Lobby>(open("Cy", {.address = hosted, .password = "tuna"})));
}

TEST_F(AHost, WhoseServerDiedStartsItAgainAndGetsItsSeatBack) {
  SimulatedWindow& ann = host("Ann");
  SimulatedWindow& bo = join("Bo", hosted);
  ann.click("I'm ready");
  ASSERT_TRUE(reaches<screen::Table>(ann) && reaches<screen::Table>(bo));
  ASSERT_TRUE(play_until(2, ann, bo));
  network.server_at(hosted.port)->kill();
  ASSERT_TRUE(comes_to_show(ann, "Reconnecting..."));
  ann.click("Retry");
  ASSERT_TRUE(reaches<screen::Table>(ann));
  EXPECT_EQ(ann.match().view.moves, 2);
  EXPECT_TRUE(play_until(4, ann, bo));
}

TEST_F(AHost, WithOnlyTheCatClosesUnasked) {
  SimulatedWindow& ann = host("Ann");
  ann.click("level 1");
  ASSERT_TRUE(comes_to_show(ann, "Ready The cat"));
  ann.ask_to_close();
  EXPECT_TRUE(wait_until([&] { return ann.app.is_closed(); }));
}

TEST_F(AHost, IsAskedBeforeClosingOnOthersEvenAfterLeavingItsServer) {
  SimulatedWindow& ann = host("Ann");
  ann.click("Back");
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  ann.click("Back");
  join("Bo", hosted);
  ann.ask_to_close();
  ASSERT_TRUE(comes_to_show(ann, "Others are playing"));
  ann.click("Stay");
  wait(2s);
  EXPECT_TRUE(ann.shows("Host a game") && !ann.app.is_closed());
  ann.ask_to_close();
  ASSERT_TRUE(comes_to_show(ann, "Others are playing"));
  ann.click("Close");
  EXPECT_TRUE(ann.app.is_closed());
  EXPECT_NE(network.server_at(hosted.port), nullptr);
}

TEST_F(AHost, IsAskedBeforeClosingIfItsServerDoesNotAnswer) {
  SimulatedWindow& ann = host("Ann");
  ann.ask_to_close();
  wait(10ms);
  for (const auto& connection : network.server_at(hosted.port)->connections()) {
    connection->stalled = true;
  }
  wait(500ms);
  EXPECT_TRUE(ann.shows("I'm ready"));
  wait(100ms);
  EXPECT_TRUE(ann.shows("Close the game?"));
}

}  // namespace
}  // namespace catfish::gui
