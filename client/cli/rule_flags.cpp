#include "client/cli/rule_flags.hpp"

#include <array>

namespace catfish::cli {
namespace {

struct RuleFlag {
  const char* flag;
  bool Rules::* option;
  const char* help;
};

constexpr std::array<RuleFlag, 5> kRuleFlags = {{
    {"--jokers", &Rules::jokers, "Two jokers join the deck"},
    {"--oldest-first", &Rules::oldest_first, "A catch goes under the hand in table order"},
    {"--play-again", &Rules::play_again, "Whoever catches moves again"},
    {"--jack-takes-all", &Rules::jack_takes_all, "A jack catches the whole table"},
    {"--finish-round", &Rules::finish_round,
     "When the first seat runs out, the second lays one more card"},
}};

}  // namespace

CLI::App& add_rule_flags(CLI::App& app, Rules& rules) {
  CLI::App& group = *app.add_option_group("Rules");
  group
      .add_option_function<unsigned>(
          "--top-rank", [&rules](unsigned rank) { rules.top_rank = static_cast<Rank>(rank); },
          "The deck is ranks 1 to N in four suits (default: 13)")
      ->type_name("N")
      ->transform(flags::number(kLowestTopRank, kKing));
  for (const auto& [flag, option, help] : kRuleFlags) group.add_flag(flag, rules.*option, help);
  group
      .add_option("--move-limit", rules.move_limit,
                  "After N moves the larger hand wins (default: 1000000)")
      ->type_name("N")
      ->transform(flags::number(1, kMaxMoves));
  return group;
}

std::string as_flags(const Rules& rules) {
  std::string flags;
  if (rules.top_rank != kKing) flags += " --top-rank " + std::to_string(rules.top_rank);
  for (const auto& [flag, option, help] : kRuleFlags) {
    if (rules.*option) flags.append(" ").append(flag);
  }
  if (rules.move_limit != kMaxMoves) flags += " --move-limit " + std::to_string(rules.move_limit);
  return flags.erase(0, 1);
}

}  // namespace catfish::cli
