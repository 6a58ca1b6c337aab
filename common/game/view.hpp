#pragma once

#include <cstdint>
#include <optional>

#include "common/game/game.hpp"

namespace catfish {

/// All that one viewer may know of a game.
struct View {
  std::optional<Seat> seat;  ///< None for a spectator.
  Cards hand;                ///< The viewer's own, front first.
  Cards table;               ///< Oldest first.
  BySeat<std::uint32_t> hand_sizes;
  std::uint32_t moves = 0;
  std::optional<Seat> turn;
  BySeat<Cards> baskets;  ///< As in Game. Everyone saw these cards laid.

  friend bool operator==(const View&, const View&) = default;
};

/// The one place that decides what a viewer sees. It copies in what is allowed, and nothing else.
View view_of(const Game& game, std::optional<Seat> viewer);

/// How many cards laying `card` would catch, itself included; 0 if it would stay.
std::uint32_t would_catch(const Cards& table, Card card, const Rules& rules);

/// Applies `move` and returns the cards that it caught, in table order. Returns nothing, and leaves
/// the view as it was, if the move cannot follow from it.
std::optional<Cards> follow(View& view, const Move& move, const Rules& rules);

}  // namespace catfish
