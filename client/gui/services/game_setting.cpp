#include "client/gui/services/game_setting.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <vector>

#include "client/gui/services/ini_lines.hpp"
#include "common/game/game_kinds.hpp"

namespace catfish::gui {
namespace {

/// In lower case, and with a rule's name spelt as in the table even if it was typed as a flag.
std::vector<std::string> words_of_a_game(const std::string& typed) {
  std::string text = folded(typed);
  std::ranges::replace_if(text, [](char mark) { return mark == ',' || mark == '='; }, ' ');
  std::ranges::replace(text, '-', '_');
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

}  // namespace

std::string game_setting_text(const Rules& rules) {
  if (const std::optional<GameKind> kind = kind_with(rules))
    return std::string(info_of(*kind).name);
  std::string text(info_of(GameKind::Classic).name);
  for (const RuleInfo& rule : kRuleTable) {
    if (!rule.is_on(rules)) continue;
    text += " " + std::string(rule.name);
    if (!rule.is_switch()) text += "=" + std::to_string(rule.value_in(rules));
  }
  return text;
}

std::optional<Rules> read_game_setting(const std::string& typed) {
  const std::vector<std::string> words = words_of_a_game(typed);
  if (words.empty()) return std::nullopt;
  const auto* const game = std::ranges::find(kGameKinds, words.front(), &GameKindInfo::name);
  if (game == kGameKinds.end()) return std::nullopt;
  Rules rules = game->rules;
  for (auto word = words.begin() + 1; word != words.end(); ++word) {
    const auto* const rule = std::ranges::find(kRuleTable, *word, &RuleInfo::name);
    if (rule == kRuleTable.end() || (!rule->is_switch() && ++word == words.end())) return {};
    const auto value = rule->is_switch() ? 1 : read_ini_number(*word, rule->least, rule->most);
    if (!value) return std::nullopt;
    rule->set(rules, static_cast<std::uint32_t>(*value));
  }
  if (find_conflict(rules)) return std::nullopt;
  return rules;
}

}  // namespace catfish::gui
