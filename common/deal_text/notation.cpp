#include "common/deal_text/notation.hpp"

#include <algorithm>

#include "common/deal_text/words.hpp"

namespace catfish::deal_text {

std::string write_cards(std::span<const Card> cards, const Notation& notation) {
  std::string spaced;
  std::string packed;
  for (const Card card : cards) {
    const char letter = card.suit == Suit::None ? notation.letters.at(card.rank) : '\0';
    const std::string word = letter == '\0' ? to_string(card) : std::string(1, letter);
    spaced += (spaced.empty() ? "" : " ") + word;
    packed += word;
  }
  if (!notation.packed || read_card(packed)) return spaced;
  const auto reading = read_packed(packed);
  const bool clear = reading && std::ranges::equal(*reading, cards) &&
                     (!is_digits(packed) || packed.size() == cards.size());
  return clear ? packed : spaced;
}

std::string write_hand(const Cards& hand, const Notation& notation) {
  std::string line = write_cards(hand, notation);
  // Alone on a line, 10 to 13 could be two packed cards.
  if (hand.size() == 1 && hand[0].rank >= 10 && is_digits(line)) {
    return std::string(std::string_view("TJQK").substr(hand[0].rank - 10U, 1));
  }
  return line;
}

std::string write_deal(const Deal& deal, const Notation& notation) {
  return write_hand(deal.first, notation) + '\n' + write_hand(deal.second, notation) + '\n';
}

}  // namespace catfish::deal_text
