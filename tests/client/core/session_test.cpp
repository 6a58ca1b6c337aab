#include <gmock/gmock.h>

#include "client/core/bot.hpp"
#include "client/core/projector.hpp"
#include "tests/support/guest.hpp"
#include "tests/support/raw_client.hpp"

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

  Pond pond;
  Guest ann{pond, {"Ann"}};
  Guest bo{pond, {"Bo"}};
};

TEST(ASession, PlaysAShuffledMatchAndItsRematchAndVerifiesBoth) {
  Table table({.rules = {.top_rank = 4}});
  Guest spectator(table.pond, {"Cy"});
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
    table.ann.session->command(command::Play{}, table.pond.now());
    table.bo.session->command(command::Play{}, table.pond.now());
  }
  table.pond.settle();
  EXPECT_EQ(table.ann.match().view.moves, 1);
  EXPECT_EQ(table.ann.state().status, Status::Online);
}

TEST(ASession, StaysUnderTheServersRateLimit) {
  Table table;
  const std::shared_ptr<Cable> cable = table.ann.cable;
  for (int press = 0; press < 1000; ++press) table.ann.command(command::FollowLobby{});
  table.pond.wait(10s);
  EXPECT_FALSE(cable->server_hung_up);
}

TEST(ASession, KeepsItsWishToBeReadyWhileOpponentsComeAndGo) {
  Table table({.ready = true});
  table.bo.command(command::Leave{});
  table.bo.command(command::Join{.ready = true});
  EXPECT_EQ(table.ann.match().summary.phase, Phase::Playing);
}

TEST(AStalledLink, IsNoticedAtBothEndsAndPlayResumes) {
  Table table;
  table.deal();
  table.play(4);
  table.ann.cable->stalled = true;
  table.ann.command(command::Play{});
  table.pond.wait(10s);
  EXPECT_EQ(table.ann.state().error, Error{ErrorCode::Silence});
  EXPECT_TRUE(table.bo.match().summary.players.first->held_until);
  table.pond.wait(1s);
  EXPECT_EQ(table.ann.state().status, Status::Online);
  table.play(kMaxMoves);
  EXPECT_EQ(table.ann.match().view.moves, 49);
}

TEST(ARestartedServer, IsWaitedForWithBackOffAndEveryoneCarriesOn) {
  Table table;
  table.deal();
  table.play(9);
  Guest spectator(table.pond, {"Cy"});
  spectator.command(command::Watch{});
  table.pond.stop();
  table.pond.wait(1min);
  EXPECT_EQ(table.ann.state().status, Status::Reconnecting);
  EXPECT_EQ(table.ann.state().error, Error{ErrorCode::ServerStopped});
  EXPECT_GT(table.ann.session->deadline() - table.pond.now(), 0s);
  table.pond.start();
  table.pond.wait(3s);
  table.play(kMaxMoves);
  EXPECT_EQ(spectator.match().view.moves, 49);
}

TEST(AKilledClient, GetsItsSeatBackAndStillVerifiesTheDeal) {
  Table table({.rules = {.top_rank = 4}, .password = "tuna"});
  table.deal();
  table.play(3);
  const View before = table.bo.match().view;
  table.bo.restart();
  table.pond.settle();
  EXPECT_EQ(table.bo.match().view, before);
  table.play(kMaxMoves);
  EXPECT_EQ(table.bo.match().ending->verdict, fair::Verdict::Verified);
}

TEST(Reconnecting, AtEveryMoveGivesTheRightViewAndShowsTheEndOnce) {
  Table table;
  table.deal();
  for (Game game(textbook_deal(), {}); !game.outcome();) {
    Guest& mover = game.turn() == Seat::First ? table.ann : table.bo;
    Guest& absent = game.turn() == Seat::First ? table.bo : table.ann;
    absent.cable->stalled = true;
    mover.command(command::Play{});
    game.play();
    absent.session->disconnected({}, table.pond.now());
    table.pond.wait(250ms);
    ASSERT_EQ(absent.match().view, view_of(game, absent.match().view.seat));
  }
  table.bo.session->disconnected({}, table.pond.now());
  table.pond.wait(250ms);
  EXPECT_EQ(only<event::Ended>(table.bo.events).size(), 1);
}

TEST(Reconnecting, JustAfterTheSecretWasToldFindsTheDealOrTheRematch) {
  Table table({.rules = {.top_rank = 3}});
  for (int game = 0; game < 2; ++game) {
    table.pond.tap = [&](const Cable& cable, std::string_view bytes) {
      const bool dealt =
          messages_in(bytes).back().match_view().summary().phase() == v1::PHASE_PLAYING;
      if (dealt && &cable == table.bo.cable.get()) table.bo.cable->stalled = true;
    };
    table.deal();
    table.pond.tap = nullptr;
    table.bo.restart();
    table.pond.settle();
    EXPECT_EQ(table.bo.match().summary.phase, Phase::Playing);
    table.play(kMaxMoves);
    EXPECT_EQ(table.bo.match().ending->verdict, fair::Verdict::Verified);
  }
  EXPECT_THAT(errors_in(table.bo.events), IsEmpty());
}

TEST(Reconnecting, IsNotUndoneByAnOldHelloThatArrivesLate) {
  Table table;
  table.deal();
  table.bo.session->disconnected({}, table.pond.now());
  table.bo.session->command(command::Retry{}, table.pond.now());
  table.bo.obey();
  table.bo.obey();
  const std::shared_ptr<Cable> slow = table.bo.cable;
  slow->stalled = true;
  table.bo.command(command::Retry{});
  slow->stalled = false;
  table.pond.wait(1s);
  EXPECT_EQ(table.bo.state().status, Status::Online);
  table.play(2);
}

TEST(Reconnecting, StopsOnceAnotherClientHasTakenTheSeat) {
  Table table;
  const Guest twin(table.pond, {"Bo", "", table.bo.session->credentials()});
  table.pond.wait(10s);
  EXPECT_EQ(table.bo.state().error, Error{ErrorCode::Replaced});
  EXPECT_EQ(twin.state().status, Status::Online);
}

TEST(Reconnecting, TooLateSaysThatTheMatchIsGone) {
  Table table;
  table.pond.kill();
  table.pond.start();
  table.bo.cable->stalled = true;
  table.bo.restart();
  table.pond.detach(table.bo);
  table.pond.wait(121s);
  table.bo.restart();
  table.pond.attach(table.bo);
  table.pond.settle();
  EXPECT_THAT(errors_in(table.bo.events), ElementsAre(ErrorCode::MatchGone));
  EXPECT_FALSE(table.bo.session->credentials());
}

TEST(Reconnecting, ToAnotherServerKeepsTheSeat) {
  Table table;
  Pond stranger;
  const Guest lost(stranger, {"Ann", "", table.ann.session->credentials()});
  EXPECT_EQ(lost.state().error, Error{ErrorCode::OtherServer});
  EXPECT_EQ(lost.session->credentials(), table.ann.session->credentials());
}

TEST(AFirstConnection, ThatFailsWaitsForRetry) {
  Pond pond;
  pond.kill();
  Guest ann(pond, {"Ann"});
  ann.command(command::Join{});
  pond.start();
  pond.wait(10s);
  EXPECT_EQ(ann.state().status, Status::Failed);
  EXPECT_EQ(ann.state().error, Error{ErrorCode::NobodyListening});
  ann.command(command::Retry{});
  EXPECT_EQ(ann.match().summary.id, 1001);
}

TEST(Bots, PlayTheirNumberOfMatchesAndLeave) {
  Pond pond;
  const Guest ann(pond, {"Ann"},
                  std::make_unique<Bot>(BotPlan{.rules = Rules{.top_rank = 3}, .matches = 3}));
  const Guest bo(pond, {"Bo"}, std::make_unique<Bot>(BotPlan{.delay = 500ms, .matches = 2}));
  EXPECT_EQ(ann.match().view.moves, 1);
  pond.wait(5min);
  EXPECT_TRUE(bo.agent->finished());
  EXPECT_EQ(only<event::Ended>(bo.events).size(), 2);
  EXPECT_EQ(ann.match().summary.phase, Phase::Waiting);
}

TEST(TheCat, TakesEveryRematchAndGoesHomeWithItsFriend) {
  Pond pond;
  Guest child(pond, {"child"});
  child.command(command::Create{.ready = true});
  const Guest cat(pond, {"cat"}, std::make_unique<Bot>(BotPlan{.match_id = 1, .companion = true}));
  for (int game = 0; game < 3; ++game) {
    child.command(command::Resign{});
    child.command(command::Ready{});
  }
  EXPECT_EQ(only<event::Dealt>(child.events).size(), 4);
  child.command(command::Leave{});
  EXPECT_TRUE(cat.agent->finished());
}

TEST(AProjector, WaitsForAMatchAndMovesOnAfterItsEnd) {
  Pond pond;
  const Guest projector(pond, {"wall"}, std::make_unique<Projector>());
  const Pair older(pond);
  Pair newer(pond);
  pond.wait(2s);
  EXPECT_EQ(projector.match().summary.id, 2);
  newer.finish();
  pond.wait(5s);
  EXPECT_TRUE(projector.match().ending);
  pond.wait(5s);
  EXPECT_EQ(projector.match().summary.id, 1);
}

}  // namespace
}  // namespace catfish::testing
