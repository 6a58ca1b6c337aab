#include <gmock/gmock.h>

#include "tests/client/core/two_players.hpp"
#include "tests/support/raw_client.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using namespace client;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

constexpr Rules kShortAndClever{.top_rank = 4, .baskets = true, .pick = 3};

std::optional<Avatar> own_avatar(const SimulatedClient& client) {
  return client.match().summary.players[*client.match().view.seat]->avatar;
}

void agree_to_pause(TwoPlayers& table) {
  for (SimulatedClient* player : {&table.ann, &table.bo}) player->command(request::pause(true));
}

TEST(AChangedGame, IsSeenBeforeAnyoneIsReadyAgainAndThenVerified) {
  TwoPlayers table;
  for (const Rules& rules : {Rules{.top_rank = 3}, kShortAndClever}) {
    table.bo.command(command::Ready{});
    table.ann.command(request::change_game({.rules = rules}));
    table.ann.command(command::Ready{});
    table.sim.wait(15s);
    EXPECT_NE(table.bo.match().summary.phase, Phase::Playing);
    table.bo.command(command::Ready{});
    table.play(kMaxMoves);
    EXPECT_EQ(table.bo.match().ending->record.rules, rules);
    EXPECT_EQ(table.bo.match().ending->verdict, fair::Verdict::Verified);
  }
  EXPECT_THAT(errors_in(table.bo.events), IsEmpty());
}

TEST(AChangedGame, MayBeAPresetDealAfterAShuffledOne) {
  TwoPlayers table({.rules = kShortAndClever});
  table.deal();
  table.play(kMaxMoves);
  table.ann.command(request::change_game({.preset = textbook_deal()}));
  table.deal();
  table.play(kMaxMoves);
  EXPECT_EQ(table.bo.match().ending->verdict, fair::Verdict::Preset);
}

TEST(AChangedGame, DealtAsAPresetWhileAPlayerRestartsDrawsNoWarning) {
  TwoPlayers table({.rules = kShortAndClever});
  table.deal();
  table.play(kMaxMoves);
  table.ann.command(request::change_game({.preset = textbook_deal()}));
  table.ann.command(command::Ready{});
  table.bo.session->command(command::Ready{}, table.sim.now());
  table.bo.obey();
  table.sim.carry_up(*table.bo.connection);
  table.sim.flush();
  table.bo.restart();
  table.sim.wait(1s);
  table.play(kMaxMoves);
  EXPECT_EQ(table.bo.match().ending->verdict, fair::Verdict::Preset);
  EXPECT_THAT(errors_in(table.bo.events), IsEmpty());
}

TEST(AChangedGame, ThatOvertakesAReadyDoesNotBlockTheNext) {
  TwoPlayers table;
  table.ann.session->command(request::change_game({.rules = kShortAndClever}), table.sim.now());
  table.ann.obey();
  table.sim.carry_up(*table.ann.connection);
  table.sim.flush();
  table.bo.session->command(command::Ready{}, table.sim.now());
  table.bo.carry_down();
  table.bo.command(command::Ready{});
  table.ann.command(command::Ready{});
  EXPECT_EQ(table.bo.match().summary.phase, Phase::Playing);
  EXPECT_THAT(errors_in(table.bo.events), IsEmpty());
}

TEST(AnOlderOpponentOrNoMoreCats, HasAnErrorOfItsOwn) {
  SimulatedServer sim({.max_computer_players = 0});
  SimulatedClient ann(sim, {"Ann"});
  ann.command(request::create({}));
  ann.command(command::Ready{});
  ann.command(request::call_cat(Level::Cat, "Tom"));
  RawClient old(sim, "Old", "");
  old.send("join_match {}");
  ann.command(request::change_game({}));
  old.send("ready {}");
  ann.command(request::pause(true));
  using enum ErrorCode;
  EXPECT_THAT(errors_in(ann.events), ElementsAre(NoMoreCats, OlderVersionHere, OlderVersionHere));
}

TEST(AHeldPlay, IsLaidOnceEvenIfItIsSentAgainOverANewLink) {
  TwoPlayers table({.rules = kShortAndClever});
  table.deal();
  agree_to_pause(table);
  table.ann.command(command::Play{2});
  table.ann.session->disconnected({}, table.sim.now());
  table.sim.wait(1s);
  table.ann.command(command::Play{1});
  table.bo.command(request::pause(false));
  EXPECT_EQ(only<event::Moved>(table.ann.events).at(0).move.choice, 2);
  table.play(kMaxMoves);
  EXPECT_EQ(table.ann.match().ending->verdict, fair::Verdict::Verified);
  EXPECT_THAT(errors_in(table.ann.events), IsEmpty());
}

TEST(AHeldPlay, IsForgottenWhenTheMatchEndsInThePause) {
  TwoPlayers table({.rules = kShortAndClever});
  table.deal();
  agree_to_pause(table);
  table.ann.command(command::Play{});
  table.bo.command(v1::Resign{});
  EXPECT_FALSE(table.ann.session->is_pending<command::Play>());
  EXPECT_EQ(table.bo.match().ending->verdict, fair::Verdict::Verified);
  EXPECT_FALSE(table.bo.match().ending->if_played_out);
}

TEST(ARefusedChoice, IsReportedAndLeavesTheTurnOpen) {
  TwoPlayers table({.rules = kShortAndClever});
  table.deal();
  table.ann.command(command::Play{3});
  EXPECT_THAT(errors_in(table.ann.events), ElementsAre(ErrorCode::BadRequest));
  table.ann.command(command::Play{1});
  EXPECT_EQ(table.bo.match().view.moves, 1);
}

TEST(OurAvatar, HoldsAcrossLinksEvenIfPickedWhileTheLinkIsDown) {
  SimulatedServer sim;
  SimulatedClient ann(sim, {.name = "Ann", .avatar = Avatar::Cream});
  ann.command(request::create({}));
  EXPECT_EQ(own_avatar(ann), Avatar::Cream);
  ann.session->disconnected({}, sim.now());
  ann.command(command::PickCat{Avatar::Calico});
  sim.wait(1s);
  EXPECT_EQ(own_avatar(ann), Avatar::Calico);
  ann.command(v1::Leave{});
  ann.session->disconnected({}, sim.now());
  ann.command(request::create({}));
  sim.wait(1s);
  EXPECT_EQ(own_avatar(ann), Avatar::Calico);
}

TEST(OurAvatar, ThatTheOpponentHasIsOursInTheNextMatch) {
  TwoPlayers table;
  table.ann.command(command::PickCat{Avatar::Grey});
  EXPECT_EQ(own_avatar(table.ann), Avatar::Ginger);
  table.ann.command(v1::Leave{});
  table.ann.command(request::create({}));
  EXPECT_EQ(own_avatar(table.ann), Avatar::Grey);
  EXPECT_THAT(errors_in(table.ann.events), IsEmpty());
}

}  // namespace
}  // namespace catfish::testing
