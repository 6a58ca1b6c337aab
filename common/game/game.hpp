#pragma once

#include <cstdint>
#include <optional>

#include "common/game/outcome.hpp"
#include "common/game/position.hpp"
#include "common/game/repetition.hpp"

namespace catfish {

struct Move {
  std::uint32_t number = 0;  ///< From 1.
  Seat seat = Seat::First;
  Card card;
  std::uint32_t caught = 0;  ///< The laid card included; 0 if it stayed.
  std::optional<Seat> turn;  ///< Who moves next; nobody if this move ended the game.

  friend bool operator==(const Move&, const Move&) = default;
};

/// A game from its deal to its end. A move holds no choice, so a move count is a whole history.
class Game {
 public:
  /// Throws std::invalid_argument unless is_playable(deal).
  Game(Deal deal, const Rules& rules);

  /// Makes the next move. Throws std::logic_error once the game is over.
  Move play();
  /// Plays until `moves` moves have been made in all, or the game ends.
  void play_until(std::uint32_t moves);
  void play_to_end();

  const Deal& deal() const { return deal_; }
  const Rules& rules() const { return rules_; }
  std::uint32_t moves() const { return moves_; }
  std::optional<Seat> turn() const;
  std::uint32_t hand_size(Seat seat) const { return position_.hand_size(seat); }
  Cards hand(Seat seat) const { return position_.hand(seat); }
  Cards table() const { return position_.table(); }
  const std::optional<Outcome>& outcome() const { return outcome_; }
  /// The length of the cycle, once the game has ended by repetition; else 0.
  std::uint32_t period() const;

 private:
  std::optional<Outcome> judge(Seat mover);
  bool repeats();

  Deal deal_;
  Rules rules_;
  Position position_;
  std::uint32_t moves_ = 0;
  std::uint32_t searched_to_ = 0;
  std::optional<Repetition> repetition_;
  std::optional<Outcome> outcome_;
};

}  // namespace catfish
