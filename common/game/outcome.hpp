#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "common/game/seat.hpp"

namespace catfish {

/// The rules give the first three; the rest cut a match short.
enum class EndReason : std::uint8_t {
  OutOfCards,
  Repetition,
  MoveLimit,
  Resigned,
  Abandoned,      ///< The loser stayed away past the grace period.
  CalledOff,      ///< A paused match was left or expired. Nobody wins.
  Unknown = 254,  ///< From a newer server. Its number in a message is one that no release will use.
};

constexpr bool was_played_out(EndReason reason) {
  return reason <= EndReason::MoveLimit;
}

struct Outcome {
  std::optional<Seat> winner;
  EndReason reason = EndReason::OutOfCards;

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// The words that JSON output uses: "first", "out-of-cards".
std::string_view to_string(Seat seat);
std::string_view to_string(EndReason reason);

}  // namespace catfish
