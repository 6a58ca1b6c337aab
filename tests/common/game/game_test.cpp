#include "common/game/game.hpp"

#include <gtest/gtest.h>

namespace catfish {
namespace {

TEST(Game, TextbookDealGoesToTheSecondSeat) {
  Game game(textbook_deal(), {});
  game.play_to_end();
  EXPECT_EQ(game.outcome(), (Outcome{Seat::Second, EndReason::OutOfCards}));
  EXPECT_EQ(to_string(game.hand(Seat::Second)), "1 6 5 2 3 4 1");
  EXPECT_EQ(to_string(game.table()), "3 4 5 6 2");
  EXPECT_EQ(game.moves(), 49U);
}

}  // namespace
}  // namespace catfish
