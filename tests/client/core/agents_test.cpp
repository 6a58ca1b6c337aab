#include <gmock/gmock.h>

#include "client/core/host/projector.hpp"
#include "client/core/match/bot.hpp"
#include "tests/client/core/two_players.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/simulated_client.hpp"

namespace catfish::testing {
namespace {

using namespace std::chrono_literals;
using namespace client;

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
  child.command(request::create({}));
  child.command(command::Ready{});
  const SimulatedClient cat(sim, {"cat"},
                            std::make_unique<Bot>(BotPlan{.match_id = 1, .companion = true}));
  for (int game = 0; game < 3; ++game) {
    child.command(v1::Resign{});
    child.command(command::Ready{});
  }
  EXPECT_EQ(only<event::Dealt>(child.events).size(), 4);
  child.command(v1::Leave{});
  EXPECT_TRUE(cat.agent->finished());
}

TEST(Bots, ChooseAsTheirLevelDoes) {
  constexpr Rules kRules{.top_rank = 6, .baskets = true, .pick = 3};
  const BySeat<Level> levels = {Level::Tiger, Level::Kitten};
  SimulatedServer sim;
  const SimulatedClient ann(sim, {"Ann"},
                            std::make_unique<Bot>(BotPlan{.rules = kRules, .level = levels.first}));
  const SimulatedClient bo(sim, {"Bo"}, std::make_unique<Bot>(BotPlan{.level = levels.second}));
  const Ending ending = only<event::Ended>(ann.events).at(0).ending;
  EXPECT_EQ(ending.verdict, fair::Verdict::Verified);
  EXPECT_EQ(ending.record.moves, 24);
  for (Game game = replay_of(ending.record); game.turn();) {
    const std::uint32_t expected = choose_card(levels[*game.turn()], view_of(game, game.turn()),
                                               kRules, ending.record.match_id);
    EXPECT_EQ(game.play().choice, expected);
  }
}

/// A child in the first seat, against a cat that takes a second over a move.
struct ChildAndCat {
  explicit ChildAndCat(bool ready = true) {
    child.command(request::create({.preset = textbook_deal()}));
    if (ready) child.command(command::Ready{});
    cat.emplace(sim, SessionOptions{"cat"},
                std::make_unique<Bot>(BotPlan{.match_id = 1, .delay = 1s, .companion = true}));
  }
  std::uint32_t moves_after(Duration time) {
    sim.wait(time);
    return child.match().view.moves;
  }

  SimulatedServer sim;
  SimulatedClient child{sim, {"child"}};
  std::optional<SimulatedClient> cat;
};

TEST(TheCat, WaitsNoLongerThanItsFriendDid) {
  ChildAndCat two;
  for (const Duration taken : {5000ms, 300ms, 2000ms}) {
    const std::uint32_t before = two.moves_after(taken);
    two.child.command(command::Play{});
    EXPECT_EQ(two.moves_after(std::min<Duration>(taken, 1s) - 1ms), before + 1);
    EXPECT_EQ(two.moves_after(1ms), before + 2);
  }
  two.child.command(command::Play{});
  EXPECT_EQ(two.moves_after(0ms), 8);
}

TEST(TheCat, AgreesToAPauseAndPlaysOnlyAfterIt) {
  ChildAndCat two;
  two.sim.wait(2s);
  two.child.command(command::Play{});
  for (int pause = 0; pause < 2; ++pause) {
    two.child.command(request::pause(true));
    EXPECT_TRUE(two.child.match().summary.agreed_pause);
    EXPECT_EQ(two.moves_after(1min), 1);
    EXPECT_EQ(two.cat->agent->deadline(), kNever);
    two.child.command(request::pause(false));
    EXPECT_FALSE(two.child.match().summary.paused);
  }
  EXPECT_EQ(two.moves_after(1s), 2);
}

TEST(TheCat, GetsReadyAgainAfterAChangeOfGame) {
  ChildAndCat two(false);
  for (const Rules& rules : {Rules{.baskets = true, .pick = 3}, Rules{.top_rank = 6}}) {
    two.child.command(request::change_game({.rules = rules}));
    EXPECT_TRUE(two.child.match().summary.players.second->ready);
    two.child.command(command::Ready{});
    EXPECT_EQ(two.child.match().summary.phase, Phase::Playing);
    EXPECT_EQ(two.child.match().summary.rules, rules);
    two.child.command(v1::Resign{});
  }
  EXPECT_FALSE(two.cat->agent->finished());
}

TEST(AProjector, WaitsForAMatchAndMovesOnAfterItsEnd) {
  SimulatedServer sim;
  const SimulatedClient projector(sim, {"wall"}, std::make_unique<Projector>());
  Pair older(sim);
  sim.wait(1s);
  const Pair newer(sim);
  sim.wait(1s);
  EXPECT_EQ(projector.match().summary.id, 1);
  older.finish();
  sim.wait(5s);
  EXPECT_TRUE(projector.match().ending);
  sim.wait(5s);
  EXPECT_EQ(projector.match().summary.id, 2);
}

}  // namespace
}  // namespace catfish::testing
