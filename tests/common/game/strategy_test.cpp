#include "common/game/strategy.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>

#include "common/game/hindsight.hpp"
#include "common/game/look_ahead.hpp"
#include "tests/support/referee.hpp"
#include "tests/support/rng.hpp"

namespace catfish::testing {
namespace {

using ::testing::ElementsAre;

constexpr Rules kClever{.baskets = true, .pick = 3};
constexpr std::array kLevels = {Level::Kitten, Level::Cat, Level::Tiger};

std::uint32_t choice_in(const Game& game, Level level, std::uint64_t seed = 0) {
  return choose_card(level, view_of(game, game.turn()), game.rules(), seed);
}

Game played_by(Game game, const BySeat<Level>& levels, std::uint64_t seed = 0) {
  BySeat<View> views = {view_of(game, Seat::First), view_of(game, Seat::Second)};
  while (const std::optional<Seat> seat = game.turn()) {
    const Move move = game.play(choose_card(levels[*seat], views[*seat], game.rules(), seed));
    for (const Seat viewer : kSeats) follow(views[viewer], move, game.rules());
  }
  return game;
}

int lead_of(Seat seat, const Game& game) {
  return static_cast<int>(game.basket_size(seat)) - static_cast<int>(game.basket_size(other(seat)));
}

/// Over both seats.
double share_won(Level level, Level opponent, unsigned games) {
  Rng rng(1);
  unsigned wins = 0;
  for (unsigned index = 0; index < games; ++index) {
    const Seat seat = kSeats.at(index % 2);
    BySeat<Level> levels = {opponent, opponent};
    levels[seat] = level;
    if (lead_of(seat, played_by({rng.deal(kClever), kClever}, levels, index)) > 0) ++wins;
  }
  return static_cast<double>(wins) / games;
}

Rules rules_with_a_choice(Rng& rng, Rank highest_top_rank) {
  Rules rules;
  while (rules.pick == 0) rules = rng.rules(highest_top_rank);
  return rules;
}

TEST(Kitten, LaysEachCardThatItMayEquallyOftenOverSeedsAndOverMoves) {
  View view = view_of(Game(textbook_deal(), kClever), Seat::First);
  std::array<int, 3> by_seed{};
  std::array<int, 3> by_move{};
  for (std::uint32_t seed = 0; seed < 3000; ++seed) {
    ++by_seed.at(choose_card(Level::Kitten, view, kClever, 3 * std::uint64_t{seed}));
  }
  for (; view.moves < 3000; ++view.moves)
    ++by_move.at(choose_card(Level::Kitten, view, kClever, 0));
  for (const int count : by_seed) EXPECT_NEAR(count, 1000, 100);
  for (const int count : by_move) EXPECT_NEAR(count, 1000, 100);
}

TEST(Cat, LaysTheCardThatCatchesMostAndTheFrontmostOfEquals) {
  const auto choice = [](const char* hand, const Rules& rules = kClever) {
    const View view{.seat = Seat::First, .hand = cards(hand), .table = cards("1 2 3")};
    return choose_card(Level::Cat, view, rules, 0);
  };
  EXPECT_EQ(choice("3 9 2 1"), 2);
  EXPECT_EQ(choice("9 2 2"), 1);
  EXPECT_EQ(choice("7 8 9 1"), 0);
  EXPECT_EQ(choice("2 11", {.jack_takes_all = true, .baskets = true, .pick = 5}), 1);
  EXPECT_EQ(choice("9 1", {}), 0);
}

TEST(Tiger, PassesUpASmallCatchToMakeALargerOne) {
  Game game({cards("1 1 2 3"), cards("7")}, kClever);
  game.play_until(2);
  EXPECT_EQ(choice_in(game, Level::Cat), 0);
  EXPECT_EQ(played_by(game, {Level::Tiger, Level::Cat}).basket_size(Seat::First), 5);
}

TEST(ComputerPlayers, BeatTheLevelBelow) {
  EXPECT_GE(share_won(Level::Cat, Level::Kitten, 600), 0.68);
  EXPECT_GE(share_won(Level::Tiger, Level::Cat, 60), 0.85);
}

TEST(ComputerPlayers, ChooseAlikeWhateverTheOrderOfTheOtherHand) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    Rng rng(seed);
    Game game(rng.deal(kClever), kClever);
    Deal reordered = game.deal();
    // The second seat lays its first ten cards in both games.
    std::reverse(reordered.second.begin() + 10, reordered.second.end());
    Game twin(reordered, kClever);
    game.play_until(20);
    twin.play_until(20);
    ASSERT_NE(game.hand(Seat::Second), twin.hand(Seat::Second));
    for (const Level level : kLevels) {
      ASSERT_EQ(choice_in(game, level, seed), choice_in(twin, level, seed)) << "seed " << seed;
    }
    ASSERT_EQ(expected_leads(view_of(game, Seat::First), kClever, seed),
              expected_leads(view_of(twin, Seat::First), kClever, seed));
  }
}

TEST(ComputerPlayers, FinishAnyDealUnderAnyRules) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    Rng rng(seed);
    const Rules rules = rules_with_a_choice(rng, kKing);
    const std::size_t size = seed == 0 ? kMaxCards : 2 + rng(20);
    Deal deal{Cards(1 + rng(size - 1)), {}};
    deal.second.resize(size - deal.first.size());
    for (const Seat seat : kSeats) {
      for (Card& card : deal[seat]) card.rank = static_cast<Rank>(rng(kJoker + 1));
    }
    const Game game = played_by({deal, rules}, {Level::Tiger, kLevels.at(seed % 3)});
    EXPECT_EQ(game.moves(), std::min<std::size_t>(size, rules.move_limit)) << "seed " << seed;
  }
}

TEST(TheUnseenCards, AreTheOtherHandInAShuffledDeal) {
  for (unsigned seed = 0; seed < 50; ++seed) {
    Rng rng(seed);
    const Rules rules = rules_with_a_choice(rng, kKing);
    Game game(rng.deal(rules), rules);
    game.play_until(static_cast<std::uint32_t>(rng(20)));
    Cards hidden = game.hand(Seat::First);
    for (Card& card : hidden) card.suit = Suit::None;
    std::ranges::sort(hidden);
    ASSERT_EQ(unseen_cards(view_of(game, Seat::Second), rules), hidden) << "seed " << seed;
  }
}

TEST(TheUnseenCards, AreLikeThoseSeenInADealThatIsNoDeck) {
  const View view = view_of(Game(textbook_deal(), kClever), Seat::First);
  EXPECT_EQ(to_string(unseen_cards(view, kClever)), "1 3 3 4 5 6");
}

TEST(LookingAhead, PlaysAsTheEngineDoesOnceTheOtherHandIsKnown) {
  for (unsigned seed = 0; seed < 150; ++seed) {
    Rng rng(seed);
    const Rules rules = rules_with_a_choice(rng, kKing);
    // One rank has one order.
    Deal deal{ordered_deck(rules), Cards(1 + rng(4), Card{1})};
    deal.first.erase(deal.first.begin(), deal.first.begin() + std::ssize(deal.second));
    shuffle_cards(deal.first, rng);
    Game game(deal, rules);
    game.play_until(static_cast<std::uint32_t>(rng(6)));
    if (game.turn() != Seat::First) continue;
    const std::vector<double> leads = expected_leads(view_of(game, Seat::First), rules, seed);
    ASSERT_EQ(leads.size(), game.choice_count());
    for (std::uint32_t place = 0; place < leads.size(); ++place) {
      Game ahead = game;
      ahead.play(place);
      ASSERT_EQ(leads[place], lead_of(Seat::First, played_by(ahead, {Level::Cat, Level::Cat})))
          << "seed " << seed;
    }
  }
}

TEST(Hindsight, PointsAtTheMoveThatCostMost) {
  // Laying the second ace at once catches three. Behind the 2 it would have caught four.
  Game game({cards("1 1 2"), cards("7")}, {.baskets = true, .pick = 2});
  game.play_to_end();
  EXPECT_THAT(game.baskets().first, ElementsAre(Card{1}, Card{7}, Card{1}));
  EXPECT_EQ(costliest_move(game, Seat::First), (CostlyMove{3, Seat::First, {1}, {2}, 1}));
  EXPECT_EQ(costliest_move(game, std::nullopt), costliest_move(game, Seat::First));
  EXPECT_EQ(costliest_move(game, Seat::Second), std::nullopt);
}

TEST(Hindsight, NamesARealMoveOfTheSeatAndACardThatItCouldHaveLaid) {
  Rng rng(3);
  const Game game = played_by({rng.deal(kClever), kClever}, {Level::Kitten, Level::Kitten});
  const std::optional<CostlyMove> costly = costliest_move(game, Seat::Second);
  ASSERT_TRUE(costly);
  EXPECT_EQ(costliest_move(game, Seat::Second), costly);
  Game replay(game.deal(), kClever, game.choices());
  replay.play_until(costly->number - 1);
  Cards offered = replay.hand(Seat::Second);
  offered.resize(replay.choice_count());
  EXPECT_THAT(offered, ::testing::Contains(costly->better));
  EXPECT_NE(costly->better, costly->laid);
  EXPECT_EQ(replay.turn(), Seat::Second);
  EXPECT_EQ(replay.play().card, costly->laid);
}

TEST(Hindsight, HasNothingToSayWithoutChoicesOrBeforeTheFirstMove) {
  Game classic(textbook_deal(), {});
  classic.play_to_end();
  EXPECT_EQ(costliest_move(classic, std::nullopt), std::nullopt);
  EXPECT_EQ(costliest_move(Game(textbook_deal(), kClever), std::nullopt), std::nullopt);
}

}  // namespace
}  // namespace catfish::testing
