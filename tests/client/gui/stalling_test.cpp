// Whole windows whose opponent or server doesn't do their part.

#include "tests/client/gui/support/window_fixture.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;

struct NobodyIsStuck : WindowFixture {
  NobodyIsStuck() { network.start_server(remote.port); }

  SimulatedWindow& in_the_lobby(const std::string& user, const std::string& password = "") {
    SimulatedWindow& window = open(user, {.address = remote, .password = password});
    EXPECT_TRUE(reaches<screen::Lobby>(window));
    return window;
  }
};

TEST_F(NobodyIsStuck, BehindAnOpponentWhoNeverPlays) {
  const auto [ann, bo] = start_a_match();
  wait(29s);
  EXPECT_FALSE(bo.shows("Play on without waiting"));
  wait(2s);
  EXPECT_FALSE(ann.shows("Play on without waiting"));
  bo.click("Play on without waiting");
  ASSERT_TRUE(comes_to_show(bo, "Your turn"));
  bo.press(Key::Space);
  EXPECT_TRUE(comes_to_show(ann, "Lay a card to take over again"));
  EXPECT_TRUE(wait_until([&window = bo] { return window.match().view.moves == 3; }));
}

TEST_F(NobodyIsStuck, InAPauseThatBothAgreedTo) {
  const auto [ann, bo] = start_a_match();
  ann.click("Ask for a pause");
  wait(2s);
  bo.click("Agree");
  wait(2s);
  ann.press(Key::Space);
  wait(1s);
  EXPECT_TRUE(ann.shows("The match waits"));
  bo.click("Stop waiting");
  ASSERT_TRUE(comes_to_show(ann, "Your turn"));
  EXPECT_EQ(ann.match().view.moves, 0);
  EXPECT_TRUE(play_until(2, ann, bo));
}

TEST_F(NobodyIsStuck, WithACountdownThatTheyWouldRatherStop) {
  const auto [ann, bo] = start_a_match();
  kill(bo);
  wait(2s);
  ann.click("Keep waiting");
  EXPECT_TRUE(comes_to_show(ann, "Paused until Bo is back"));
  wait(3min);
  ann.click("Stop waiting");
  ASSERT_TRUE(comes_to_show(ann, "s for Bo to come back"));
  wait(2min);
  EXPECT_TRUE(comes_to_show(ann, "You win!"));
}

TEST_F(NobodyIsStuck, BesideAGuestWhoNeverGetsReady) {
  SimulatedWindow& ann = join("Ann", remote);
  SimulatedWindow& bo = in_the_lobby("Bo");
  bo.click("Play anyone");
  ASSERT_TRUE(comes_to_show(ann, "Free this seat"));
  ann.click("free second");
  EXPECT_TRUE(comes_to_show(bo, "your seat was freed"));
  EXPECT_TRUE(comes_to_show(ann, "Call a computer player"));
}

TEST_F(NobodyIsStuck, InASeatBesideSomeoneWhoIsGone) {
  kill(join("Ann", remote));
  SimulatedWindow& bo = in_the_lobby("Bo");
  ASSERT_TRUE(comes_to_show(bo, "Ann is away"));
  EXPECT_THROW(bo.click("join 1"), std::runtime_error);
}

TEST_F(NobodyIsStuck, ButResigningFromAPauseLosesAndTheQuestionSaysSo) {
  const auto [ann, bo] = start_a_match();
  kill(bo);
  wait(2s);
  ann.click("Keep waiting");
  ASSERT_TRUE(comes_to_show(ann, "Paused"));
  ann.press(Key::Escape);
  EXPECT_TRUE(ann.shows("your opponent still wins"));
  ann.click("Resign");
  EXPECT_TRUE(comes_to_show(ann, "Bo wins"));
  EXPECT_TRUE(ann.shows("This result doesn't count: the match was too short"));
  ann.dispatch(command::LeaveMatch{});
  ASSERT_TRUE(reaches<screen::Lobby>(ann));
  ann.dispatch(command::Open{screen::History{}});
  EXPECT_TRUE(comes_to_show(ann, "the match was too short"));
}

TEST_F(NobodyIsStuck, WithoutTheCatInAResumedMatchBehindTwoPasswords) {
  network.start_server(remote.port, {.password = "door"});
  SimulatedWindow& ann = in_the_lobby("Ann", "door");
  ann.dispatch(client::request::create({}, "tuna"));
  ASSERT_TRUE(reaches<screen::Waiting>(ann));
  kill(ann);
  SimulatedWindow& again = open("Ann");
  ASSERT_TRUE(reaches<screen::Waiting>(again));
  again.click("level 1");
  EXPECT_TRUE(comes_to_show(again, "Ready The cat"));
}

TEST_F(NobodyIsStuck, AtAServerThatStartedAfresh) {
  SimulatedWindow& ann = start_a_match().first;
  network.kill_server(remote.port);
  network.start_server(remote.port);
  ASSERT_TRUE(comes_to_show(ann, "Go to its lobby"));
  ann.press(Key::Enter);
  EXPECT_FALSE(ann.has("Go to its lobby") || ann.has("Back")) << "a click for a card would hit it";
  wait(3s);
  ann.click("Go to its lobby");
  EXPECT_TRUE(comes_to_show(ann, "Play anyone"));
  EXPECT_TRUE(disks["Ann"].seats.empty());
}

}  // namespace
}  // namespace catfish::gui
