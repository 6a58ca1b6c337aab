#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "common/game/deal.hpp"

namespace catfish {

constexpr bool takes_whole_table(Card card, const Rules& rules) {
  // This is one comparison, so that the classic game has no hard-to-predict branch on a jack.
  constexpr Rank kNoRank = kJoker + 1;
  return card.rank == (rules.jack_takes_all ? kJack : kNoRank);
}

/// Both hands, the table and whose turn it is. It knows how cards move, not how a game ends.
class Position {
 public:
  struct Laid {
    Card card;
    std::uint32_t caught = 0;
  };

  explicit Position(const Deal& deal);

  /// Lays the front card of the seat on turn, which must have one.
  Laid lay(const Rules& rules);
  /// Moves one card of the hand on turn to its front. The others keep their order.
  void bring_to_front(std::uint32_t place);
  /// Takes the last `count` cards out of a hand, and so out of play.
  void take_from_back(Seat seat, std::uint32_t count) { hands_[seat].back -= count; }
  void skip_turn() { turn_ = other(turn_); }
  /// Lays cards until a hand is empty, but at most `most`. Returns how many.
  std::uint32_t lay_until_a_hand_is_empty(Rules rules, std::uint32_t most);

  Seat turn() const { return turn_; }
  std::uint32_t hand_size(Seat seat) const { return hands_[seat].size(); }
  Cards hand(Seat seat) const;
  Cards table() const;

  /// Equal but for suits, which never matter. Both must come from one deal.
  bool same_ranks(const Position& that) const;

 private:
  /// The row holds each rank at most once. One more makes this a power of two.
  static constexpr std::uint32_t kLongestRow = kJoker + 2;
  static constexpr std::uint32_t kRing = 256;
  static_assert(kMaxCards + kLongestRow < kRing);

  /// A card in one byte, since a server holds two rings for every match.
  class Packed {
   public:
    Packed() = default;
    explicit Packed(Card card)
        : bits_(static_cast<char8_t>(card.rank | static_cast<unsigned>(card.suit) << 4U)) {}
    Rank rank() const { return bits_ & 0xFU; }
    Card card() const { return {rank(), static_cast<Suit>(bits_ >> 4U)}; }

   private:
    // Unlike a plain byte, this can't alias the counts, so they stay in registers.
    char8_t bits_ = 0;
  };

  /// A queue in a ring. `front` and `back` never go down, and are reduced modulo kRing when used.
  struct Hand {
    std::uint32_t front = 0;
    std::uint32_t back = 0;
    std::array<Packed, kRing> ring{};

    std::uint32_t size() const { return back - front; }
    Packed at(std::uint32_t index) const { return ring[(front + index) % kRing]; }
  };

  void put_under(Hand& hand, Packed laid, std::uint32_t caught, bool oldest_first) const;

  Seat turn_ = Seat::First;
  /// The row is stored newest card first, from `newest_` up to kLongestRow. That is the order in
  /// which a catch usually goes under the hand, so it can be copied as one block.
  std::uint32_t newest_ = kLongestRow;
  std::array<Packed, std::size_t{2} * kLongestRow> row_{};
  std::uint32_t ranks_lying_ = 0;                    ///< A bit a rank.
  std::array<std::uint16_t, kJoker + 1> laid_at_{};  ///< For those ranks, their place.
  std::array<std::uint16_t, kLongestRow>
      ranks_before_{};  ///< What lay before each place was taken.
  BySeat<Hand> hands_;
};

}  // namespace catfish
