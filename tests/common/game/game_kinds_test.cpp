#include "common/game/game_kinds.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "common/game/game.hpp"
#include "tests/support/rng.hpp"

namespace catfish::testing {
namespace {

std::string nearest_minute(std::uint32_t seconds) {
  return std::to_string((seconds + 30) / 60);
}

TEST(TheGamesOnOffer, StateTheLengthOfFourGamesInFive) {
  constexpr std::size_t kDeals = 20'000;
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
    EXPECT_EQ(kind.length,
              nearest_minute(shortest) + " to " + nearest_minute(longest) + " minutes");
  }
}

}  // namespace
}  // namespace catfish::testing
