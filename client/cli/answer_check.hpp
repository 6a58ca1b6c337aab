#pragma once

#include <string>
#include <vector>

#include "common/game/game.hpp"

namespace catfish::cli {

struct CheckedAnswer {
  bool is_right = false;
  std::string mistake;  ///< The known mistake that gives this wrong answer, if any does.
};

/// Compares a finished game with what a pupil's program printed: each reading of the winner's last
/// hand, or none for a draw. Suits don't count.
CheckedAnswer check_answer(const Game& game, const std::vector<Cards>& readings);

}  // namespace catfish::cli
