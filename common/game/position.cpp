#include "common/game/position.hpp"

#include <algorithm>

namespace catfish {

std::size_t catch_size(std::span<const Card> table, Card card, const Rules& rules) {
  if (rules.jack_takes_all && card.rank == kJack && !table.empty()) return table.size() + 1;
  const auto match = std::ranges::find(table, card.rank, &Card::rank);
  return match == table.end() ? 0 : static_cast<std::size_t>(table.end() - match) + 1;
}

Position::Position(const Deal& deal) {
  for (const Seat seat : kSeats) {
    for (const Card card : deal[seat]) hands_[seat].ring[hands_[seat].back++] = card;
  }
}

Position::Laid Position::lay(const Rules& rules) {
  Hand& hand = hands_[turn_];
  const Card card = hand.ring[hand.front++];
  const std::size_t caught = catch_size({table_.data(), table_size_}, card, rules);
  table_[table_size_++] = card;
  const std::size_t start = table_size_ - caught;
  for (std::size_t index = 0; index < caught; ++index) {
    hand.ring[hand.back++] = table_[rules.oldest_first ? start + index : table_size_ - 1 - index];
  }
  table_size_ = static_cast<std::uint8_t>(start);
  if (caught == 0 || !rules.play_again) turn_ = other(turn_);
  return {card, static_cast<std::uint32_t>(caught)};
}

Cards Position::hand(Seat seat) const {
  Cards cards(hand_size(seat));
  for (std::size_t index = 0; index < cards.size(); ++index) cards[index] = hands_[seat].at(index);
  return cards;
}

bool Position::same_ranks(const Position& that) const {
  if (turn_ != that.turn_ || table_size_ != that.table_size_) return false;
  for (const Seat seat : kSeats) {
    if (hand_size(seat) != that.hand_size(seat)) return false;
    for (std::size_t index = 0; index < hand_size(seat); ++index) {
      if (hands_[seat].at(index).rank != that.hands_[seat].at(index).rank) return false;
    }
  }
  return std::equal(table_.begin(), table_.begin() + table_size_, that.table_.begin(),
                    [](Card a, Card b) { return a.rank == b.rank; });
}

}  // namespace catfish
