#include "common/game/game.hpp"

#include <gtest/gtest.h>

#include <set>

#include "common/game/view.hpp"
#include "tests/support/referee.hpp"
#include "tests/support/rng.hpp"

namespace catfish::testing {
namespace {

Game played_out(const char* first, const char* second, const Rules& rules = {}) {
  Game game({cards(first), cards(second)}, rules);
  game.play_to_end();
  return game;
}

void expect_win(const Game& game, Seat winner, const char* hand, const char* table,
                std::uint32_t moves) {
  EXPECT_EQ(game.outcome(), (Outcome{winner, EndReason::OutOfCards}));
  EXPECT_EQ(to_string(game.hand(winner)), hand);
  EXPECT_EQ(to_string(game.table()), table);
  EXPECT_EQ(game.moves(), moves);
}

void expect_endless(const Game& game, std::uint32_t moves, std::uint32_t period) {
  EXPECT_EQ(game.outcome(), (Outcome{std::nullopt, EndReason::Repetition}));
  EXPECT_EQ(game.moves(), moves);
  EXPECT_EQ(game.period(), period);
}

TEST(PublishedDeals, Textbook) {
  expect_win(played_out("2 4 1 2 5 6", "3 1 3 5 6 4"), Seat::Second, "1 6 5 2 3 4 1", "3 4 5 6 2",
             49);
}

TEST(PublishedDeals, TextbookAsTheJavaProgramEndsIt) {
  expect_win(played_out("2 4 1 2 5 6", "3 1 3 5 6 4", {.finish_round = true}), Seat::Second,
             "6 5 2 3 4 1", "3 4 5 6 2 1", 50);
}

TEST(PublishedDeals, CourseHandout) {
  expect_win(played_out("2 3 5 6", "1 5 4 2"), Seat::First, "3 2 4 5", "6 1 5 2", 20);
}

TEST(PublishedDeals, LanqiaoCup2017) {
  expect_win(played_out("13 8 10 13 1 2 1 9 5 1", "2 7 13 5 11 5 12 6 13 4", {.play_again = true}),
             Seat::Second, "9 13 2 1 6 2 13 1 10 5 8 13 5 7 13 11 5", "12 4 1", 46);
}

TEST(PublishedDeals, HuaweisExam) {
  const Rules exam{
      .oldest_first = true, .play_again = true, .jack_takes_all = true, .out_on_turn = true};
  const Game drawn = played_out("1 2", "10 12", exam);
  EXPECT_EQ(drawn.outcome(), (Outcome{std::nullopt, EndReason::OutOfCards}));
  EXPECT_EQ(to_string(drawn.table()), "1 10 2 12");
  expect_win(played_out("1 2", "1 2", exam), Seat::First, "1 2 2", "1", 12);
}

TEST(EndlessDeals, AreDrawnAtTheFirstRepetition) {
  expect_endless(played_out("2 1 1 2", "2 2 1 1"), 16, 10);
  expect_endless(played_out("2 3 3 4 1 4 2 2", "3 1 3 4 1 2 1 4"), 70, 42);
  expect_endless(played_out("2 4 1 2 5 6", "3 1 3 5 6 4", {.oldest_first = true}), 217, 204);
}

TEST(Rules, ALastCardThatCatchesSavesItsPlayer) {
  Game game({cards("1 1"), cards("2 3 4")}, {});
  game.play_until(3);
  EXPECT_FALSE(game.outcome());
  EXPECT_EQ(to_string(game.hand(Seat::First)), "1 2 1");
}

TEST(Rules, AJackStaysOnAnEmptyTableAndTakesAnyOther) {
  Game game({cards("11 5 6"), cards("2 11 7")}, {.jack_takes_all = true});
  EXPECT_EQ(game.play().caught, 0);
  game.play_until(3);
  EXPECT_EQ(game.play().caught, 4);
}

TEST(Rules, RepetitionComesBeforeTheMoveLimit) {
  expect_endless(played_out("2 1 1 2", "2 2 1 1", {.move_limit = 16}), 16, 10);
}

TEST(Rules, TheMoveLimitDoesNotCutOffTheExtraCard) {
  const Game game = played_out("1", "2", {.finish_round = true, .move_limit = 1});
  expect_win(game, Seat::Second, "", "1 2", 2);
}

TEST(Rules, ABadDealAndAMoveAfterTheEndThrow) {
  EXPECT_THROW(Game({cards("1"), {}}, {}), std::invalid_argument);
  EXPECT_THROW(Game({Cards(kMaxCards), Cards(1)}, {}), std::invalid_argument);
  EXPECT_THROW(played_out("1", "2").play(), std::logic_error);
}

TEST(AChoice, TakesOneCardOutOfTurnAndKeepsTheOrderOfTheRest) {
  Position position({cards("1 2 3 4"), cards("5")});
  position.bring_to_front(2);
  EXPECT_EQ(position.lay({}).card, Card{3});
  EXPECT_EQ(to_string(position.hand(Seat::First)), "1 2 4");
}

TEST(AChoice, ThatTheRulesDoNotOfferThrowsAndAGameWithNoneStoresNone) {
  Game game(textbook_deal(), {});
  EXPECT_THROW(game.play(1), std::logic_error);
  game.play_until(49);
  EXPECT_EQ(game.choices().capacity(), 0);
}

/// Some are uneven, and some hold far more than one deck.
Game random_game(Rng& rng) {
  Rules rules = rng.rules(rng.one_in(8) ? kKing : 5);
  Deal deal = rng.deal(rules);
  if (rng.one_in(4)) deal.first.resize(1 + rng(deal.first.size()));
  if (rng.one_in(40)) {
    while (deal.first.size() + deal.second.size() < kMaxCards)
      deal.second.push_back({static_cast<Rank>(rng(kJoker + 1))});
  }
  rules.move_limit = std::min(rules.move_limit, 3000U);
  return {deal, rules};
}

std::uint32_t any_choice(const Game& game, Rng& rng) {
  return static_cast<std::uint32_t>(rng(game.choice_count()));
}

TEST(AnyGame, GoesAsThePlainRefereeSays) {
  for (unsigned seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Rng rng(seed);
    Game game = random_game(rng);
    Referee referee(game.deal(), game.rules());
    while (!referee.outcome) {
      ASSERT_EQ(game.choice_count(), referee.choice_count());
      const std::uint32_t choice = any_choice(game, rng);
      ASSERT_EQ(game.play(choice), referee.play(choice));
    }
    Game at_once(game.deal(), game.rules(), game.choices());
    at_once.play_to_end();
    for (const Game& ended : {game, at_once}) {
      ASSERT_EQ(ended.outcome(), referee.outcome);
      ASSERT_EQ(ended.moves(), referee.moves);
      ASSERT_EQ(ended.period(), referee.period);
      ASSERT_EQ((Deal{ended.hand(Seat::First), ended.hand(Seat::Second)}), referee.hands);
      ASSERT_EQ(ended.table(), referee.table);
      ASSERT_EQ(ended.baskets(), referee.baskets);
      for (const Seat seat : kSeats)
        ASSERT_EQ(ended.basket_size(seat), referee.baskets[seat].size());
    }
  }
}

std::multiset<Card> all_cards(const Game& game) {
  std::multiset<Card> all;
  const BySeat<Cards> baskets = game.baskets();
  for (const Cards& pile : {game.hand(Seat::First), game.hand(Seat::Second), game.table(),
                            baskets.first, baskets.second}) {
    all.insert(pile.begin(), pile.end());
  }
  return all;
}

TEST(AnyGame, KeepsItsCardsAndNeverShowsARankTwice) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    Rng rng(seed);
    Game game = random_game(rng);
    for (const std::multiset<Card> dealt = all_cards(game); !game.outcome();) {
      game.play(any_choice(game, rng));
      ASSERT_EQ(all_cards(game), dealt) << "seed " << seed;
      std::set<Rank> ranks;
      for (const Card card : game.table())
        ASSERT_TRUE(ranks.insert(card.rank).second) << "seed " << seed;
    }
  }
}

TEST(AnyGame, AViewThatFollowsTheMovesEqualsAFreshOne) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    Rng rng(seed);
    Game game = random_game(rng);
    std::array views = {view_of(game, Seat::First), view_of(game, Seat::Second),
                        view_of(game, std::nullopt)};
    while (!game.outcome()) {
      const Move move = game.play(any_choice(game, rng));
      for (View& view : views) {
        ASSERT_TRUE(follow(view, move, game.rules())) << "seed " << seed;
        ASSERT_EQ(view, view_of(game, view.seat)) << "seed " << seed;
      }
    }
    EXPECT_TRUE(views.back().hand.empty());
  }
}

TEST(AView, RefusesAMoveThatCannotFollow) {
  const View start = view_of(Game(textbook_deal(), {}), Seat::First);
  for (const Move& move : {Move{2, Seat::First, {2}}, Move{1, Seat::Second, {3}},
                           Move{1, Seat::First, {9}}, Move{1, Seat::First, {2}, 5}}) {
    View view = start;
    EXPECT_FALSE(follow(view, move, {}));
    EXPECT_EQ(view, start);
  }
}

}  // namespace
}  // namespace catfish::testing
