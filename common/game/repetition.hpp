#pragma once

#include <cstdint>
#include <optional>

#include "common/game/deal.hpp"

namespace catfish {

struct Repetition {
  std::uint32_t move = 0;    ///< The first move that brings back an earlier position.
  std::uint32_t period = 0;  ///< How many moves earlier that position stood.
};

/// The first repetition, in constant memory. It is sure to be found if it comes by move `horizon`.
std::optional<Repetition> find_repetition(const Deal& deal, const Rules& rules,
                                          std::uint32_t horizon);

}  // namespace catfish
