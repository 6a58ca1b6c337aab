#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "catfish/v1/game.pb.h"
#include "common/game/deal.hpp"
#include "server/base/limits.hpp"
#include "server/base/password_hash.hpp"

namespace catfish::server {

/// The part of a room's terms that its owner can change between deals.
struct GameTerms {
  Rules rules;
  std::optional<Deal> preset;
  std::uint32_t turn_seconds = 0;
};

/// From a CreateMatch or a ChangeGame. Throws Refused.
GameTerms read_game_terms(const v1::Rules& rules, const v1::Deal* preset,
                          std::uint32_t turn_seconds);

/// What a room is run by. Rematches keep it.
struct Terms {
  GameTerms game;
  PasswordHash lock;
  Duration grace = limits::kGrace;  ///< How long an absent player's seat is held.
  std::uint32_t arena = 0;          ///< The number of the arena that paired the players, or 0.

  /// These two play one match. It has no owner, no change of seats or game, no pause that a player
  /// asks for, and no rematch.
  bool is_single_match = false;
  bool counts_however_short = false;
  /// A player whose clock runs out again and again has their cards laid quickly.
  bool hurries_late_players = false;
  std::optional<Duration> time_to_get_ready;
  std::optional<Duration> pause_ends_after;
  std::optional<Duration> result_shown_for;
};

/// These terms, as they are for a match of that arena.
inline Terms in_arena(Terms terms, std::uint32_t arena) {
  terms.grace = std::min(terms.grace, limits::kArenaGrace);
  terms.arena = arena;
  terms.is_single_match = terms.counts_however_short = terms.hurries_late_players = true;
  terms.time_to_get_ready = limits::kArenaTimeToGetReady;
  terms.pause_ends_after = limits::kArenaLongestPause;
  terms.result_shown_for = limits::kArenaResultShownFor;
  return terms;
}

}  // namespace catfish::server
