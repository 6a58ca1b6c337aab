#include "common/game/strategy.hpp"

#include <algorithm>

namespace catfish {

std::uint32_t choose_card(Level level, const View& view, const Rules& rules, std::uint64_t seed) {
  const std::uint32_t choices = std::min(most_choices(rules), view.hand_sizes[*view.seat]);
  if (level == Level::Kitten) return static_cast<std::uint32_t>(seed % choices);
  const auto catch_of = [&](Card card) { return would_catch(view.table, card, rules); };
  const auto best =
      std::ranges::max_element(view.hand.begin(), view.hand.begin() + choices, {}, catch_of);
  return static_cast<std::uint32_t>(best - view.hand.begin());
}

}  // namespace catfish
