#include <gmock/gmock.h>

#include "client/core/bot.hpp"
#include "client/core/projector.hpp"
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
