#include <gmock/gmock.h>

#include "client/core/bot.hpp"
#include "client/core/projector.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/simulated_client.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using namespace client;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// Two real clients in a match on the real server.
struct Table {
  explicit Table(const command::Create& terms = {.preset = textbook_deal()}) {
    ann.command(terms);
    bo.command(command::Join{ann.match().summary.id, terms.password});
  }
  void deal() {
    ann.command(command::Ready{});
    bo.command(command::Ready{});
  }
  void play(std::uint32_t moves) {
    for (; moves > 0 && !ann.match().ending; --moves) {
      const std::uint32_t before = ann.match().view.moves;
      (ann.match().is_my_turn() ? ann : bo).command(command::Play{});
      ASSERT_EQ(ann.match().view.moves, before + 1);
    }
  }

  SimulatedServer sim;
  SimulatedClient ann{sim, {"Ann"}};
  SimulatedClient bo{sim, {"Bo"}};
};

TEST(ASession, PlaysAShuffledMatchAndItsRematchAndVerifiesBoth) {
  Table table({.rules = {.top_rank = 4}});
  SimulatedClient spectator(table.sim, {"Cy"});
  spectator.command(command::Watch{1});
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
  Table table;
  table.deal();
  table.bo.command(command::Resign{});
  const Ending& ending = *table.bo.match().ending;
  EXPECT_EQ(ending.record.outcome, (Outcome{Seat::First, EndReason::Resigned}));
  EXPECT_EQ(ending.if_played_out, (Outcome{Seat::Second, EndReason::OutOfCards}));
  EXPECT_EQ(ending.verdict, fair::Verdict::Preset);
}

TEST(ASession, SendsEachMoveOnceHoweverOftenItIsAsked) {
  Table table;
  table.deal();
  for (int press = 0; press < 500; ++press) {
    table.ann.session->command(command::Play{}, table.sim.now());
    table.bo.session->command(command::Play{}, table.sim.now());
  }
  table.sim.settle();
  EXPECT_EQ(table.ann.match().view.moves, 1);
  EXPECT_EQ(table.ann.state().status, Status::Online);
}

TEST(ASession, StaysUnderTheServersRateLimit) {
  Table table;
  const std::shared_ptr<SimulatedConnection> connection = table.ann.connection;
  for (int press = 0; press < 1000; ++press) table.ann.command(command::FollowLobby{});
  table.sim.wait(10s);
  EXPECT_FALSE(connection->server_hung_up);
}

TEST(ASession, KeepsItsWishToBeReadyWhileOpponentsComeAndGo) {
  Table table({.ready = true});
  table.bo.command(command::Leave{});
  table.bo.command(command::Join{.ready = true});
  EXPECT_EQ(table.ann.match().summary.phase, Phase::Playing);
}

TEST(ASession, NamesTheRequestThatWasRefused) {
  Table table({.password = "tuna"});
  SimulatedClient cy(table.sim, {"Cy"});
  cy.command(command::Watch{1, "cod"});
  const event::ErrorReported refused = only<event::ErrorReported>(cy.events).at(0);
  EXPECT_EQ(std::get<command::Watch>(refused.request.value()).password, "cod");
  EXPECT_FALSE(cy.session->is_pending<command::Watch>());
}

TEST(ASession, ThatLeavesJustAsTheCardsAreDealtAccusesNobody) {
  Table table;
  table.ann.command(command::Ready{});
  table.ann.connection->stalled = true;
  table.ann.command(command::Leave{});
  table.bo.command(command::Ready{});
  table.ann.connection->stalled = false;
  table.sim.settle();
  const Ending ending = only<event::Ended>(table.ann.events).at(0).ending;
  EXPECT_EQ(ending.record.outcome, (Outcome{Seat::Second, EndReason::Resigned}));
  EXPECT_EQ(ending.verdict, fair::Verdict::Preset);
}

TEST(ASession, ThatLeavesJustAsADealIsOfferedAccusesNobody) {
  Table table({.rules = {.top_rank = 4}});
  table.ann.command(command::Ready{});
  table.ann.connection->stalled = true;
  table.bo.command(command::Ready{});
  table.ann.command(command::Leave{});
  table.ann.connection->stalled = false;
  table.sim.settle();
  EXPECT_FALSE(table.ann.state().match);
  EXPECT_THAT(errors_in(table.ann.events), IsEmpty());
}

TEST(ASession, DoesNotCarryAReadyPastALeaveIntoTheNextMatch) {
  Table table;
  table.ann.session->command(command::Leave{}, table.sim.now());
  table.ann.session->command(command::Create{}, table.sim.now());
  table.ann.command(command::Ready{});
  EXPECT_EQ(table.ann.match().summary.id, 2);
  EXPECT_FALSE(table.ann.match().summary.players.first->ready);
}

TEST(ASession, DoesNotCarryAReadyPastStandingUpAndSittingDown) {
  Table table({.rules = {.top_rank = 4}});
  table.bo.command(command::Ready{});
  table.ann.session->command(command::StandUp{}, table.sim.now());
  table.ann.session->command(command::SitDown{}, table.sim.now());
  table.ann.command(command::Ready{});
  EXPECT_FALSE(table.ann.match().summary.players.first->ready);
  table.deal();
  EXPECT_EQ(table.ann.match().summary.phase, Phase::Playing);
  EXPECT_THAT(errors_in(table.ann.events), IsEmpty());
}

TEST(ASession, ThatLeavesBeforeItIsSeatedCanEnterAgain) {
  SimulatedServer sim;
  SimulatedClient ann(sim, {"Ann"});
  ann.session->command(command::Join{}, sim.now());
  ann.command(command::Leave{});
  ann.command(command::Join{});
  EXPECT_EQ(ann.match().summary.id, 2);
}

TEST(ASession, ThatStandsUpOrLosesItsLinkWhileLeavingADealAccusesNobody) {
  for (const bool stands_up : {true, false}) {
    Table table({.rules = {.top_rank = 4}});
    table.ann.command(command::Ready{});
    table.ann.connection->stalled = true;
    table.ann.command(stands_up ? Command(command::StandUp{}) : command::Leave{});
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

TEST(AStalledLink, IsNoticedAtBothEndsAndPlayResumes) {
  Table table;
  table.deal();
  table.play(4);
  table.ann.connection->stalled = true;
  table.ann.command(command::Play{});
  table.sim.wait(10s);
  EXPECT_EQ(table.ann.state().error, Error{ErrorCode::Silence});
  EXPECT_TRUE(table.bo.match().summary.players.first->held_until);
  table.sim.wait(1s);
  EXPECT_EQ(table.ann.state().status, Status::Online);
  table.play(kMaxMoves);
  EXPECT_EQ(table.ann.match().view.moves, 49);
}

TEST(ARestartedServer, IsWaitedForWithBackOffAndEveryoneCarriesOn) {
  Table table;
  table.deal();
  table.play(9);
  SimulatedClient spectator(table.sim, {"Cy"});
  spectator.command(command::Watch{});
  table.sim.stop();
  table.sim.wait(1min);
  EXPECT_EQ(table.ann.state().status, Status::Reconnecting);
  EXPECT_EQ(table.ann.state().error, Error{ErrorCode::ServerStopped});
  EXPECT_GT(table.ann.session->deadline() - table.sim.now(), 0s);
  table.sim.start();
  table.sim.wait(3s);
  table.play(kMaxMoves);
  EXPECT_EQ(spectator.match().view.moves, 49);
}

TEST(AKilledClient, GetsItsSeatBackAndStillVerifiesTheDeal) {
  Table table({.rules = {.top_rank = 4}, .password = "tuna"});
  table.deal();
  table.play(3);
  const View before = table.bo.match().view;
  table.bo.restart();
  table.sim.settle();
  EXPECT_EQ(table.bo.match().view, before);
  table.play(kMaxMoves);
  EXPECT_EQ(table.bo.match().ending->verdict, fair::Verdict::Verified);
}

TEST(Reconnecting, AtEveryMoveGivesTheRightViewAndShowsTheEndOnce) {
  Table table;
  table.deal();
  for (Game game(textbook_deal(), {}); !game.outcome();) {
    SimulatedClient& mover = game.turn() == Seat::First ? table.ann : table.bo;
    SimulatedClient& absent = game.turn() == Seat::First ? table.bo : table.ann;
    absent.connection->stalled = true;
    mover.command(command::Play{});
    game.play();
    absent.session->disconnected({}, table.sim.now());
    table.sim.wait(250ms);
    ASSERT_EQ(absent.match().view, view_of(game, absent.match().view.seat));
  }
  table.bo.session->disconnected({}, table.sim.now());
  table.sim.wait(250ms);
  EXPECT_EQ(only<event::Ended>(table.bo.events).size(), 1);
}

TEST(Reconnecting, JustAfterTheSecretWasToldFindsTheDealOrTheRematch) {
  Table table({.rules = {.top_rank = 3}});
  for (int game = 0; game < 2; ++game) {
    table.sim.tap = [&](const SimulatedConnection& connection, std::string_view bytes) {
      const bool dealt =
          messages_in(bytes).back().match_view().summary().phase() == v1::PHASE_PLAYING;
      if (dealt && &connection == table.bo.connection.get()) table.bo.connection->stalled = true;
    };
    table.deal();
    table.sim.tap = nullptr;
    table.bo.restart();
    table.sim.settle();
    EXPECT_EQ(table.bo.match().summary.phase, Phase::Playing);
    table.play(kMaxMoves);
    EXPECT_EQ(table.bo.match().ending->verdict, fair::Verdict::Verified);
  }
  EXPECT_THAT(errors_in(table.bo.events), IsEmpty());
}

TEST(Reconnecting, IsNotUndoneByAnOldHelloThatArrivesLate) {
  Table table;
  table.deal();
  table.bo.session->disconnected({}, table.sim.now());
  table.bo.session->command(command::Retry{}, table.sim.now());
  table.bo.obey();
  table.bo.obey();
  const std::shared_ptr<SimulatedConnection> slow = table.bo.connection;
  slow->stalled = true;
  table.bo.command(command::Retry{});
  slow->stalled = false;
  table.sim.wait(1s);
  EXPECT_EQ(table.bo.state().status, Status::Online);
  table.play(2);
}

TEST(Reconnecting, StopsOnceAnotherClientHasTakenTheSeat) {
  Table table;
  const SimulatedClient twin(table.sim, {"Bo", "", table.bo.session->credentials()});
  table.sim.wait(10s);
  EXPECT_EQ(table.bo.state().error, Error{ErrorCode::Replaced});
  EXPECT_EQ(twin.state().status, Status::Online);
}

TEST(Reconnecting, TooLateSaysThatTheMatchIsGone) {
  Table table;
  table.sim.kill();
  table.sim.start();
  table.bo.connection->stalled = true;
  table.bo.restart();
  table.sim.detach(table.bo);
  table.sim.wait(121s);
  table.bo.restart();
  table.sim.attach(table.bo);
  table.sim.settle();
  EXPECT_THAT(errors_in(table.bo.events), ElementsAre(ErrorCode::MatchGone));
  EXPECT_FALSE(table.bo.session->credentials());
}

TEST(Reconnecting, ToAnotherServerKeepsTheSeat) {
  Table table;
  SimulatedServer stranger;
  const SimulatedClient lost(stranger, {"Ann", "", table.ann.session->credentials()});
  EXPECT_EQ(lost.state().error, Error{ErrorCode::OtherServer});
  EXPECT_EQ(lost.session->credentials(), table.ann.session->credentials());
}

TEST(Reconnecting, ToAnotherServerGoesOnToItsLobbyOnRequest) {
  Table table;
  SimulatedServer stranger;
  SimulatedClient lost(stranger, {"Ann", "", table.ann.session->credentials()});
  lost.command(command::FollowLobby{});
  lost.command(command::StartAfresh{});
  EXPECT_TRUE(lost.state().lobby);
  EXPECT_FALSE(lost.session->credentials());
  EXPECT_THAT(errors_in(lost.events), IsEmpty());
}

TEST(PlayAnyone, TriesAnotherMatchAfterHalfAMinuteWithSomeoneWhoIsNeverReady) {
  SimulatedServer sim;
  SimulatedClient idle(sim, {"idle"});
  SimulatedClient ann(sim, {"Ann"});
  SimulatedClient bo(sim, {"Bo"});
  idle.command(command::Join{});
  ann.command(command::Join{.ready = true});
  sim.wait(29s);
  EXPECT_EQ(ann.match().summary.id, 1);
  sim.wait(1s);
  EXPECT_EQ(ann.match().summary.id, 2);
  EXPECT_EQ(only<event::Left>(ann.events).at(0).cause, event::Left::Cause::OpponentNotReady);
  bo.command(command::Join{.ready = true});
  sim.wait(30s);
  EXPECT_EQ(names_in(ann.match().summary), (BySeat<std::string>{"Ann", "Bo"}));
  EXPECT_EQ(ann.match().summary.phase, Phase::Playing);
}

TEST(AMatchChosenById, IsWaitedInForAsLongAsItTakes) {
  Table table;
  table.bo.command(command::Ready{});
  table.sim.wait(2min);
  EXPECT_THAT(only<event::Left>(table.bo.events), IsEmpty());
}

TEST(AFirstConnection, ThatFailsWaitsForRetry) {
  SimulatedServer sim;
  sim.kill();
  SimulatedClient ann(sim, {"Ann"});
  ann.command(command::Join{});
  sim.start();
  sim.wait(10s);
  EXPECT_EQ(ann.state().status, Status::Failed);
  EXPECT_EQ(ann.state().error, Error{ErrorCode::NobodyListening});
  ann.command(command::Retry{});
  EXPECT_EQ(ann.match().summary.id, 1001);
}

TEST(Bots, PlayTheirNumberOfMatchesAndLeave) {
  SimulatedServer sim;
  const SimulatedClient ann(
      sim, {"Ann"}, std::make_unique<Bot>(BotPlan{.rules = Rules{.top_rank = 3}, .matches = 3}));
  const SimulatedClient bo(sim, {"Bo"},
                           std::make_unique<Bot>(BotPlan{.delay = 500ms, .matches = 2}));
  EXPECT_EQ(ann.match().view.moves, 1);
  sim.wait(5min);
  EXPECT_TRUE(bo.agent->finished());
  EXPECT_EQ(only<event::Ended>(bo.events).size(), 2);
  EXPECT_EQ(ann.match().summary.phase, Phase::Waiting);
}

TEST(TheCat, TakesEveryRematchAndGoesHomeWithItsFriend) {
  SimulatedServer sim;
  SimulatedClient child(sim, {"child"});
  child.command(command::Create{.ready = true});
  const SimulatedClient cat(sim, {"cat"},
                            std::make_unique<Bot>(BotPlan{.match_id = 1, .companion = true}));
  for (int game = 0; game < 3; ++game) {
    child.command(command::Resign{});
    child.command(command::Ready{});
  }
  EXPECT_EQ(only<event::Dealt>(child.events).size(), 4);
  child.command(command::Leave{});
  EXPECT_TRUE(cat.agent->finished());
}

TEST(AProjector, WaitsForAMatchAndMovesOnAfterItsEnd) {
  SimulatedServer sim;
  const SimulatedClient projector(sim, {"wall"}, std::make_unique<Projector>());
  const Pair older(sim);
  Pair newer(sim);
  sim.wait(2s);
  EXPECT_EQ(projector.match().summary.id, 2);
  newer.finish();
  sim.wait(5s);
  EXPECT_TRUE(projector.match().ending);
  sim.wait(5s);
  EXPECT_EQ(projector.match().summary.id, 1);
}

}  // namespace
}  // namespace catfish::testing
