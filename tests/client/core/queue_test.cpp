#include <gmock/gmock.h>

#include "client/core/match/bot.hpp"
#include "server/base/limits.hpp"
#include "tests/client/core/two_players.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using namespace client;

void join_the_queue(SimulatedClient& person, MatchId id) {
  person.command(request::watch(id));
  person.command(request::with(&v1::JoinQueue::set_on, true));
}

/// Ann has just beaten Bo in a shuffled deal, and Cy is next.
struct ASeatChange : ::testing::Test, TwoPlayers {
  ASeatChange() : TwoPlayers(GameChoice{}) {
    deal();
    join_the_queue(cy, ann.match().summary.id);
    bo.command(v1::Resign{});
  }

  /// Bo hears nothing of the change of seats, or of the next deal.
  void go_on_unheard_by_bo() {
    bo.command(command::Ready{});
    bo.connection->stalled = true;
    ann.command(command::Ready{});
    cy.command(command::Ready{});
    ASSERT_EQ(ann.match().summary.phase, Phase::Playing);
  }

  void expect_that_nobody_doubts_the_next_deal() {
    sim.wait(5s);
    cy.command(v1::Resign{});
    EXPECT_EQ(ann.match().ending.value().verdict, fair::Verdict::Verified);
    EXPECT_EQ(cy.match().ending.value().verdict, fair::Verdict::Verified);
    EXPECT_EQ(bo.match().summary.id, ann.match().summary.id);
    EXPECT_FALSE(is_warning(bo.match().ending.value().verdict));
    for (const SimulatedClient* person : {&ann, &bo, &cy}) {
      EXPECT_THAT(errors_in(person->events), ::testing::IsEmpty());
    }
  }

  SimulatedClient cy{sim, {"Cy"}};
};

TEST_F(ASeatChange, RaisesNoDoubtInALoserWhoseLinkWasDown) {
  go_on_unheard_by_bo();
  bo.session->disconnected({}, sim.now());
  expect_that_nobody_doubts_the_next_deal();
}

TEST_F(ASeatChange, RaisesNoDoubtInALoserWhoStartsAgainWithTheOldSecret) {
  go_on_unheard_by_bo();
  bo.restart();
  expect_that_nobody_doubts_the_next_deal();
}

TEST_F(ASeatChange, RaisesNoDoubtInAWinnerWhoStartsAgainWithTheOldSecret) {
  ann.command(command::Ready{});
  ann.connection->stalled = true;
  bo.command(command::Ready{});
  ann.restart();
  sim.settle();
  ann.command(command::Ready{});
  cy.command(command::Ready{});
  expect_that_nobody_doubts_the_next_deal();
}

TEST_F(ASeatChange, RaisesNoDoubtInSomeoneWhoseReadyWasLostAndWhoGetsTheOtherSeat) {
  ann.command(command::Ready{});
  bo.command(command::Ready{});
  const Seat first_seat = cy.match().view.seat.value();
  sim.detach(cy);
  cy.connection->client_hung_up = true;
  cy.command(command::Ready{});
  ann.command(command::Ready{});
  sim.wait(server::limits::kTimeToTakeUpASeat + 1s);
  ann.command(v1::Leave{});
  sim.attach(cy);
  sim.wait(5s);
  ASSERT_EQ(cy.match().view.seat, other(first_seat));

  cy.command(command::Ready{});
  bo.command(command::Ready{});
  bo.command(v1::Resign{});
  EXPECT_THAT(errors_in(cy.events), ::testing::IsEmpty());
  EXPECT_EQ(cy.match().ending.value().verdict, fair::Verdict::Verified);
}

TEST_F(ASeatChange, MakesWayForAFairRematchIfTheQueueEmpties) {
  ann.command(command::Ready{});
  cy.command(v1::JoinQueue{});
  bo.command(command::Ready{});
  bo.command(v1::Resign{});
  EXPECT_EQ(ann.match().ending.value().verdict, fair::Verdict::Verified);
  EXPECT_EQ(bo.match().ending.value().verdict, fair::Verdict::Verified);
  EXPECT_EQ(only<event::Ended>(ann.events).size(), 2);
}

TEST(ABotThatLosesItsSeat, WaitsInTheQueueAndCountsOnlyItsOwnMatches) {
  SimulatedServer sim;
  SimulatedClient ann(sim, {"Ann"});
  // The first seat loses at the first card, so the bot must make room after three wins.
  ann.command(request::create({.preset = Deal{{{1}}, {{2}, {3}}}}));
  SimulatedClient cy(sim, {"Cy"});
  SimulatedClient bot(sim, {"bot"}, std::make_unique<Bot>(BotPlan{.match_id = 1, .matches = 4}));
  join_the_queue(cy, 1);
  for (int round = 0; round < 40 && !bot.agent->finished(); ++round) {
    for (SimulatedClient* person : {&ann, &cy}) {
      person->command(command::Ready{});
      person->command(command::Play{});
    }
  }
  EXPECT_TRUE(bot.agent->finished());
  const std::vector<event::Ended> ends = only<event::Ended>(bot.events);
  const auto was_its_own = [](const event::Ended& end) { return end.match.view.seat.has_value(); };
  EXPECT_EQ(std::ranges::count_if(ends, was_its_own), 4);
  EXPECT_GT(ends.size(), 4);
  EXPECT_THAT(errors_in(bot.events), ::testing::IsEmpty());
}

}  // namespace
}  // namespace catfish::testing
