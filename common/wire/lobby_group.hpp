#pragma once

#include <compare>
#include <cstdint>

#include "common/wire/limits.hpp"

namespace catfish {

/// The live lobby lists these in order, so that idle matches can't bury those worth entering.
enum class LobbyGroup : std::uint8_t {
  Open,     ///< Has a free seat and no absent player.
  Running,  ///< And not paused.
  Other,
};

/// A match's place in that order.
struct LobbyPosition {
  LobbyGroup group = LobbyGroup::Open;
  MatchId id = 0;

  friend auto operator<=>(const LobbyPosition&, const LobbyPosition&) = default;
};

}  // namespace catfish
