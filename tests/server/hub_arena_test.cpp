// The arena as its clients see it.

#include <map>
#include <ranges>

#include "tests/server/hosted_server.hpp"

namespace catfish::testing {
namespace {

constexpr const char* kEnterArena = "enter_arena { on: true }";

struct AHostedArena : HostedServer {
  AHostedArena() {
    control("start_arena { rules { move_limit: 20 } seconds: 300 turn_seconds: 1 }");
  }

  RawClient& entrant(const char* name) {
    RawClient& client = arrive(name, name[0]);
    EXPECT_EQ(client.send(kEnterArena), kAccepted);
    return client;
  }

  static bool is_seated(const RawClient& client) {
    for (const Message& message : std::views::reverse(client.received)) {
      if (message.has_match_view()) return true;
      if (message.has_left() || message.has_welcome()) break;
    }
    return false;
  }

  /// Everyone who is connected gets ready and lays their cards.
  void play_for(Duration length) {
    for (; length > 0s; length -= 250ms) {
      sim.wait(250ms);
      for (RawClient& one : people) {
        if (one.is_closed() || !is_seated(one)) continue;
        if (phase_for(one) == v1::PHASE_WAITING) one.get_ready();
        if (one.turn == one.view().your_seat()) one.play();
      }
    }
  }
};

TEST_F(AHostedArena, SeatsThoseWhoEnterInAMatchThatNobodyCanChange) {
  RawClient& ann = entrant("Ann");
  RawClient& bo = entrant("Bo");
  EXPECT_TRUE(ann.arena().you().is_in() && guest("Ann").in_arena());
  sim.wait(250ms);
  EXPECT_EQ(summary_for(ann).arena(), 1);
  EXPECT_EQ(summary_for(ann).turn_seconds(), 1);
  RawClient cy(sim, "Cy", "");
  EXPECT_EQ(cy.send("join_match { match_id: 1 }"), Code::CODE_MATCH_FULL);
  EXPECT_EQ(cy.send(kEnterArena), Code::CODE_NEEDS_FEATURE);
  for (const char* request : {"stand_up {}", "change_game {}", "free_seat { seat: SEAT_SECOND }"}) {
    EXPECT_EQ(ann.send(request), Code::CODE_WRONG_STATE) << request;
  }
  play_for(1s);
  EXPECT_EQ(ann.send("pause { on: true }"), Code::CODE_WRONG_STATE);
  play_for(2s);
  ASSERT_EQ(phase_for(ann), v1::PHASE_OVER);
  EXPECT_EQ(ann.get_ready(), Code::CODE_WRONG_STATE);
  EXPECT_EQ(ann.arena().you().points() + bo.arena().you().points(), 2);
  const v1::Seat seat = ann.view().your_seat();
  sim.wait(3s);
  EXPECT_EQ(ann.count(Message::kLeft), 0);
  sim.wait(2s);
  EXPECT_EQ(ann.count(Message::kLeft), 1);
  EXPECT_EQ(phase_for(ann), v1::PHASE_WAITING);
  EXPECT_NE(ann.view().your_seat(), seat);
  EXPECT_EQ(cy.count(Message::kArenaView), 0);
}

TEST_F(AHostedArena, TakesOutWhoeverIsNotReadyAndPairsTheOtherFirst) {
  RawClient& ann = entrant("Ann");
  const RawClient& bo = entrant("Bo");
  sim.wait(1s);
  ann.get_ready();
  sim.wait(9s);
  entrant("Cy");
  entrant("Di");
  sim.wait(1s);
  EXPECT_FALSE(bo.arena().you().is_in() || is_seated(bo));
  EXPECT_EQ(bo.arena().taken_out(), v1::TAKEN_OUT_NOT_READY);
  EXPECT_TRUE(is_seated(ann));
  EXPECT_EQ(ann.send("ready { match_id: 1 }"), Code::CODE_WRONG_STATE);
  EXPECT_EQ(ann.send("ready { match_id: 2 }"), kAccepted);
}

TEST_F(AHostedArena, LetsALeaverCostNobodyAnything) {
  RawClient& ann = entrant("Ann");
  RawClient& bo = entrant("Bo");
  sim.wait(250ms);
  bo.send("leave {}");
  EXPECT_FALSE(is_seated(ann) || bo.arena().you().is_in());
  bo.send(kEnterArena);
  play_for(2s);
  bo.hang_up();
  EXPECT_EQ(ann.send("keep_waiting {}"), Code::CODE_WRONG_STATE);
  entrant("Cy");
  play_for(21s);
  EXPECT_GE(history().matches_size(), 1);
  EXPECT_GT(summary_for(ann).match_id(), 2);
}

TEST_F(AHostedArena, TakesOutWhoeverLeavesEveryCardToTheClockOrIsKicked) {
  const RawClient& ann = entrant("Ann");
  RawClient idle(sim, "Bo", all_features());
  idle.send(kEnterArena);
  EXPECT_EQ(RawClient(sim, "Bo", all_features()).send(kEnterArena), Code::CODE_WRONG_STATE);
  sim.wait(250ms);
  idle.get_ready();
  play_for(20s);
  EXPECT_EQ(history().matches_size(), 1);
  EXPECT_TRUE(ann.arena().you().is_in() && !idle.arena().you().is_in());
  EXPECT_EQ(idle.arena().taken_out(), v1::TAKEN_OUT_IDLE);
  control("kick: " + id_of("Ann"));
  EXPECT_FALSE(guest("Ann").in_arena());
}

TEST_F(AHostedArena, KeepsAnEntrantAcrossAKillByTokenOrByPerson) {
  RawClient& ann = entrant("Ann");
  RawClient& bo = entrant("Bo");
  RawClient& cy = entrant("Cy");
  play_for(1s);
  kill_and_restart(sim);
  ASSERT_TRUE(ann.come_back(all_features()));
  cy.reconnect(all_features() + "name: 'Cy'");
  EXPECT_TRUE(cy.arena().you().is_in());
  sim.wait(45s);
  EXPECT_TRUE(history().matches(0).counted());
  EXPECT_EQ(summary_for(ann).match_id(), summary_for(cy).match_id());
  EXPECT_THAT((std::vector{summary_for(cy).first().name(), summary_for(cy).second().name()}),
              ::testing::UnorderedElementsAre("Ann", "Cy"));
  RawClient afresh(sim, "Bo", all_features());
  EXPECT_FALSE(afresh.arena().has_you());
  afresh.identify('B');
  EXPECT_TRUE(afresh.arena().you().is_in() && bo.is_closed());
}

TEST_F(AHostedArena, CountsAMatchThatIsResignedAtOnceAgainAndAgain) {
  RawClient& ann = entrant("Ann");
  RawClient& bo = entrant("Bo");
  for (std::uint32_t match = 1; match <= 3; ++match) {
    sim.wait(4500ms);
    for (RawClient* player : {&ann, &bo}) player->get_ready();
    bo.send("resign {}");
    EXPECT_EQ(ann.view().not_counted(), v1::NOT_COUNTED_UNSPECIFIED);
    EXPECT_EQ(ann.arena().you().points(), 2 * match);
  }
}

TEST_F(AHostedArena, LaysTheCardsOfSomeoneWhoNeverPlaysAfterASecond) {
  control("end_arena: true");
  control(std::string("start_arena { seconds: 300 ") + kCleverRules + " }");
  RawClient& idle = entrant("Bo");
  RawClient& ann = entrant("Ann");
  sim.wait(250ms);
  for (RawClient* player : {&idle, &ann}) player->get_ready();
  ASSERT_EQ(idle.view().your_seat(), v1::SEAT_FIRST);
  for (const Duration turn : {15s, 15s, 1s, 1s}) {
    sim.wait(turn - 250ms);
    ASSERT_EQ(ann.turn, v1::SEAT_FIRST);
    sim.wait(250ms);
    ASSERT_EQ(ann.play(), kAccepted);
  }
  EXPECT_TRUE(summary_for(ann).first().nudged());
  idle.play();
  ann.play();
  sim.wait(14s);
  EXPECT_EQ(ann.turn, v1::SEAT_FIRST);
}

TEST_F(AHostedArena, KeepsInWhoeverIsCutOffBeforeOrAfterTheDeal) {
  for (const bool is_dealt : {false, true}) {
    people.clear();
    RawClient& locked = entrant(is_dealt ? "Ann" : "Cy");
    entrant(is_dealt ? "Bo" : "Di");
    sim.wait(250ms);
    is_dealt ? locked.get_ready() : locked.send("ping {}");
    locked.connection->stalled = true;
    play_for(40s);
    EXPECT_TRUE(guest(is_dealt ? "Ann" : "Cy").in_arena()) << is_dealt;
  }
}

TEST_F(AHostedArena, DoesNotLetTheNextUserOfADevicePlayForTheLast) {
  RawClient& tablet = entrant("Ann");
  tablet.hang_up();
  tablet.reconnect(all_features() + "name: 'Mei'");
  tablet.identify('A');
  entrant("Bo");
  sim.wait(1s);
  EXPECT_FALSE(tablet.arena().has_you() || is_seated(tablet));
}

TEST_F(AHostedArena, SaysThatAMatchWhichOutlastsItGivesNoPoints) {
  RawClient& ann = entrant("Ann");
  RawClient& bo = entrant("Bo");
  play_for(1s);
  control("end_arena: true");
  bo.send("resign {}");
  EXPECT_TRUE(ann.view().too_late_for_arena());
  EXPECT_EQ(ann.arena().you().points(), 0);
}

TEST_F(AHostedArena, StandsStillInTheHostsPause) {
  RawClient& ann = entrant("Ann");
  entrant("Bo");
  sim.wait(1s);
  control("pause_all: true");
  EXPECT_TRUE(ann.arena().paused());
  sim.wait(1min);
  control("pause_all: false");
  EXPECT_EQ(ann.arena().left_ms(), 299'000);
  play_for(1s);
  EXPECT_EQ(summary_for(ann).match_id(), 1);
  EXPECT_GT(ann.moves, 0);
}

TEST_F(AHostedArena, KeepsThePointsOfARenamedEntrant) {
  const RawClient& rude = entrant("Rude");
  entrant("Bo");
  play_for(1s);
  rename("Rude", "Nice");
  play_for(11s);
  const v1::ArenaRow& row = rude.arena().you();
  EXPECT_EQ(row.name(), "Nice");
  EXPECT_EQ(row.wins() + row.losses() + row.draws(), 2);
}

TEST_F(AHostedArena, DoesNotLetTheNextUserOfADevicePlayForARenamedEntrant) {
  RawClient& tablet = entrant("Rude");
  rename("Rude", "Tom");
  tablet.reconnect(all_features() + "name: 'Tom'");
  tablet.identify('R');
  EXPECT_FALSE(tablet.arena().you().is_in());
}

TEST_F(AHostedArena, EndsOnTimeWithPointsThatEqualARecount) {
  control("end_arena: true");
  EXPECT_EQ(control("start_arena { rules { move_limit: 2 } seconds: 40 }"),
            Code::CODE_INVALID_ARGUMENT);
  control("start_arena { rules { move_limit: 20 } seconds: 40 }");
  for (const char* name : {"Ann", "Bo", "Cy", "Di", "Ed"}) entrant(name);
  play_for(12s);
  entrant("Flo");
  sim.store.kill_at_next_commit = true;
  play_for(2s);
  ASSERT_FALSE(sim.is_up());
  sim.start();
  auto one = people.begin();
  for (const char* name : {"Ann", "Bo", "Cy", "Di", "Ed", "Flo"}) {
    (one++)->reconnect(all_features() + "name: '" + name + "'");
  }
  play_for(25s);
  const RawClient& ann = people.front();
  EXPECT_FALSE(ann.arena().over());
  play_for(10s);
  ASSERT_TRUE(ann.arena().over());

  std::map<std::string, std::uint32_t> recount;
  const v1::History all = history();
  EXPECT_GE(all.matches_size(), 10);
  for (const v1::PastMatch& past : all.matches()) {
    if (past.arena() != 2 || !past.counted()) continue;
    const bool is_draw = past.winner() == v1::SEAT_UNSPECIFIED;
    recount[past.first_person()] += past.winner() == v1::SEAT_FIRST ? 2U : is_draw ? 1U : 0U;
    recount[past.second_person()] += past.winner() == v1::SEAT_SECOND ? 2U : is_draw ? 1U : 0U;
  }
  ASSERT_EQ(ann.arena().rows_size(), 6);
  for (const v1::ArenaRow& row : ann.arena().rows())
    EXPECT_EQ(row.points(), recount.at(row.person()));
  EXPECT_TRUE(std::ranges::none_of(people, is_seated));
  EXPECT_EQ(people.front().send(kEnterArena), Code::CODE_NO_ARENA);
  control("end_arena: true");
  EXPECT_EQ(ann.arena().number(), 0);
}

}  // namespace
}  // namespace catfish::testing
