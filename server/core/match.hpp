#pragma once

#include <optional>

#include "common/fair/proof.hpp"
#include "common/game/game.hpp"

namespace catfish::server {

/// One deal, from its first card to its result. It knows nothing of who plays it.
struct Match {
  Game game;
  std::optional<Outcome> outcome;  ///< The game's, or that of a match that was cut short.
  Time turn_began_at;              ///< Or when the pause ended.
  BySeat<bool> nudged;             ///< The server lays their cards until they lay one themselves.
  BySeat<bool> wants_pause;
  bool agreed_pause = false;  ///< Only with `paused_at`.
  std::optional<std::uint8_t>
      held_choice;  ///< Of a Play that came during that pause or the host's.
  std::optional<UnixTime> paused_at;
  UnixTime ended_at = 0;
  std::optional<fair::Proof> proof;  ///< None for a preset deal.

  /// Also forgets any request for one.
  void end_pause() {
    wants_pause = {};
    agreed_pause = false;
    paused_at.reset();
  }
};

}  // namespace catfish::server
