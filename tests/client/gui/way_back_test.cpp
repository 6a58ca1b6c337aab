// Whole windows that come back to a server, to their seat, or to a seat whose token they lack.

#include "tests/client/gui/support/class_fixture.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;

/// Bo has closed his window in the middle of a match with Ann.
struct TheWayBack : ClassFixture {
  TheWayBack() {
    const auto [first, second] = seat_a_pair();
    ann = &first;
    match = ann->match().summary.id;
    EXPECT_TRUE(play_until(2, first, second));
    close_anyway(second);
    wait(1s);
  }

  SimulatedWindow& at_home(const std::string& user) {
    SimulatedWindow& window = open(user);
    wait(100ms);
    return window;
  }

  SimulatedWindow& typing(const std::string& user, const std::string& address) {
    SimulatedWindow& window = at_home(user);
    type_address(window, address);
    return window;
  }

  bool gets_seat(SimulatedWindow& window) {
    return wait_until([&] { return window.state().is_mid_match(); }) &&
           window.match().summary.id == match && window.match().view.hand.size() > 1;
  }

  void forget(SimulatedWindow& window) {
    window.click("forget " + disks["Bo"].seats.begin()->first);
  }

  SimulatedWindow* ann = nullptr;
  MatchId match = 0;
};

TEST_F(TheWayBack, IsAnyAddressOrUrlOfThatServerEvenIfItsDoorIsLocked) {
  teacher.dispatch(client::request::with(&v1::HostCommand::set_lock_door, true));
  const std::string id = std::to_string(match);
  for (const std::string& address :
       {std::string("10.0.0.2:24126"), std::string("attic:24126"),
        "http://cellar:24126/?watch=" + id, "http://barn:24126/?join=" + id,
        std::string("http://shed:24126/?join=0")}) {
    SimulatedWindow& bo = typing("Bo", address);
    ASSERT_TRUE(gets_seat(bo)) << address;
    close_anyway(bo);
    wait(1s);
  }
}

TEST_F(TheWayBack, IsTheServersRowAtANewAddress) {
  SimulatedWindow& bo = at_home("Bo");
  bo.dispatch(event::ServersFound{
      {{.id = ann->state().session.server.id, .address = {"10.9.9.9", hosted.port}}}});
  bo.click("server 10.9.9.9:24126");
  EXPECT_TRUE(gets_seat(bo));
}

TEST_F(TheWayBack, IsNotTakenByAnotherNameOnThatComputer) {
  SimulatedWindow& cy = open("Bo", {.address = hosted, .name = "Cy"});
  EXPECT_TRUE(reaches<screen::Lobby>(cy));
}

TEST_F(TheWayBack, IsGivenUpOnlyAfterAQuestionAndTheOpponentIsTold) {
  SimulatedWindow& bo = at_home("Bo");
  forget(bo);
  bo.click("Keep it");
  wait(1s);
  EXPECT_TRUE(bo.shows("Continue") && ann->state().is_mid_match());
  forget(bo);
  bo.click("Forget");
  wait(3s);
  EXPECT_TRUE(ann->shows("Bo resigned"));
  EXPECT_TRUE(!bo.state().server && disks["Bo"].seats.empty() && !bo.shows("Continue"));
}

TEST_F(TheWayBack, IsGivenUpWithAWarningIfTheServerIsDown) {
  network.server_at(hosted.port)->kill();
  SimulatedWindow& bo = at_home("Bo");
  forget(bo);
  bo.click("Forget");
  ASSERT_TRUE(comes_to_show(bo, "Your opponent can't be told"));
  bo.click("Forget the match anyway");
  wait(1s);
  EXPECT_TRUE(disks["Bo"].seats.empty());
}

TEST_F(TheWayBack, OnAnotherComputerIsTheCodeAndTheOpponentsConsent) {
  SimulatedWindow& laptop =
      typing("Laptop", "http://10.0.0.2:24126/?join=" + std::to_string(match));
  click_when_offered(laptop, "I am Bo");
  ASSERT_TRUE(comes_to_show(laptop, "Show Ann this number"));
  const std::string code = std::to_string(laptop.match().claim->code);
  EXPECT_TRUE(laptop.shows(code) && comes_to_show(*ann, code));
  click_when_offered(*ann, "Agree");
  ASSERT_TRUE(gets_seat(laptop));
  EXPECT_TRUE(play_until(6, *ann, laptop));
}

TEST_F(TheWayBack, IsStillOfferedWhileTheServerLaysTheirCards) {
  SimulatedWindow& bo = typing("Bo", "10.0.0.2:24126");
  ASSERT_TRUE(gets_seat(bo));
  network.server_at(hosted.port)->kill();
  kill(bo);
  network.server_at(hosted.port)->start();
  click_when_offered(*ann, "Stop waiting");
  wait(ann->state().session.server.grace + 1s);
  ASSERT_TRUE(ann->match().summary.players.second->nudged);
  SimulatedWindow& laptop = arrive("Laptop", {.watch = match});
  click_when_offered(laptop, "I am Bo");
  click_when_offered(*ann, "Agree");
  EXPECT_TRUE(gets_seat(laptop));
}

TEST_F(TheWayBack, CanBeRefusedAndTheClaimantThenHasTheirOwnNameAgain) {
  SimulatedWindow& cy = arrive("Cy");
  click_when_offered(cy, "rejoin " + std::to_string(match));
  click_when_offered(cy, "I am Bo");
  click_when_offered(*ann, "Refuse");
  ASSERT_TRUE(comes_to_show(cy, "Your request for the seat was refused."));
  cy.click("Leave");
  click_when_offered(cy, "Play anyone");
  EXPECT_TRUE(comes_to_show(cy, "Cy (you)"));
}

TEST_F(TheWayBack, IsGrantedByAWatchingHostIfBothAreAway) {
  kill(*ann);
  SimulatedWindow& laptop = arrive("Laptop", {.watch = match});
  click_when_offered(laptop, "I am Bo");
  ASSERT_TRUE(comes_to_show(laptop, "Ask the host"));
  teacher.click("Back");
  teacher.click("watch " + std::to_string(match));
  click_when_offered(teacher, "Agree");
  EXPECT_TRUE(gets_seat(laptop));
}

using ComingBack = ClassFixture;

TEST_F(ComingBack, ByHostLeadsToTheHostsOwnSeat) {
  teacher.click("Back");
  teacher.click("Play anyone");
  ASSERT_TRUE(reaches<screen::Waiting>(teacher));
  teacher.click("I'm ready");
  arrive("Bo", {.join = 0});
  ASSERT_TRUE(reaches<screen::Table>(teacher));
  close_anyway(teacher);
  wait(1s);
  SimulatedWindow& again = open("Teacher");
  wait(1s);
  again.click("Host a game");
  EXPECT_TRUE(reaches<screen::Table>(again));
}

TEST_F(ComingBack, AfterBackPassesTheLockAndThePasswordAsTheSamePerson) {
  network.start_server(remote.port, {.password = "tuna"});
  network.keys[remote.port] = std::string(SimulatedNetwork::kUsualKey.size(), 'b');
  SimulatedWindow& ann = arrive("Ann");
  teacher.dispatch(client::request::with(&v1::HostCommand::set_lock_door, true));
  const auto go_to = [&](const net::Address& address) {
    ann.click("Back");
    wait(1s);
    ann.dispatch(command::Connect{address});
  };
  go_to(remote);
  ASSERT_TRUE(comes_to_show(ann, "This server needs a password."));
  ann.type("tuna");
  ann.press(Key::Enter);
  for (const net::Address& address : {hosted, remote}) {
    ASSERT_TRUE(reaches<screen::Lobby>(ann));
    go_to(address);
  }
  EXPECT_TRUE(reaches<screen::Lobby>(ann));
}

}  // namespace
}  // namespace catfish::gui
