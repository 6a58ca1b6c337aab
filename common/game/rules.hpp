#pragma once

#include <cstdint>

#include "common/game/card.hpp"

namespace catfish {

inline constexpr Rank kLowestTopRank = 2;
inline constexpr std::uint32_t kMaxMoves = 1'000'000;

/// The defaults give the classic game.
struct Rules {
  Rank top_rank = kKing;        ///< The deck is ranks 1 to this, in four suits.
  bool jokers = false;          ///< Two jokers join the deck and match each other.
  bool oldest_first = false;    ///< A catch goes under the hand in table order.
  bool play_again = false;      ///< Whoever catches moves again.
  bool jack_takes_all = false;  ///< A jack catches the whole table, unless that is empty.
  bool finish_round = false;    ///< When the first seat runs out, the second lays one more card.
  std::uint32_t move_limit = kMaxMoves;  ///< After this many moves the larger hand wins.

  friend bool operator==(const Rules&, const Rules&) = default;
};

}  // namespace catfish
