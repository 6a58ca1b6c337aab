#pragma once

#include <cstdint>

#include "client/gui/base/speaker.hpp"

/// Every sound in the game. The notes come from one pentatonic scale, so any two go together.
namespace catfish::gui::sounds {

inline constexpr std::uint32_t kLayVariants = 3;
inline constexpr std::uint32_t kMostCatchNotes = 9;

Sound deal();
/// A card on wood. Its pitch varies a little with the move, since it is heard hundreds of times.
Sound lay(std::uint32_t move);
/// The line flies out, and the float drops into the water.
Sound cast();
/// Two soft notes, for a card that is not the match.
Sound not_that_one();
/// A splash and a rising run, longer for more cards; an octave down when they go to the opponent.
Sound caught(std::uint32_t cards, bool ours);
Sound your_turn();
/// Louder and longer, for a player who is busy in another window.
Sound come_back();
/// A heartbeat.
Sound last_card();
Sound win();
Sound lose();
Sound draw();
Sound message();

}  // namespace catfish::gui::sounds
