#pragma once

#include <string>

#include "common/flags/command_line.hpp"
#include "common/game/rules.hpp"

namespace catfish::flags {

/// Returns their group, which counts how many were given.
CLI::App& add_rule_flags(CLI::App& app, Rules& rules);

/// Warns of a rule that the deck or another rule gives nothing to do.
void warn_of_idle_rules(const CLI::App& app, const Rules& rules);
/// The same for judge, which is given its cards and makes no choices.
void warn_of_rules_idle_in_judge(const CLI::App& app, const Rules& rules);

/// The flags that give these rules; empty for the classic game.
std::string as_flags(const Rules& rules);

}  // namespace catfish::flags
