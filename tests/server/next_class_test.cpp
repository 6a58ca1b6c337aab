#include "tests/server/hosted_class.hpp"

namespace catfish::testing {
namespace {

using ::testing::UnorderedElementsAre;

/// Ann has beaten Bo in the class's arena, which still runs.
struct TheNextClass : HostedClass {
  TheNextClass() {
    start();
    beat(ann, bo);
  }

  v1::History history_of_this_class(const std::string& fields = "") {
    return ask("list_history { this_class: true " + fields + " }").history();
  }

  RawClient& ann = pupil("Ann");
  RawClient& bo = pupil("Bo");
};

TEST_F(TheNextClass, SendsAwayOnlyThePupilsInOneCommitAndLosesNoArena) {
  const RawClient& bot = pupil("Robot", "role: ROLE_BOT");
  RawClient& host = pupil("Host", host_fields());
  const RawClient old(sim, "Old", "");
  pupil("Gone").hang_up();
  const int before = sim.store.commits;
  sim.tap = [&](const SimulatedConnection&, std::string_view) {
    EXPECT_EQ(sim.store.commits, before + 1);
  };
  EXPECT_EQ(host.send("host_command { next_class: true }"), kAccepted);
  sim.tap = {};
  for (const RawClient* one : {&ann, &bo}) {
    EXPECT_TRUE(one->is_closed());
    EXPECT_EQ(one->received.back().refusal().code(), Code::CODE_CLASS_OVER);
  }
  EXPECT_FALSE(bot.is_closed() || old.is_closed());
  EXPECT_EQ(control("next_class: true"), kAccepted);
  EXPECT_THAT(names_in(who().guests()), UnorderedElementsAre("screen", "Robot", "Host", "Old"));
  EXPECT_THAT(chips(), UnorderedElementsAre("Robot", "Old"));
  EXPECT_EQ(class_for(screen).phase(), v1::CLASS_PHASE_GATHERING);
  EXPECT_EQ(screen.arena().number(), 0);
  EXPECT_EQ(fetch().rows(0).points(), 2);
  EXPECT_EQ(ask("list_arenas {}").arena_list().arenas_size(), 1);
}

TEST_F(TheNextClass, LikeTheEndOfTheLessonShowsAProgramTheFinalStandingsFirst) {
  for (const char* command : {"next_class: true", "close_class: true"}) {
    const RawClient old(sim, "Old", "features: 'arena'");
    control(command);
    EXPECT_TRUE(old.received.at(old.received.size() - 2).arena_view().over()) << command;
    EXPECT_EQ(old.arena().number(), 0);
    control("start_arena { seconds: 60 }");
  }
}

TEST_F(TheNextClass, RefusesTheTokenOfAnEarlierPupilOnlyAlsoAfterAKill) {
  RawClient& bot = pupil("Robot", "role: ROLE_BOT");
  control("next_class: true");
  RawClient& cy = pupil("Cy");
  control("lock_door: true");
  kill_and_restart(sim);
  EXPECT_EQ(ann.reconnect(all_features()), Code::CODE_CLASS_OVER);
  EXPECT_EQ(ann.reconnect(host_fields()), kAccepted);
  EXPECT_EQ(bo.reconnect(""), Code::CODE_DOOR_LOCKED);
  EXPECT_EQ(bo.reconnect(all_features() + "role: ROLE_BOT"), Code::CODE_DOOR_LOCKED);
  EXPECT_EQ(bot.reconnect(all_features() + "role: ROLE_BOT"), kAccepted);
  EXPECT_EQ(cy.reconnect(all_features()), kAccepted);
  EXPECT_EQ(screen.reconnect(all_features()), kAccepted);
}

TEST_F(TheNextClass, TakesAProgramThatWasAwayAsANewcomer) {
  control("next_class: true");
  control("password: 'tuna'");
  EXPECT_EQ(bo.reconnect(""), Code::CODE_WRONG_PASSWORD);
  EXPECT_EQ(bo.reconnect("password: 'tuna'"), kAccepted);
  EXPECT_FALSE(bo.welcome().resumed());
  control("lock_door: true");
  EXPECT_EQ(bo.reconnect(""), kAccepted);
}

TEST_F(TheNextClass, RemovesTheControlsOfTheLastButBansAndThePassword) {
  const RawClient& bot = pupil("Robot", "role: ROLE_BOT");
  pupil("Vandal");
  ann.send("say { text: 'rude' }");
  rename("Ann", "Anna");
  rename("Robot", "Droid");
  for (const std::string& command : std::vector<std::string>{
           "mute: " + id_of("Bo"), "ban: " + id_of("Vandal"), "announce: 'Eyes here'",
           "pause_all: true", "lock_door: true", "password: 'tuna'", "next_class: true"}) {
    EXPECT_EQ(control(command), kAccepted) << command;
  }
  EXPECT_EQ(bot.status().your_name(), "");
  EXPECT_EQ(who().chat_size(), 0);
  kill_and_restart(sim);
  EXPECT_EQ(pupil("Ann", "password: 'tuna'").status().your_name(), "");
  const v1::ServerStatus status = pupil("Bo", "password: 'tuna'").status();
  EXPECT_FALSE(status.you_are_muted() || status.paused() || status.door_locked());
  EXPECT_TRUE(status.has_password() && status.announcement().empty());
  EXPECT_EQ(refusal_for(pupil("Vandal", "password: 'tuna'")), Code::CODE_BANNED);
  start();
  EXPECT_EQ(phase_for(*std::next(people.rbegin())), v1::PHASE_WAITING);
  EXPECT_FALSE(std::next(people.rbegin())->arena().paused());
}

TEST_F(TheNextClass, ClosesEveryMatchAndLetsNobodyBackIntoAFinishedOne) {
  const Pair running(sim);
  Pair waiting(sim, "", Pair::Start::Waiting);
  Pair archived(sim);
  archived.finish();
  archived.ann.hang_up();
  archived.bo.hang_up();
  waiting.bo.hang_up();
  control("next_class: true");
  EXPECT_EQ(running.ann.view().result().reason(), v1::END_REASON_CALLED_OFF);
  EXPECT_TRUE(waiting.ann.last(Message::kLeft).left().closed_by_host());
  kill_and_restart(sim);
  EXPECT_EQ(lobby_of(sim).matches_size(), 0);
  EXPECT_FALSE(archived.ann.come_back());
  EXPECT_FALSE(waiting.bo.come_back());
}

TEST_F(TheNextClass, HasItsOwnHistoryAndStandingsWhileTheWholeCanBeExported) {
  control("next_class: true");
  EXPECT_EQ(history_of_this_class().matches_size(), 0);
  EXPECT_EQ(ask("list_standings {}").standings().standings_size(), 0);
  Pair pair(sim);
  for (int match = 0; match < 50; ++match) {
    pair.ann.send("resign {}");
    pair.get_ready();
    sim.wait(250ms);
  }
  for (const char* order : {"by_finish: true", ""}) {
    EXPECT_EQ(history_of_this_class(order).matches_size(), 50);
    EXPECT_FALSE(history_of_this_class(order).more());
  }
  EXPECT_TRUE(history().more());
}

}  // namespace
}  // namespace catfish::testing
