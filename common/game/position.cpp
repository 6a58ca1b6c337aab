#include "common/game/position.hpp"

#include <algorithm>
#include <cstring>

namespace catfish {

Position::Position(const Deal& deal) {
  for (const Seat seat : kSeats) {
    std::ranges::transform(deal[seat], hands_[seat].ring.begin(),
                           [](Card card) { return Packed(card); });
    hands_[seat].back = static_cast<std::uint32_t>(deal[seat].size());
  }
}

Position::Laid Position::lay(const Rules& rules) {
  Hand& hand = hands_[turn_];
  const Packed packed = hand.ring[hand.front++ % kRing];
  const Card card = packed.card();
  const std::uint32_t rank_bit = 1U << card.rank;
  const bool takes_all = takes_whole_table(card, rules) && ranks_lying_ != 0;
  if ((ranks_lying_ & rank_bit) == 0 && !takes_all) {
    row_[--newest_] = packed;
    laid_at_[card.rank] = static_cast<std::uint16_t>(newest_);
    ranks_before_[newest_] = static_cast<std::uint16_t>(ranks_lying_);
    ranks_lying_ |= rank_bit;
    turn_ = other(turn_);
    return {card, 0};
  }
  const std::uint32_t oldest = takes_all ? kLongestRow - 1 : laid_at_[card.rank];
  const std::uint32_t caught = oldest - newest_ + 2;
  put_under(hand, packed, caught, rules.oldest_first);
  ranks_lying_ = ranks_before_[oldest];
  newest_ = oldest + 1;
  if (!rules.play_again) turn_ = other(turn_);
  return {card, caught};
}

void Position::bring_to_front(std::uint32_t place) {
  Hand& hand = hands_[turn_];
  for (; place > 0; --place) {
    std::swap(hand.ring[(hand.front + place) % kRing], hand.ring[(hand.front + place - 1) % kRing]);
  }
}

[[gnu::flatten]] std::uint32_t Position::lay_until_a_hand_is_empty(Rules rules,
                                                                   std::uint32_t most) {
  std::uint32_t count = 0;
  for (bool empty = false; count < most && !empty; ++count) {
    const Hand& mover = hands_[turn_];
    lay(rules);
    empty = mover.size() == 0;
  }
  return count;
}

void Position::put_under(Hand& hand, Packed laid, std::uint32_t caught, bool oldest_first) const {
  const std::uint32_t end = hand.back % kRing;
  if (!oldest_first && end + kLongestRow < kRing) {
    hand.ring[end] = laid;
    // A copy of fixed size needs no loop. Its surplus lands in the ring's free part.
    std::memcpy(&hand.ring[end + 1], &row_[newest_], kLongestRow * sizeof(Packed));
  } else {
    for (std::uint32_t age = 0; age < caught; ++age) {
      hand.ring[(end + (oldest_first ? caught - 1 - age : age)) % kRing] =
          age == 0 ? laid : row_[newest_ + age - 1];
    }
  }
  hand.back += caught;
}

Cards Position::hand(Seat seat) const {
  Cards cards(hand_size(seat));
  for (std::uint32_t index = 0; index < cards.size(); ++index)
    cards[index] = hands_[seat].at(index).card();
  return cards;
}

Cards Position::table() const {
  Cards cards(kLongestRow - newest_);
  std::transform(row_.rend() - kLongestRow, row_.rend() - newest_, cards.begin(),
                 [](Packed one) { return one.card(); });
  return cards;
}

bool Position::same_ranks(const Position& that) const {
  if (hand_size(Seat::First) != that.hand_size(Seat::First) || newest_ != that.newest_ ||
      turn_ != that.turn_) {
    return false;
  }
  for (const Seat seat : kSeats) {
    for (std::uint32_t index = 0; index < hand_size(seat); ++index) {
      if (hands_[seat].at(index).rank() != that.hands_[seat].at(index).rank()) return false;
    }
  }
  return std::equal(row_.begin() + newest_, row_.begin() + kLongestRow, that.row_.begin() + newest_,
                    [](Packed a, Packed b) { return a.rank() == b.rank(); });
}

}  // namespace catfish
