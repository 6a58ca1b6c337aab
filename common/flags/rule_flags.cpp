#include "common/flags/rule_flags.hpp"

#include <array>

#include <fmt/format.h>

#include "common/game/game_kinds.hpp"

namespace catfish::flags {
namespace {

std::string flag_of(const RuleInfo& rule) {
  std::string flag = "--" + std::string(rule.name);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

void add_rule_flag(CLI::App& group, const RuleInfo& rule, Rules& rules) {
  if (rule.is_switch()) {
    group.add_flag(flag_of(rule), rules.*std::get<bool Rules::*>(rule.field), rule.words);
    return;
  }
  std::string help = fmt::format(fmt::runtime(rule.words), "N");
  help += rule.value_in({}) < rule.least ? fmt::format(" ({} to {})", rule.least, rule.most)
                                         : fmt::format(" (default: {})", rule.value_in({}));
  if (!rule.needs.empty()) help += fmt::format("; only with --{}", rule.needs);
  group
      .add_option_function<std::uint32_t>(
          flag_of(rule), [&rule, &rules](std::uint32_t value) { rule.set(rules, value); }, help)
      ->type_name("N")
      ->transform(number(rule.least, rule.most));
}

void add_game_flag(CLI::App& group, Rules& rules) {
  const auto set = [&rules](const std::string& name) {
    const auto game = std::ranges::find(kGameKinds, name, &GameKindInfo::name);
    if (game == kGameKinds.end()) {
      throw CLI::ValidationError("--game", '"' + name + "\" is not quick, classic or clever");
    }
    rules = game->rules;
  };
  group
      .add_option_function<std::string>(
          "--game", set, "quick, classic or clever (default: classic); the other flags add to it")
      ->type_name("NAME");
}

void warn_of_idle_order(const CLI::App& app, const Rules& rules) {
  if (rules.baskets) warn_if_given(app, "--oldest-first", "with --baskets");
}

}  // namespace

CLI::App& add_rule_flags(CLI::App& app, Rules& rules) {
  CLI::App& group = *app.add_option_group("Rules");
  // CLI11 applies flags in the order in which they were added, whatever order they were typed in.
  add_game_flag(group, rules);
  for (const RuleInfo& rule : kRuleTable) add_rule_flag(group, rule, rules);
  group.callback([&rules] {
    if (const std::optional<RuleConflict> conflict = find_conflict(rules)) {
      throw CLI::ValidationError(flag_of(*conflict->one) + conflict->words() +
                                 flag_of(*conflict->another));
    }
  });
  return group;
}

void warn_of_idle_rules(const CLI::App& app, const Rules& rules) {
  if (rules.top_rank < kJack) warn_if_given(app, "--jack-takes-all", "in a deck with no jack");
  warn_of_idle_order(app, rules);
}

void warn_of_rules_idle_in_judge(const CLI::App& app, const Rules& rules) {
  for (const RuleInfo& rule : kRuleTable) {
    if (rule.shapes_deck) warn_if_given(app, flag_of(rule), "on a typed deal");
  }
  warn_of_idle_order(app, rules);
  warn_if_given(app, "--pick", "in judge, which lays the front card");
}

std::string as_flags(const Rules& rules) {
  std::string flags;
  for (const RuleInfo& rule : kRuleTable) {
    if (!rule.is_on(rules)) continue;
    flags += " " + flag_of(rule);
    if (!rule.is_switch()) flags += " " + std::to_string(rule.value_in(rules));
  }
  return flags.erase(0, 1);
}

}  // namespace catfish::flags
