#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/game.hpp"

namespace catfish {

struct Catch {
  Move move;
  Cards caught;  ///< In table order.
};

/// How a game went.
struct Highlights {
  /// The first seat's score less the second's, at a few hundred even steps from the deal to the
  /// end. There are at least two.
  std::vector<int> leads;
  std::optional<Catch> biggest_catch;  ///< The earliest, if several are as big.
};

/// Finds the highlights of the moves that a game has made, in steps of well under a millisecond.
class HighlightSearch {
 public:
  explicit HighlightSearch(const Game& played);

  bool is_done() const { return moves_ == played_.moves(); }
  void step();
  /// Once it is done.
  Highlights result() const;

 private:
  void replay_a_move();
  int lead() const;

  Game played_;
  /// A Game would look ahead for a repetition, which late in a long game takes many milliseconds.
  Position position_;
  BySeat<std::uint32_t> baskets_{};
  std::uint32_t moves_ = 0;
  std::uint32_t stride_;
  Highlights found_;
};

/// All the steps at once.
Highlights highlights_of(const Game& played);

}  // namespace catfish
