#include "common/game/deal.hpp"

namespace catfish {

bool is_playable(const Deal& deal) {
  return !deal.first.empty() && !deal.second.empty() &&
         deal.first.size() + deal.second.size() <= kMaxCards;
}

Cards ordered_deck(const Rules& rules) {
  Cards deck;
  for (Rank rank = 1; rank <= rules.top_rank; ++rank) {
    for (const Suit suit : {Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades}) {
      deck.push_back({rank, suit});
    }
  }
  if (rules.jokers) deck.insert(deck.end(), 2, Card{kJoker});
  return deck;
}

Deal split_evenly(const Cards& deck) {
  const auto middle = deck.begin() + std::ssize(deck) / 2;
  return {{deck.begin(), middle}, {middle, deck.end()}};
}

Deal textbook_deal() {
  return {{{2}, {4}, {1}, {2}, {5}, {6}}, {{3}, {1}, {3}, {5}, {6}, {4}}};
}

}  // namespace catfish
