#include "common/game/game_kinds.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "common/game/game.hpp"
#include "tests/support/rng.hpp"

namespace catfish::testing {
namespace {

TEST(TheGamesOnOffer, StateTheLengthOfFourGamesInFive) {
  constexpr std::size_t kDeals = 20'000;
  // Half a minute for the rounding, and 10 s for the error of this sample.
  constexpr double kLeeway = 40;
  for (const GameKindInfo& kind : kGameKinds) {
    Rng rng(1);
    std::vector<std::uint32_t> moves;
    while (moves.size() < kDeals) {
      Game game(rng.deal(kind.rules), kind.rules);
      game.play_to_end();
      moves.push_back(game.moves());
    }
    std::ranges::sort(moves);
    // A move takes a second, or 2 to 5 s if there is a card to choose.
    const bool has_choices = most_choices(kind.rules) > 1;
    const std::uint32_t shortest = moves[kDeals / 10] * (has_choices ? 2 : 1);
    const std::uint32_t longest = moves[kDeals * 9 / 10] * (has_choices ? 5 : 1);
    std::istringstream stated(kind.length);
    std::uint32_t from = 0;
    std::uint32_t until = 0;
    std::string to;
    std::string unit;
    stated >> from >> to >> until >> unit;
    EXPECT_EQ(unit, "minutes");
    EXPECT_NEAR(60 * from, shortest, kLeeway) << kind.name;
    EXPECT_NEAR(60 * until, longest, kLeeway) << kind.name;
  }
}

}  // namespace
}  // namespace catfish::testing
