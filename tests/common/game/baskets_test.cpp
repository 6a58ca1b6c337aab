#include <gtest/gtest.h>

#include "common/game/game.hpp"
#include "tests/support/referee.hpp"
#include "tests/support/rng.hpp"

namespace catfish::testing {
namespace {

/// "8:3, table 4, 12 moves".
std::string ending_of(const Deal& deal, const Rules& rules, const Outcome& outcome) {
  Game game(deal, rules);
  game.play_to_end();
  EXPECT_EQ(game.outcome(), outcome);
  return std::to_string(game.basket_size(Seat::First)) + ":" +
         std::to_string(game.basket_size(Seat::Second)) + ", table " + to_string(game.table()) +
         ", " + std::to_string(game.moves()) + " moves";
}

TEST(Baskets, GiveTheRefereesResultsForTheTextbookDeal) {
  EXPECT_EQ(ending_of(textbook_deal(), {.baskets = true}, {Seat::First}), "8:3, table 4, 12 moves");
  EXPECT_EQ(ending_of(textbook_deal(), {.play_again = true, .baskets = true}, {Seat::First}),
            "6:4, table 6 4, 12 moves");
}

TEST(Baskets, SkipASeatWithNoCards) {
  EXPECT_EQ(ending_of({cards("1"), cards("2 3 1 4")}, {.baskets = true}, {Seat::Second}),
            "0:4, table 4, 5 moves");
}

TEST(Baskets, ThatAreEqualDrawWhateverLiesOnTheTable) {
  EXPECT_EQ(ending_of({cards("1 2"), cards("3 4")}, {.baskets = true}, {}),
            "0:0, table 1 3 2 4, 4 moves");
}

TEST(Baskets, DecideAtTheMoveLimitUnlessTheCardsRunOutThen) {
  const Deal deal{cards("1 2 3"), cards("1")};
  EXPECT_EQ(
      ending_of(deal, {.move_limit = 3, .baskets = true}, {Seat::Second, EndReason::MoveLimit}),
      "0:2, table 2, 3 moves");
  EXPECT_EQ(ending_of(deal, {.move_limit = 4, .baskets = true}, {Seat::Second}),
            "0:2, table 2 3, 4 moves");
}

TEST(APick, EndsWithTheRuleOrWithTheHandAndABadChoiceChangesNothing) {
  Game game({cards("1 2 3 4"), cards("5 6")}, {.baskets = true, .pick = 3});
  EXPECT_THROW(game.play(3), std::logic_error);
  EXPECT_EQ(game.play(2).card, Card{3});
  EXPECT_THROW(game.play(2), std::logic_error);
  EXPECT_EQ(game.play(1).card, Card{6});
  EXPECT_EQ(game.choices(), (Choices{2, 1}));
  EXPECT_EQ(to_string(game.hand(Seat::First)), "1 2 4");
}

}  // namespace
}  // namespace catfish::testing
