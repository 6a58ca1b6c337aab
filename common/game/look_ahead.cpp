#include "common/game/look_ahead.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "common/game/split_mix.hpp"

namespace catfish {
namespace {

constexpr std::size_t kRankCount = kJoker + 1;
using RankCounts = std::array<std::uint32_t, kRankCount>;

/// Fewer shuffles than this tell nothing, however long the game.
constexpr std::uint32_t kFewestShuffles = 8;
/// What a shuffle and a copy cost, in cards laid. It keeps the last moves of a game cheap.
constexpr std::uint32_t kPlayoutOverhead = 12;

RankCounts seen_by(const View& view) {
  RankCounts seen{};
  for (const Cards* pile : {&view.hand, &view.table, &view.baskets.first, &view.baskets.second}) {
    for (const Card card : *pile) ++seen.at(card.rank);
  }
  return seen;
}

/// Equally many of each rank in the range that was seen, and at least `total` in all.
RankCounts guessed_deck(const RankCounts& seen, std::uint32_t total) {
  RankCounts deck{};
  for (Rank rank = 0; rank < kRankCount; ++rank) {
    const auto any_seen = [&](Rank from, Rank to) {
      return std::accumulate(seen.begin() + from, seen.begin() + to, 0U) > 0;
    };
    deck[rank] = seen[rank] > 0 || (any_seen(0, rank) && any_seen(rank, kJoker)) ? 1 : 0;
  }
  const std::uint32_t ranks = std::max(std::accumulate(deck.begin(), deck.end(), 0U), 1U);
  for (std::uint32_t& copies : deck) copies *= (total + ranks - 1) / ranks;
  return deck;
}

/// The rest of a game with baskets, by rank alone. A Game can't start from a view, and is several
/// times slower. The viewer is on turn at first.
class Playout {
 public:
  Playout(const View& view, const Rules& rules)
      : pick_(most_choices(rules)),
        takes_all_(rules.jack_takes_all ? kJack : kRankCount),
        play_again_(rules.play_again),
        moves_left_(rules.move_limit - std::min(view.moves, rules.move_limit - 1)),
        lead_(static_cast<int>(std::ssize(view.baskets[*view.seat]) -
                               std::ssize(view.baskets[other(*view.seat)]))) {
    hands_[0].fill(view.hand, view.hand.size());
    for (const Card card : view.table) {
      if (!is_lying(card.rank)) put_down(card.rank);
    }
  }

  void give_other_hand(const Cards& cards, std::size_t count) { hands_[1].fill(cards, count); }

  /// Lays the viewer's card at `place`, and then the cat's choices to the end.
  int final_lead(std::uint32_t place) {
    for (std::size_t turn = 0;; place = greediest(hands_[turn])) {
      const std::uint32_t caught = lay(hands_[turn].take(place));
      lead_ += turn == 0 ? static_cast<int>(caught) : -static_cast<int>(caught);
      if (caught == 0 || !play_again_) turn ^= 1U;
      if (hands_[turn].size() == 0) turn ^= 1U;
      if (hands_[turn].size() == 0 || --moves_left_ == 0) return lead_;
    }
  }

 private:
  struct Hand {
    std::array<Rank, kMaxCards> ranks{};
    std::uint32_t front = 0;
    std::uint32_t back = 0;

    std::uint32_t size() const { return back - front; }
    void fill(const Cards& cards, std::size_t count) {
      back = static_cast<std::uint32_t>(std::min({count, cards.size(), kMaxCards}));
      for (std::uint32_t index = 0; index < back; ++index) ranks[index] = cards[index].rank;
    }
    Rank take(std::uint32_t place) {
      const Rank rank = ranks[front + place];
      for (; place > 0; --place) ranks[front + place] = ranks[front + place - 1];
      ++front;
      return rank;
    }
  };

  bool is_lying(Rank rank) const { return ((lying_ >> rank) & 1U) != 0; }

  std::uint32_t catch_of(Rank rank) const {
    if (rank == takes_all_ && length_ > 0) return length_ + 1;
    // A product, since a branch here could not be predicted.
    return ((lying_ >> rank) & 1U) * (length_ - place_of_[rank] + 1);
  }

  std::uint32_t greediest(const Hand& hand) const {
    const std::uint32_t choices = std::min(pick_, hand.size());
    std::uint32_t best = 0;
    std::uint32_t most = 0;
    for (std::uint32_t place = 0; place < choices; ++place) {
      const std::uint32_t caught = catch_of(hand.ranks[hand.front + place]);
      best = caught > most ? place : best;
      most = caught > most ? caught : most;
    }
    return best;
  }

  void put_down(Rank rank) {
    place_of_[rank] = static_cast<std::uint8_t>(length_);
    lying_before_[length_++] = static_cast<std::uint16_t>(lying_);
    lying_ |= 1U << rank;
  }

  std::uint32_t lay(Rank rank) {
    const std::uint32_t caught = catch_of(rank);
    if (caught == 0) {
      put_down(rank);
    } else {
      length_ -= caught - 1;
      lying_ = lying_before_[length_];
    }
    return caught;
  }

  std::uint32_t pick_;
  std::size_t takes_all_;
  bool play_again_;
  std::uint32_t moves_left_;
  int lead_;
  std::uint32_t length_ = 0;  ///< Of the row on the table.
  std::uint32_t lying_ = 0;   ///< A bit a rank.
  std::array<std::uint8_t, kRankCount> place_of_{};
  std::array<std::uint16_t, kRankCount> lying_before_{};
  std::array<Hand, 2> hands_;  ///< The viewer's first.
};

}  // namespace

Cards unseen_cards(const View& view, const Rules& rules) {
  const RankCounts seen = seen_by(view);
  const std::uint32_t total =
      std::accumulate(seen.begin(), seen.end(),
                      std::min<std::uint32_t>(view.hand_sizes[other(*view.seat)], kMaxCards));
  RankCounts deck{};
  const Cards whole = ordered_deck(rules);
  for (const Card card : whole) ++deck[card.rank];
  if (whole.size() != total || !std::ranges::equal(seen, deck, std::less_equal())) {
    deck = guessed_deck(seen, total);
  }
  Cards unseen;
  for (Rank rank = 0; rank < kRankCount; ++rank) {
    unseen.insert(unseen.end(), deck[rank] - std::min(seen[rank], deck[rank]), Card{rank});
  }
  return unseen;
}

std::vector<double> expected_leads(const View& view, const Rules& rules, std::uint64_t seed,
                                   std::uint32_t effort) {
  const auto own = static_cast<std::uint32_t>(view.hand.size());
  const std::uint32_t choices = std::min(most_choices(rules), own);
  if (choices == 0) return {};
  Cards unseen = unseen_cards(view, rules);
  const std::uint32_t hidden =
      std::min(view.hand_sizes[other(*view.seat)], static_cast<std::uint32_t>(unseen.size()));
  const bool order_is_known = unseen.empty() || hidden == 0 || unseen.front() == unseen.back();
  const std::uint32_t shuffles =
      order_is_known
          ? 1
          : std::max(effort / (choices * (own + hidden + kPlayoutOverhead)), kFewestShuffles);

  SplitMix random(seed, view.moves);
  Playout start(view, rules);
  std::vector<double> leads(choices);
  for (std::uint32_t count = 0; count < shuffles; ++count) {
    shuffle_cards(unseen, random);
    start.give_other_hand(unseen, hidden);
    // Every choice meets the same order, so that luck cancels out between them.
    for (std::uint32_t place = 0; place < choices; ++place) {
      leads[place] += Playout(start).final_lead(place);
    }
  }
  for (double& lead : leads) lead /= shuffles;
  return leads;
}

}  // namespace catfish
