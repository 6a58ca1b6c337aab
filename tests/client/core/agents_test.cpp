#include <gmock/gmock.h>

#include "client/core/host/big_screen_agent.hpp"
#include "client/core/match/bot.hpp"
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

/// A child in the first seat, against a bot that takes a second over a move.
struct ChildAndBot {
  explicit ChildAndBot(bool ready = true) {
    child.command(request::create({.preset = textbook_deal()}));
    if (ready) child.command(command::Ready{});
    bot.emplace(sim, SessionOptions{"bot"},
                std::make_unique<Bot>(BotPlan{.match_id = 1, .delay = 1s, .matches = 9}));
  }
  std::uint32_t moves_after(Duration time) {
    sim.wait(time);
    return child.match().view.moves;
  }

  SimulatedServer sim;
  SimulatedClient child{sim, {"child"}};
  std::optional<SimulatedClient> bot;
};

TEST(ABot, AgreesToAPauseAndPlaysOnlyAfterIt) {
  ChildAndBot two;
  two.sim.wait(2s);
  two.child.command(command::Play{});
  for (int pause = 0; pause < 2; ++pause) {
    two.child.command(request::pause(true));
    EXPECT_TRUE(two.child.match().summary.agreed_pause);
    EXPECT_EQ(two.moves_after(1min), 1);
    EXPECT_EQ(two.bot->agent->deadline(), kNever);
    two.child.command(request::pause(false));
    EXPECT_FALSE(two.child.match().summary.paused);
  }
  EXPECT_EQ(two.moves_after(1s), 2);
}

TEST(ABot, GetsReadyAgainAfterAChangeOfGame) {
  ChildAndBot two(false);
  for (const Rules& rules : {Rules{.baskets = true, .pick = 3}, Rules{.top_rank = 6}}) {
    two.child.command(request::change_game({.rules = rules}));
    EXPECT_TRUE(two.child.match().summary.players.second->ready);
    two.child.command(command::Ready{});
    EXPECT_EQ(two.child.match().summary.phase, Phase::Playing);
    EXPECT_EQ(two.child.match().summary.rules, rules);
    two.child.command(v1::Resign{});
  }
  EXPECT_FALSE(two.bot->agent->finished());
}

TEST(ABigScreenAgent, WaitsForAMatchAndMovesOnAfterItsEnd) {
  SimulatedServer sim;
  const SimulatedClient big_screen(sim, {"wall"}, std::make_unique<BigScreenAgent>());
  Pair older(sim);
  sim.wait(1s);
  const Pair newer(sim);
  sim.wait(1s);
  EXPECT_EQ(big_screen.match().summary.id, 1);
  older.finish();
  sim.wait(5s);
  EXPECT_TRUE(big_screen.match().ending);
  sim.wait(5s);
  EXPECT_EQ(big_screen.match().summary.id, 2);
}

}  // namespace
}  // namespace catfish::testing
