#include "common/game/rules.hpp"

#include <algorithm>
#include <type_traits>

namespace catfish {

std::uint32_t RuleInfo::value_in(const Rules& rules) const {
  return std::visit([&](auto member) -> std::uint32_t { return rules.*member; }, field);
}

void RuleInfo::set(Rules& rules, std::uint32_t value) const {
  std::visit(
      [&](auto member) {
        rules.*member = static_cast<std::remove_reference_t<decltype(rules.*member)>>(value);
      },
      field);
}

bool RuleInfo::conflicts_with(const RuleInfo& that) const {
  return std::ranges::count(conflicts, that.name) + std::ranges::count(that.conflicts, name) > 0;
}

std::optional<RuleConflict> find_conflict(const Rules& rules) {
  for (const RuleInfo& one : kRuleTable) {
    if (!one.is_on(rules)) continue;
    for (const RuleInfo& another : kRuleTable) {
      if (another.is_on(rules) && one.conflicts_with(another)) return RuleConflict{&one, &another};
      if (!another.is_on(rules) && one.needs == another.name) {
        return RuleConflict{&one, &another, true};
      }
    }
  }
  return std::nullopt;
}

}  // namespace catfish
