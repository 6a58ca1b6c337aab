#pragma once

#include <string>

#include "common/flags/command_line.hpp"
#include "common/game/strategy.hpp"

namespace catfish::cli {

/// "kitten", "cat" or "tiger", as flags and JSON have it.
std::string name_of(Level level);

/// `whose` begins the flag's help.
void add_level_flag(CLI::App& app, const std::string& flag, Level& level, const std::string& whose);

}  // namespace catfish::cli
