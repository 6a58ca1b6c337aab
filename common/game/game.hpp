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
  std::uint32_t choice = 0;  ///< The place in the hand that the card had; 0 is the front.

  friend bool operator==(const Move&, const Move&) = default;
};

/// The choice of each move, from the first. Moves past its end lay the front card, so it is empty
/// for a game with no choices.
using Choices = std::vector<std::uint8_t>;

/// A game from its deal to its end. The deal, the choices and a move count are its whole history.
class Game {
 public:
  /// `recorded` are the choices of an earlier game, which play() then repeats.
  /// Throws std::invalid_argument unless is_playable(deal).
  Game(Deal deal, const Rules& rules, Choices recorded = {});

  /// Makes the next move as it was recorded, or else with the front card.
  /// Throws std::logic_error once the game is over.
  Move play();
  /// Throws std::logic_error also for a choice from choice_count() up.
  Move play(std::uint32_t choice);
  /// Plays until `moves` moves have been made in all, or the game ends.
  void play_until(std::uint32_t moves);
  void play_to_end();

  const Deal& deal() const { return deal_; }
  const Rules& rules() const { return rules_; }
  const Choices& choices() const { return choices_; }
  /// How many cards the seat on turn may choose from.
  std::uint32_t choice_count() const;
  std::uint32_t moves() const { return moves_; }
  std::optional<Seat> turn() const;
  std::uint32_t hand_size(Seat seat) const { return position_.hand_size(seat); }
  Cards hand(Seat seat) const { return position_.hand(seat); }
  std::uint32_t basket_size(Seat seat) const { return basket_sizes_[seat]; }
  /// Catch by catch, each in table order. Only their sizes are kept, so this replays the game.
  BySeat<Cards> baskets() const;
  Cards table() const { return position_.table(); }
  const std::optional<Outcome>& outcome() const { return outcome_; }
  /// The length of the cycle, once the game has ended by repetition; else 0.
  std::uint32_t period() const;

 private:
  std::optional<Outcome> judge(Seat mover);
  std::optional<Outcome> fill_basket(Seat mover, std::uint32_t caught);
  bool repeats();

  Deal deal_;
  Rules rules_;
  Choices choices_;
  Position position_;
  std::uint32_t moves_ = 0;
  std::uint32_t searched_to_ = 0;
  std::optional<Repetition> repetition_;
  std::optional<Outcome> outcome_;
  BySeat<std::uint8_t> basket_sizes_{};
};

}  // namespace catfish
