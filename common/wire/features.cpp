#include "common/wire/features.hpp"

namespace catfish {
namespace {

/// A feature's bit is its place in this list. It is never stored or sent.
const std::vector<std::string_view>& feature_names() {
  static const std::vector<std::string_view> kNames = [] {
    // The first ones are those of the enum Feature, in its order.
    std::vector<std::string_view> names = {
        "change_game", "pause",        "cheer",     "status",       "identify",    "arena",
        "matchmaking", "refill_seat",  "class",     "queue",        "claim_seat",  "actions",
        "nudge",       "free_seat",    "pass_over", "keep_waiting", "pick_cat",    "call_cat",
        "host",        "live_results", "board",     "host_link",    "past_arenas", "review"};
    for (const RuleInfo& rule : kRuleTable) {
      if (!rule.is_core) names.push_back(rule.name);
    }
    return names;
  }();
  return kNames;
}

}  // namespace

Features Features::all() {
  static const Features kAll = from_names(feature_names());
  return kAll;
}

Features Features::needed_by(const Rules& rules) {
  Features needed;
  for (const RuleInfo& rule : kRuleTable) {
    if (!rule.is_core && rule.is_on(rules)) needed.add(rule.name);
  }
  return needed;
}

std::vector<std::string> Features::names() const {
  std::vector<std::string> names;
  for (std::size_t bit = 0; bit < feature_names().size(); ++bit) {
    if ((bits_ >> bit & 1U) != 0) names.emplace_back(feature_names()[bit]);
  }
  return names;
}

void Features::add(std::string_view name) {
  for (std::size_t bit = 0; bit < feature_names().size(); ++bit) {
    if (feature_names()[bit] == name) bits_ |= 1U << bit;
  }
}

}  // namespace catfish
