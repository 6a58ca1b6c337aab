#include "common/game/strategy.hpp"

#include <algorithm>

#include "common/game/look_ahead.hpp"
#include "common/game/split_mix.hpp"

namespace catfish {

std::uint32_t choose_card(Level level, const View& view, const Rules& rules, std::uint64_t seed) {
  const auto choices = std::min(most_choices(rules), static_cast<std::uint32_t>(view.hand.size()));
  if (choices < 2) return 0;
  if (level == Level::Kitten)
    return static_cast<std::uint32_t>(SplitMix(seed, view.moves)(choices));
  if (level == Level::Tiger) {
    const std::vector<double> leads = expected_leads(view, rules, seed);
    return static_cast<std::uint32_t>(std::ranges::max_element(leads) - leads.begin());
  }
  const auto catch_of = [&](Card card) { return would_catch(view.table, card, rules); };
  const auto best =
      std::ranges::max_element(view.hand.begin(), view.hand.begin() + choices, {}, catch_of);
  return static_cast<std::uint32_t>(best - view.hand.begin());
}

}  // namespace catfish
