#pragma once

#include <optional>

#include "common/fair/proof.hpp"
#include "common/game/game.hpp"

namespace catfish::server {

/// One deal, from its first card to its result. It knows nothing of who plays it.
struct Match {
  Game game;
  std::optional<Outcome> outcome;  ///< The game's, or that of a match that was cut short.
  Time turn_ends_at = kNever;      ///< When the turn clock lays the card.
  std::optional<UnixTime> paused_at;
  UnixTime ended_at = 0;
  std::optional<fair::Proof> proof;  ///< None for a preset deal.
};

}  // namespace catfish::server
