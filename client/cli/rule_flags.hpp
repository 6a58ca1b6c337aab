#pragma once

#include <string>

#include "common/flags/command_line.hpp"
#include "common/game/rules.hpp"

namespace catfish::cli {

/// Returns their group, which counts how many were given.
CLI::App& add_rule_flags(CLI::App& app, Rules& rules);

/// Warns of a rule that the deck gives nothing to do.
void warn_of_idle_rules(const CLI::App& app, const Rules& rules);
/// Warns of the flags that make a deck, for a command that is given its cards.
void warn_of_deck_flags(const CLI::App& app);

/// The flags that give these rules; empty for the classic game.
std::string as_flags(const Rules& rules);

}  // namespace catfish::cli
