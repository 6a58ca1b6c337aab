#pragma once

#include <string>

#include "common/flags/command_line.hpp"
#include "common/game/rules.hpp"

namespace catfish::cli {

/// Returns their group, which counts how many were given.
CLI::App& add_rule_flags(CLI::App& app, Rules& rules);

/// The flags that give these rules; empty for the classic game.
std::string as_flags(const Rules& rules);

}  // namespace catfish::cli
