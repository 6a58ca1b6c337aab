#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace catfish {

/// 1 is the ace and 13 the king. 0 is an ordinary rank that only typed deals have.
using Rank = std::uint8_t;
inline constexpr Rank kJack = 11;
inline constexpr Rank kKing = 13;
inline constexpr Rank kJoker = 14;

/// Jokers have no suit, nor have typed cards that give only a rank.
enum class Suit : std::uint8_t { None, Clubs, Diamonds, Hearts, Spades };

struct Card {
  Rank rank = 0;
  Suit suit = Suit::None;

  friend auto operator<=>(const Card&, const Card&) = default;
};

using Cards = std::vector<Card>;

/// "A", "10" or "Q".
std::string rank_name(Rank rank);
/// "Q♠", "10♥" or "joker"; a card with no suit is its plain number.
std::string to_string(Card card);
/// The cards with a space between each two.
std::string to_string(std::span<const Card> cards);

}  // namespace catfish
