#include <gmock/gmock.h>

#include "tests/client/core/two_players.hpp"
#include "tests/support/simulated_client.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using namespace client;
using ::testing::IsEmpty;

TEST(ASession, PlaysAShuffledMatchAndItsRematchAndVerifiesBoth) {
  TwoPlayers table({.rules = {.top_rank = 4}});
  SimulatedClient spectator(table.sim, {"Cy"});
  spectator.command(request::watch(1));
  for (int game = 0; game < 2; ++game) {
    table.deal();
    table.play(kMaxMoves);
    EXPECT_EQ(table.ann.match().ending->verdict, fair::Verdict::Verified);
    EXPECT_EQ(table.bo.match().ending->verdict, fair::Verdict::Verified);
    EXPECT_EQ(spectator.match().ending->verdict, fair::Verdict::Consistent);
    EXPECT_EQ(spectator.match().ending->record, table.ann.match().ending->record);
  }
  EXPECT_EQ(only<event::Dealt>(spectator.events).size(), 2);
  EXPECT_EQ(only<event::Ended>(table.ann.events).size(), 2);
  EXPECT_THAT(errors_in(table.ann.events), IsEmpty());
}

TEST(ASession, SaysWhoWouldHaveWonAfterAResignation) {
  TwoPlayers table;
  table.deal();
  table.bo.command(v1::Resign{});
  const Ending& ending = *table.bo.match().ending;
  EXPECT_EQ(ending.record.outcome, (Outcome{Seat::First, EndReason::Resigned}));
  EXPECT_EQ(ending.if_played_out, (Outcome{Seat::Second, EndReason::OutOfCards}));
  EXPECT_EQ(ending.verdict, fair::Verdict::Preset);
}

TEST(ASession, StaysUnderTheServersRateLimit) {
  TwoPlayers table;
  const std::shared_ptr<SimulatedConnection> connection = table.ann.connection;
  for (int press = 0; press < 1000; ++press) table.ann.command(request::follow_lobby());
  table.sim.wait(10s);
  EXPECT_FALSE(connection->server_hung_up);
}

TEST(ASession, NamesTheRequestThatWasRefused) {
  TwoPlayers table({}, "tuna");
  SimulatedClient cy(table.sim, {"Cy"});
  cy.command(request::watch(1, "cod"));
  const event::ErrorReported refused = only<event::ErrorReported>(cy.events).at(0);
  EXPECT_EQ(std::get<v1::WatchMatch>(refused.request.value()).password(), "cod");
  EXPECT_FALSE(cy.session->is_pending<v1::WatchMatch>());
}

TEST(ASession, ThatLeavesJustAsTheCardsAreDealtAccusesNobody) {
  TwoPlayers table;
  table.ann.command(command::Ready{});
  table.ann.connection->stalled = true;
  table.ann.command(v1::Leave{});
  table.bo.command(command::Ready{});
  table.ann.connection->stalled = false;
  table.sim.settle();
  const Ending ending = only<event::Ended>(table.ann.events).at(0).ending;
  EXPECT_EQ(ending.record.outcome, (Outcome{Seat::Second, EndReason::Resigned}));
  EXPECT_EQ(ending.verdict, fair::Verdict::Preset);
}

TEST(ASession, ThatLeavesJustAsADealIsOfferedAccusesNobody) {
  TwoPlayers table({.rules = {.top_rank = 4}});
  table.ann.command(command::Ready{});
  table.ann.connection->stalled = true;
  table.bo.command(command::Ready{});
  table.ann.command(v1::Leave{});
  table.ann.connection->stalled = false;
  table.sim.settle();
  EXPECT_FALSE(table.ann.state().match);
  EXPECT_THAT(errors_in(table.ann.events), IsEmpty());
}

TEST(ASession, DoesNotCarryAReadyPastALeaveIntoTheNextMatch) {
  TwoPlayers table;
  table.ann.session->command(v1::Leave{}, table.sim.now());
  table.ann.session->command(request::create({}), table.sim.now());
  table.ann.command(command::Ready{});
  EXPECT_EQ(table.ann.match().summary.id, 2);
  EXPECT_FALSE(table.ann.match().summary.players.first->ready);
}

TEST(ASession, DoesNotCarryAReadyPastStandingUpAndSittingDown) {
  TwoPlayers table({.rules = {.top_rank = 4}});
  table.bo.command(command::Ready{});
  table.ann.session->command(v1::StandUp{}, table.sim.now());
  table.ann.session->command(v1::SitDown{}, table.sim.now());
  table.ann.command(command::Ready{});
  EXPECT_FALSE(table.ann.match().summary.players.first->ready);
  table.deal();
  EXPECT_EQ(table.ann.match().summary.phase, Phase::Playing);
  EXPECT_THAT(errors_in(table.ann.events), IsEmpty());
}

TEST(ASession, ThatLeavesBeforeItIsSeatedCanEnterAgain) {
  SimulatedServer sim;
  SimulatedClient ann(sim, {"Ann"});
  ann.session->command(request::join(), sim.now());
  ann.command(v1::Leave{});
  ann.command(request::join());
  EXPECT_EQ(ann.match().summary.id, 2);
}

TEST(ASession, ThatStandsUpOrLosesItsLinkWhileLeavingADealAccusesNobody) {
  for (const bool stands_up : {true, false}) {
    TwoPlayers table({.rules = {.top_rank = 4}});
    table.ann.command(command::Ready{});
    table.ann.connection->stalled = true;
    table.ann.command(stands_up ? Command(v1::StandUp{}) : v1::Leave{});
    table.bo.command(command::Ready{});
    table.ann.connection->stalled = false;
    table.ann.carry_down();
    if (!stands_up) {
      table.sim.carry_up(*table.ann.connection);
      table.ann.session->disconnected({}, table.sim.now());
    }
    table.sim.wait(1s);
    EXPECT_FALSE(table.ann.session->credentials());
    EXPECT_THAT(errors_in(table.ann.events), IsEmpty()) << stands_up;
  }
}

TEST(PlayAnyone, EndsInAVerifiedDealAfterTheServerHasMovedUs) {
  SimulatedServer sim;
  SimulatedClient idle(sim, {"idle"});
  SimulatedClient ann(sim, {"Ann"});
  SimulatedClient bo(sim, {"Bo"});
  idle.command(request::join());
  ann.command(command::JoinAndReady{request::join()});
  bo.command(command::JoinAndReady{request::join()});
  sim.wait(31s);
  EXPECT_EQ(names_in(ann.match().summary), (BySeat<std::string>{"Bo", "Ann"}));
  bo.command(v1::Resign{});
  EXPECT_EQ(ann.match().ending.value().verdict, fair::Verdict::Verified);
  EXPECT_THAT(only<event::Left>(ann.events), IsEmpty());
  EXPECT_THAT(errors_in(ann.events), IsEmpty());
}

}  // namespace
}  // namespace catfish::testing
