#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/view.hpp"

namespace catfish {

struct CostlyMove {
  std::uint32_t number = 0;  ///< From 1, as in Move.
  Seat seat = Seat::First;
  Card laid;
  Card better;      ///< What the tiger would have laid.
  double cost = 0;  ///< In cards of final lead, as the tiger judges from that seat's view.

  friend bool operator==(const CostlyMove&, const CostlyMove&) = default;
};

/// Among the moves that `played` has made so far, the one that cost `seat` most; with no seat,
/// either player. None if the rules offer no choice, or no move cost a whole card. The same game
/// always gives the same answer.
std::optional<CostlyMove> costliest_move(const Game& played, std::optional<Seat> seat);

/// The same in steps. Each judges one move, which takes a millisecond or two at most.
class CostliestMoveSearch {
 public:
  CostliestMoveSearch(const Game& played, std::optional<Seat> seat);

  bool is_done() const { return next_ == decisions_.size(); }
  void step();
  /// Once it is done.
  std::optional<CostlyMove> result() const;

 private:
  struct Decision {
    View view;
    std::uint32_t choice = 0;
    CostlyMove judged;
  };

  Rules rules_;
  std::vector<Decision> decisions_;
  std::size_t next_ = 0;
  bool is_second_look_ = false;
};

}  // namespace catfish
