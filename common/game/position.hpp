#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "common/game/deal.hpp"

namespace catfish {

/// How many cards `card` catches when laid on `table`, itself included; 0 if it stays.
std::size_t catch_size(std::span<const Card> table, Card card, const Rules& rules);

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

  Seat turn() const { return turn_; }
  std::uint32_t hand_size(Seat seat) const { return hands_[seat].size(); }
  Cards hand(Seat seat) const;
  Cards table() const { return {table_.begin(), table_.begin() + table_size_}; }

  /// Equal but for suits, which never matter.
  bool same_ranks(const Position& that) const;

 private:
  /// A queue whose 8-bit indices wrap by themselves.
  struct Hand {
    std::array<Card, 256> ring{};
    std::uint8_t front = 0;
    std::uint8_t back = 0;

    std::uint8_t size() const { return static_cast<std::uint8_t>(back - front); }
    Card at(std::size_t index) const { return ring[static_cast<std::uint8_t>(front + index)]; }
  };

  BySeat<Hand> hands_;
  std::array<Card, kJoker + 2> table_{};
  std::uint8_t table_size_ = 0;
  Seat turn_ = Seat::First;
};

}  // namespace catfish
