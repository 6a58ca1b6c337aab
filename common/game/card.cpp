#include "common/game/card.hpp"

#include <array>
#include <string_view>

namespace catfish {

std::string rank_name(Rank rank) {
  static constexpr std::array<std::string_view, kJoker + 1> kRanks = {
      "0", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "joker"};
  return std::string(kRanks.at(rank));
}

std::string to_string(Card card) {
  static constexpr std::array<std::string_view, 5> kSuits = {"", "♣", "♦", "♥", "♠"};
  if (card.rank == kJoker) return rank_name(kJoker);
  if (card.suit == Suit::None) return std::to_string(card.rank);
  return rank_name(card.rank).append(kSuits.at(static_cast<std::size_t>(card.suit)));
}

std::string to_string(std::span<const Card> cards) {
  std::string text;
  for (const Card card : cards) {
    if (!text.empty()) text += ' ';
    text += to_string(card);
  }
  return text;
}

}  // namespace catfish
