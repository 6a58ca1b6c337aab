#pragma once

#include <cstdint>

#include "common/game/strategy.hpp"
#include "common/wire/limits.hpp"

namespace catfish::server {

/// Which card a cat should lay. It holds only what its seat may know, and points into nothing, so
/// any thread can work it out.
struct CatQuestion {
  MatchId match_id = 0;
  Level level = Level::Cat;
  View view;
  Rules rules;
  std::uint64_t seed = 0;

  std::uint32_t choose() const { return choose_card(level, view, rules, seed); }
};

}  // namespace catfish::server
