#pragma once

#include <cstdint>

#include "common/game/outcome.hpp"

namespace catfish::server {

/// One person's results.
struct Score {
  std::uint32_t wins = 0;
  std::uint32_t losses = 0;
  std::uint32_t draws = 0;

  void add(const Outcome& outcome, Seat seat) {
    ++(!outcome.winner ? draws : outcome.winner == seat ? wins : losses);
  }
  template <typename Message>
  static Score read(const Message& message) {
    return {message.wins(), message.losses(), message.draws()};
  }
  /// Into a Standing, an ArenaRow or any other message with these fields.
  template <typename Message>
  void write(Message& out) const {
    out.set_wins(wins);
    out.set_losses(losses);
    out.set_draws(draws);
  }

  friend bool operator==(const Score&, const Score&) = default;
};

}  // namespace catfish::server
