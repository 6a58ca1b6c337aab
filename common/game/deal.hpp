#pragma once

#include <cstddef>
#include <utility>

#include "common/game/card.hpp"
#include "common/game/rules.hpp"
#include "common/game/seat.hpp"

namespace catfish {

inline constexpr std::size_t kMaxCards = 216;

/// Both hands, the next card to play first.
using Deal = BySeat<Cards>;

/// At least one card a hand, and at most kMaxCards in all.
bool is_playable(const Deal& deal);

/// Ascending ranks, each in clubs, diamonds, hearts and spades; then any jokers.
Cards ordered_deck(const Rules& rules);

/// The first half of the deck goes to the first seat.
Deal split_evenly(const Cards& deck);

/// Fisher-Yates, spelled out because std::shuffle differs between libraries.
/// `below(n)` must give each of 0..n-1 with equal chance.
template <typename Below>
void shuffle_cards(Cards& deck, Below&& below) {
  for (std::size_t size = deck.size(); size > 1; --size) {
    std::swap(deck[size - 1], deck[below(size)]);
  }
}

/// 2 4 1 2 5 6 against 3 1 3 5 6 4, the example in the textbook 啊哈！算法.
Deal textbook_deal();

}  // namespace catfish
