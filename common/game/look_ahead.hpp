#pragma once

#include <cstdint>
#include <vector>

#include "common/game/view.hpp"

namespace catfish {

/// How many moves the tiger simulates to choose one.
inline constexpr std::uint32_t kTigerEffort = 16'000;

/// For each card that the viewer may lay, its mean lead in cards at the end of a game with baskets.
/// The game is played out with the cat's moves for both seats, over shuffles of the unseen cards.
/// About `effort` cards are laid in all. It must be the viewer's turn.
std::vector<double> expected_leads(const View& view, const Rules& rules, std::uint64_t seed,
                                   std::uint32_t effort = kTigerEffort);

/// The cards that the other hand is drawn from, by rank and without suits. They are the rest of the
/// deck, or a guess if what the viewer has seen doesn't fit the deck, as in a preset deal.
Cards unseen_cards(const View& view, const Rules& rules);

}  // namespace catfish
