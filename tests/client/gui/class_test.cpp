// A class from start to finish, in the teacher's window and the pupils'.

#include "tests/client/gui/support/window_fixture.hpp"

namespace catfish::gui {
namespace {

using namespace std::chrono_literals;
using client::ClassPhase;

struct AClass : WindowFixture {
  AClass() { run_class(); }

  void run_class() {
    teacher->click("Run a class");
    EXPECT_TRUE(wait_until([&] { return teacher->has("End the lesson"); }));
  }

  SimulatedWindow& arrive(const std::string& user, std::optional<MatchId> match = std::nullopt) {
    SimulatedWindow& window = open(user, {.address = hosted, .join = match});
    EXPECT_TRUE(wait_until([&] { return !window.is_at<screen::Home>(); }));
    return window;
  }

  void use(const std::string& id) {
    teacher->click(id);
    wait(8 * SimulatedNetwork::kLatency);
  }

  bool reaches_phase(ClassPhase phase) {
    return wait_until([&] {
      const std::optional<client::ClassState>& open_class = teacher->state().session.class_state;
      return open_class && open_class->phase == phase;
    });
  }

  /// The class starts, and `loser` resigns the first match.
  void play_a_match(SimulatedWindow& loser) {
    use("Start");
    ASSERT_TRUE(reaches<screen::Table>(loser));
    resign(loser);
    wait(1s);
  }

  void end_now() {
    use("End now");
    use("End the arena");
    ASSERT_TRUE(reaches_phase(ClassPhase::Finished));
  }

  /// Two pupils play, and Ann wins.
  void go_to_the_podium() {
    arrive("Ann");
    play_a_match(arrive("Bo"));
    end_now();
  }

  FakeDisk& teachers_disk() { return disks.at("Teacher"); }

  SimulatedWindow* teacher = &open("Teacher");
};

TEST_F(AClass, GoesThroughItsFiveStepsTwiceOnTheSameComputers) {
  EXPECT_TRUE(teacher->has("firewall"));
  SimulatedWindow& one = arrive("Ann");
  SimulatedWindow& two = arrive("Bo");
  for (const auto& [winner, loser] :
       {std::pair<std::string, std::string>("Ann", "Bo"), {"Cy", "Di"}}) {
    ASSERT_TRUE(comes_to_show(*teacher, "2 pupils"));
    EXPECT_TRUE(teacher->shows(winner) && teacher->shows(loser) && !teacher->has("firewall"));
    EXPECT_TRUE(one.shows("You're in " + winner) && one.shows("Lay a card"));
    EXPECT_TRUE(one.app.ui().controls().empty());
    play_a_match(two);
    end_now();
    ASSERT_TRUE(reaches<screen::Arena>(two));
    EXPECT_TRUE(two.shows("Place 2 of 2") && !two.has("Back"));

    teacher->press(Key::Enter);
    ASSERT_TRUE(comes_to_show(*teacher, "Saved as Cat Fishing results"));
    const std::vector<client::ArenaRow>& saved = teachers_disk().results.back();
    ASSERT_EQ(saved.size(), 2);
    EXPECT_EQ(saved, teacher->state().session.arena->rows);
    EXPECT_TRUE(saved.front().name == winner && saved.front().points == 2);

    teacher->press(Key::Enter);
    EXPECT_TRUE(teacher->shows("Begin the next class?") && !teacher->shows("not saved"));
    use("Next class");
    ASSERT_TRUE(comes_to_show(*teacher, "0 pupils"));
    for (const auto& [window, name] : {std::pair(&one, "Cy"), {&two, "Di"}}) {
      ASSERT_TRUE(comes_to_show(*window, "The class is over."));
      EXPECT_TRUE(window->tracker.settings().name.empty() && !window->has("Join"));
      window->type(name);
      window->press(Key::Enter);
      ASSERT_TRUE(reaches<screen::Class>(*window));
    }
  }
}

TEST_F(AClass, TakesQuickChangesOfTheGameAndItsLength) {
  SimulatedWindow& ann = arrive("Ann");
  for (const char* id : {"class game 2", "longer", "longer"}) teacher->click(id);
  EXPECT_TRUE(comes_to_show(ann, "Clever, 52 cards · 20 min"));
  EXPECT_TRUE(ann.shows("Pick a card"));
}

TEST_F(AClass, HasANameFixedByAClickOnIt) {
  SimulatedWindow& pupil = arrive("Rude");
  ASSERT_TRUE(comes_to_show(*teacher, "Rude"));
  teacher->click_text("Rude");
  EXPECT_TRUE(teacher->shows("New name") && !teacher->shows("Rude"));
  teacher->type("Ann");
  teacher->press(Key::Enter);
  wait(1s);
  EXPECT_TRUE(teacher->shows("Ann") && !teacher->shows("Rude"));
  EXPECT_TRUE(pupil.shows("You're in Ann"));
}

TEST_F(AClass, EntersALatecomerAndInvitesThoseInAnotherMatch) {
  SimulatedWindow& ann = arrive("Ann", 0);
  SimulatedWindow& bo = arrive("Bo", 0);
  ASSERT_TRUE(reaches<screen::Table>(ann));
  EXPECT_FALSE(ann.shows("The class is starting."));
  use("Start");
  ann.click("Resign and join the class");
  EXPECT_TRUE(comes_to_show(ann, "Get ready!"));
  ASSERT_TRUE(reaches_phase(ClassPhase::Playing));
  bo.click("Join the class");
  SimulatedWindow& cy = arrive("Cy");
  EXPECT_TRUE(wait_until([&] {
    return ann.state().is_in_arena() && bo.state().is_in_arena() && cy.state().is_in_arena();
  }));
  EXPECT_FALSE(ann.shows("The class is starting.") || bo.shows("The class is starting."));
}

TEST_F(AClass, IsBackAtItsStepWithOnePressAfterAKilledServerOrWindow) {
  arrive("Ann");
  play_a_match(arrive("Bo"));
  network.server_at(hosted.port)->kill();
  ASSERT_TRUE(comes_to_show(*teacher, "Reconnecting"));
  teacher->press(Key::Enter);
  ASSERT_TRUE(wait_until([&] { return teacher->has("End now"); }));
  end_now();
  kill(*teacher);
  teacher = &open("Teacher");
  run_class();
  wait(1s);
  EXPECT_TRUE(teacher->has("Save results") && teacher->shows("Ann"));
}

TEST_F(AClass, IsShownToAHostWhoOnlyAskedToHost) {
  kill(*teacher);
  teacher = &open("Teacher");
  teacher->click("Host a game");
  ASSERT_TRUE(wait_until([&] { return teacher->has("Start"); }));
  SimulatedWindow& ann = arrive("Ann");
  use("End the lesson");
  use("End the lesson");
  EXPECT_TRUE(reaches<screen::Lobby>(*teacher) && reaches<screen::Lobby>(ann));
  use("Host's controls");
  run_class();
  EXPECT_TRUE(reaches<screen::Class>(ann));
}

TEST_F(AClass, KeepsItsPodiumIfTimeRunsOutUnderTheQuestion) {
  arrive("Ann");
  use("Start");
  ASSERT_TRUE(reaches_phase(ClassPhase::Playing));
  use("End now");
  SimulatedWindow& second = open("Teacher", {.address = hosted, .watch = 0});
  click_when_offered(second, "End now");
  second.click("End the arena");
  ASSERT_TRUE(reaches_phase(ClassPhase::Finished));
  use("End the arena");
  EXPECT_TRUE(teacher->has("Save results"));
}

TEST_F(AClass, SaysWhyItsResultsAreNotSavedAndSavesThemLater) {
  go_to_the_podium();
  teachers_disk().is_full = true;
  use("Save results");
  EXPECT_TRUE(teacher->shows("The results were not saved") && teacher->shows("The disk is full."));
  use("OK");
  use("Next class");
  EXPECT_TRUE(teacher->shows("The results are not saved yet."));
  use("Next class");
  teachers_disk().is_full = false;
  use("Host's controls");
  use("tab 5");
  use("save 1");
  ASSERT_EQ(teachers_disk().results.size(), 1);
  EXPECT_EQ(teachers_disk().results.front().front().name, "Ann");
  use("Open the folder");
  EXPECT_EQ(teachers_disk().opened_folder, "Documents");
}

TEST_F(AClass, GathersTheSamePupilsAgainAfterThePodiumOrInTheCountdown) {
  go_to_the_podium();
  use("Play again");
  use("Start");
  use("Cancel");
  wait(6s);
  EXPECT_TRUE(teacher->shows("2 pupils") && teacher->has("Start"));
}

TEST_F(AClass, IsNotLeftByOneClickOnTheWindowsCloseButton) {
  teacher->ask_to_close();
  wait(1s);
  ASSERT_TRUE(teacher->shows("A class is open."));
  teacher->click("Close");
  EXPECT_TRUE(teacher->app.is_closed());
}

TEST_F(AClass, GetsNoPupilFromABigScreenThatGoesBack) {
  SimulatedWindow& wall = open("Wall", {.address = hosted, .watch = 0});
  ASSERT_TRUE(comes_to_show(wall, "0 pupils"));
  wall.click("Back");
  wait(1s);
  EXPECT_TRUE(wall.is_at<screen::Home>() && teacher->shows("0 pupils"));
}

TEST_F(AClass, OffersAPupilNoWayOutOfTheArena) {
  arrive("Ann");
  SimulatedWindow& bo = arrive("Bo");
  use("Start");
  ASSERT_TRUE(reaches<screen::Table>(bo));
  bo.click("Resign");
  EXPECT_FALSE(bo.has("Leave the arena"));
  bo.click("Resign");
  ASSERT_TRUE(comes_to_show(bo, "The next match follows"));
  EXPECT_FALSE(bo.shows("Leave"));
  bo.press(Key::Escape);
  wait(1s);
  EXPECT_TRUE(bo.state().is_in_arena());
}

TEST_F(AClass, ShowsChatAndWhoIsCutOffOnlyInThePanel) {
  SimulatedWindow& ann = arrive("Ann");
  SimulatedWindow& bo = arrive("Bo");
  use("Start");
  ASSERT_TRUE(reaches<screen::Table>(ann));
  ann.click("Chat");
  ann.click("draft");
  ann.type("rude");
  ann.press(Key::Enter);
  kill(bo);
  wait(1s);
  EXPECT_FALSE(teacher->shows("rude"));
  use("Host's controls");
  EXPECT_TRUE(comes_to_show(*teacher, "Cut off Bo"));
  EXPECT_FALSE(teacher->shows("rude") || teacher->shows("127.0.0.1") ||
               teacher->shows("Fingerprint"));
  use("tab 4");
  ASSERT_TRUE(teacher->shows("Ann rude"));
  teacher->click_text("Mute");
  EXPECT_TRUE(comes_to_show(ann, "The host has muted you."));
}

}  // namespace
}  // namespace catfish::gui
