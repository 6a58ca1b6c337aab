// A class from its gathering to its podium.

#include "tests/server/hosted_class.hpp"

namespace catfish::testing {
namespace {

using ::testing::ElementsAre;
using AClass = HostedClass;

TEST_F(AClass, ShowsEveryoneEachPhase) {
  const RawClient& ann = pupil("Ann");
  const RawClient old(sim, "Old", "features: 'arena'");
  EXPECT_EQ(class_for(ann).phase(), v1::CLASS_PHASE_GATHERING);
  EXPECT_EQ(class_for(ann).game().rules().move_limit(), 20);
  control("start_class: true");
  EXPECT_EQ(class_for(ann).phase(), v1::CLASS_PHASE_COUNTDOWN);
  EXPECT_EQ(class_for(ann).countdown_ms(), 5000);
  sim.wait(4s);
  EXPECT_EQ(control("start_class: true"), kAccepted);
  EXPECT_EQ(class_for(ann).countdown_ms(), 1000);
  sim.wait(1s);
  EXPECT_EQ(class_for(ann).phase(), v1::CLASS_PHASE_PLAYING);
  EXPECT_EQ(control("start_class: true"), Code::CODE_WRONG_STATE);
  EXPECT_EQ(control(kGatherClass), Code::CODE_WRONG_STATE);
  sim.wait(300s);
  EXPECT_EQ(class_for(ann).phase(), v1::CLASS_PHASE_FINISHED);
  control(kGatherClass);
  EXPECT_EQ(class_for(ann).phase(), v1::CLASS_PHASE_GATHERING);
  EXPECT_EQ(ann.arena().number(), 0);
  start();
  control("close_class: true");
  EXPECT_EQ(class_for(ann).phase(), v1::CLASS_PHASE_UNSPECIFIED);
  EXPECT_EQ(ann.arena().number(), 0);
  EXPECT_EQ(fetch().arena().number(), 2);
  EXPECT_EQ(pupil("Bo").count(Message::kClassView), 1);
  EXPECT_EQ(old.count(Message::kClassView), 0);
}

TEST_F(AClass, RefusesWhatDoesNotFitAndChangesNothing) {
  for (const char* command :
       {"gather_class { seconds: 9 }", "gather_class { rules { top_rank: 2 } seconds: 60 }",
        "start_class: false", "close_class: false", "next_class: false"}) {
    EXPECT_EQ(control(command), Code::CODE_INVALID_ARGUMENT) << command;
  }
  EXPECT_EQ(pupil("Ann").send("host_command { next_class: true }"), Code::CODE_NOT_HOST);
  EXPECT_EQ(class_for(pupil("Bo")).seconds(), 300);
  control("close_class: true");
  EXPECT_EQ(control("start_class: true"), Code::CODE_WRONG_STATE);
  control("start_arena { seconds: 60 }");
  EXPECT_EQ(control("close_class: true"), kAccepted);
  sim.wait(1s);
  EXPECT_EQ(screen.arena().number(), 1);
  EXPECT_EQ(screen.arena().entrants(), 0);
}

TEST_F(AClass, PlaysTenMinutesOfQuickUnlessToldOtherwise) {
  control("gather_class {}");
  EXPECT_EQ(class_for(screen).seconds(), 600);
  EXPECT_EQ(class_for(screen).game().rules().top_rank(), 6);
}

TEST_F(AClass, StopsItsCountdownWhenTheHostEndsItOrGathersAgain) {
  for (const char* command : {"end_arena: true", kGatherClass}) {
    control("start_class: true");
    EXPECT_EQ(control(command), kAccepted);
    sim.wait(6s);
    EXPECT_EQ(class_for(screen).phase(), v1::CLASS_PHASE_GATHERING) << command;
  }
}

TEST_F(AClass, ListsEachPupilOnceAndOnlyToScreensAndTheHost) {
  RawClient& ann = pupil("Ann");
  RawClient& bo = pupil("Bo", "coat: COAT_CALICO");
  pupil("Robot", "role: ROLE_BOT");
  pupil("Cat", "role: ROLE_CAT");
  pupil("Query", "role: ROLE_COMMAND");
  const RawClient& host = pupil("Host", host_fields());
  const RawClient old(sim, "Old", "");
  pupil("Bo", "coat: COAT_CALICO");
  // A reload, whose first connection the server still takes to be open.
  ann.reconnect(all_features() + "name: 'Ann'");
  ann.identify('A');
  EXPECT_THAT(chips(), ElementsAre("Ann", "Bo", "Robot", "Old"));
  EXPECT_EQ(class_for(host).pupil_count(), 4);
  EXPECT_EQ(class_for(bo).pupils_size(), 0);
  EXPECT_EQ(class_for(screen).pupils(1).coat(), v1::COAT_CALICO);
  EXPECT_NE(class_for(screen).pupils(3).coat(), v1::COAT_UNSPECIFIED);
  EXPECT_EQ(class_for(screen).pupils(3).coat(), guest("Old").coat());
}

TEST_F(AClass, FollowsRenamesKicksAndCatsAndNeverShowsTheOldNameAgain) {
  RawClient& ann = pupil("Ann");
  pupil("Rude");
  pupil("Rude");
  pupil("Cy");
  rename("Rude", "Nice");
  control("kick: " + id_of("Cy"));
  EXPECT_THAT(names_in(class_for(screen).pupils()), ElementsAre("Ann", "Nice"));
  const RawClient third_tab(sim, "Rude", all_features());
  ann.send("pick_cat { coat: COAT_GREY }");
  EXPECT_THAT(chips(), ElementsAre("Ann", "Nice"));
  EXPECT_EQ(class_for(screen).pupils(0).coat(), v1::COAT_GREY);
  ann.hang_up();
  EXPECT_THAT(chips(), ElementsAre("Nice"));
}

TEST_F(AClass, EntersOnlyPeopleWhoKnowOfClassesAndLetsOthersEnterThemselves) {
  const RawClient& ann = pupil("Ann");
  RawClient& bot = pupil("Robot", "role: ROLE_BOT");
  RawClient& host = pupil("Host", host_fields());
  pupil("Cat", "role: ROLE_CAT");
  pupil("Query", "role: ROLE_COMMAND");
  RawClient old(sim, "Old", "features: ['arena', 'identify']");
  old.identify('O');
  const RawClient unknown(sim, "Unknown", all_features());
  const v1::Coat coat = guest("Ann").coat();
  start();
  EXPECT_THAT(names_in(screen.arena().rows()), ElementsAre("Ann"));
  EXPECT_EQ(ann.arena().you().coat(), coat);
  for (const Message& message : ann.received) {
    EXPECT_TRUE(!message.has_arena_view() || message.arena_view().you().is_in());
  }
  for (RawClient* one : {&bot, &host, &old}) {
    EXPECT_EQ(one->send("enter_arena { on: true }"), kAccepted);
  }
  sim.wait(500ms);
  EXPECT_EQ(summary_for(host).arena(), 1);
}

TEST_F(AClass, EntersLatecomersThoseWhoWereCutOffAndThoseWhoLeaveAnotherMatch) {
  RawClient& busy = pupil("Busy");
  busy.send("create_match {}");
  RawClient& away = pupil("Away");
  away.hang_up();
  start();
  EXPECT_EQ(screen.arena().entrants(), 0);
  busy.send("leave {}");
  away.reconnect(all_features() + "name: 'Away'");
  away.identify('A');
  const RawClient& late = pupil("Late");
  sim.wait(750ms);
  EXPECT_TRUE(busy.arena().you().is_in() && away.arena().you().is_in() &&
              late.arena().you().is_in());
}

TEST_F(AClass, GivesNoRowToABigScreenThatComesLate) {
  start();
  for (const Duration delay : {250ms, 2000ms}) {
    RawClient& late = pupil("Screen " + std::to_string(delay.count()));
    sim.wait(delay);
    EXPECT_EQ(late.arena().has_you(), delay > 1s);
    late.send("follow_board { on: true }");
    sim.wait(2s);
    EXPECT_EQ(screen.arena().entrants(), 0);
  }
}

TEST_F(AClass, EntersNobodyAgainWhoLeftOrWasTakenOutAndKeepsTheIdleOnesRow) {
  RawClient& ann = pupil("Ann");
  RawClient& idle = pupil("Idle");
  start();
  ann.get_ready();
  sim.wait(11s);
  ann.send("enter_arena { on: false }");
  kill_and_restart(sim);
  for (const auto& [one, name] : {std::pair(&ann, "Ann"), {&idle, "Idle"}}) {
    one->reconnect(all_features() + "name: '" + name + "'");
    one->identify(name[0]);
  }
  sim.wait(2s);
  EXPECT_FALSE(guest("Ann").in_arena() || guest("Idle").in_arena());
  EXPECT_TRUE(guest("Idle").is_idle() && !guest("Ann").is_idle());
  EXPECT_THAT(names_in(ann.arena().rows()), ElementsAre("Idle"));
  idle.send("enter_arena { on: true }");
  EXPECT_FALSE(guest("Idle").is_idle());
}

TEST_F(AClass, TellsTheHostWhoseCardsTheClockLays) {
  RawClient& ann = pupil("Ann");
  RawClient& idle = pupil("Idle");
  start();
  for (RawClient* player : {&ann, &idle}) player->get_ready();
  for (int second = 0; second < 3; ++second) {
    if (ann.turn == ann.view().your_seat()) ann.play();
    sim.wait(1s);
  }
  EXPECT_TRUE(guest("Idle").is_idle() && !guest("Ann").is_idle());
}

TEST_F(AClass, LetsOneTabPlayAndTheOtherWhenThatIsClosed) {
  const RawClient& first = pupil("Ann");
  RawClient& second = pupil("Ann");
  start();
  EXPECT_TRUE(second.arena().you().is_in() && !first.arena().you().is_in());
  second.hang_up();
  sim.wait(500ms);
  EXPECT_TRUE(first.arena().you().is_in());
  EXPECT_EQ(first.arena().entrants(), 1);
}

TEST_F(AClass, StartsWithItsWholeTimeAfterAKillInTheCountdown) {
  RawClient& ann = pupil("Ann");
  control("start_class: true");
  sim.kill();
  sim.skip(1min);
  sim.start();
  ann.reconnect(all_features() + "name: 'Ann'");
  ann.identify('A');
  sim.wait(1s);
  EXPECT_EQ(class_for(ann).phase(), v1::CLASS_PHASE_PLAYING);
  EXPECT_TRUE(ann.arena().you().is_in());
  EXPECT_GT(ann.arena().left_ms(), 298'000);
}

TEST_F(AClass, ShowsAScreenThreeHundredOfTheLongestNamesAndFetchesThemAll) {
  const std::string fish = repeated("🐟", 20);
  control("pause_all: true");
  add_pupils(301, fish);
  EXPECT_EQ(chips().size(), 300);
  EXPECT_EQ(class_for(screen).pupil_count(), 301);
  control("start_arena { seconds: 60 }");
  sim.wait(250ms);
  control("end_arena: true");
  EXPECT_EQ(screen.arena().rows_size(), 300);
  EXPECT_EQ(people.back().arena().rows_size(), 50);
  const std::string old_host = std::string("features: 'arena' host_key: '") + kHostKey + "'";
  EXPECT_EQ(RawClient(sim, "old host", old_host).arena().rows_size(), 50);
  EXPECT_TRUE(fetch().more() && fetch().rows_size() == 200);
  const v1::ArenaResults rest = fetch("offset: 200");
  EXPECT_TRUE(!rest.more() && rest.rows_size() == 101);
  EXPECT_EQ(rest.rows(99).name(), screen.arena().rows(299).name());
  EXPECT_EQ(fetch("offset: 4294967295").rows_size(), 0);
}

TEST_F(AClass, ListsRecentChatForTheHostUnderTheSpeakersPresentName) {
  NewPair pair(sim);
  for (int line = 0; line < 32; ++line) {
    pair.ann.send("say { text: '" + std::to_string(line) + "' }");
    sim.wait(2s);
  }
  pair.bo.send("say { reaction: REACTION_HELLO }");
  rename("Ann", "Anna");
  const v1::GuestList list = who();
  ASSERT_EQ(list.chat_size(), 30);
  EXPECT_EQ(list.chat(0).text(), "2");
  EXPECT_EQ(list.chat(29).name(), "Anna");
  EXPECT_EQ(list.chat(29).guest_id(), guest("Anna").id());
  EXPECT_EQ(who(1).chat_size(), 0);
}

}  // namespace
}  // namespace catfish::testing
