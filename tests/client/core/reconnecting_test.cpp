#include <gmock/gmock.h>

#include "tests/client/core/two_players.hpp"
#include "tests/support/simulated_client.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using namespace client;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST(AStalledLink, IsNoticedAtBothEndsAndPlayResumes) {
  TwoPlayers table;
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
  TwoPlayers table;
  table.deal();
  table.play(9);
  SimulatedClient spectator(table.sim, {"Cy"});
  spectator.command(request::watch());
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
  TwoPlayers table({.rules = {.top_rank = 4}}, "tuna");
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
  TwoPlayers table;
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
  TwoPlayers table({.rules = {.top_rank = 3}});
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

TEST(Reconnecting, AsASpectatorOfTheMatchThatWeLeftStillVerifiesTheDeal) {
  TwoPlayers table(GameChoice{});
  table.deal();
  table.sim.detach(table.bo);
  table.bo.connection->up += wire::frame(to_message(v1::Leave{})) +
                             wire::frame(to_message(request::watch(table.bo.match().summary.id)));
  table.sim.settle();
  table.bo.connection->stalled = true;
  table.sim.attach(table.bo);
  table.sim.wait(11s);
  ASSERT_FALSE(table.bo.match().view.seat);
  EXPECT_EQ(table.bo.match().ending.value().verdict, fair::Verdict::Verified);
}

TEST(Reconnecting, TooLateSaysThatTheMatchIsGone) {
  TwoPlayers table;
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
  TwoPlayers table;
  SimulatedServer stranger;
  const SimulatedClient lost(stranger, {"Ann", "", table.ann.session->credentials()});
  EXPECT_EQ(lost.state().error, Error{ErrorCode::OtherServer});
  EXPECT_EQ(lost.session->credentials(), table.ann.session->credentials());
}

TEST(Reconnecting, ToAnotherServerGoesOnToItsLobbyOnRequest) {
  TwoPlayers table;
  SimulatedServer stranger;
  SimulatedClient lost(stranger, {"Ann", "", table.ann.session->credentials()});
  lost.command(request::follow_lobby());
  lost.command(command::StartAfresh{});
  EXPECT_TRUE(lost.state().lobby);
  EXPECT_FALSE(lost.session->credentials());
  EXPECT_THAT(errors_in(lost.events), IsEmpty());
}

TEST(AFirstConnection, ThatFailsWaitsForRetry) {
  SimulatedServer sim;
  sim.kill();
  SimulatedClient ann(sim, {"Ann"});
  ann.command(request::join());
  sim.start();
  sim.wait(10s);
  EXPECT_EQ(ann.state().status, Status::Failed);
  EXPECT_EQ(ann.state().error, Error{ErrorCode::NobodyListening});
  ann.command(command::Retry{});
  EXPECT_EQ(ann.match().summary.id, 1001);
}

}  // namespace
}  // namespace catfish::testing
