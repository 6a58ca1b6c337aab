#pragma once

#include <vector>

#include "common/fair/record.hpp"
#include "common/game/view.hpp"

namespace catfish::client {

/// Whether two views show the same cards after the same number of moves.
bool same_cards(const View& one, const View& another);

/// Remembers the cards that we were shown in a match, to compare them with its deal at the end.
class ObservedPlay {
 public:
  /// For a view that did not follow from the moves before it.
  void saw(const View& view);
  void saw(const Move& move);

  bool agrees_with(const fair::Record& record) const;

 private:
  struct Laid {
    Seat seat;
    Card card;
  };
  struct Stretch {
    View start;
    std::vector<Laid> moves;
  };

  std::vector<Stretch> stretches_;
};

}  // namespace catfish::client
