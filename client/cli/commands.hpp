#pragma once

#include <functional>
#include <stdexcept>

#include "common/flags/command_line.hpp"

/// Each function declares one command's flags, and returns what runs it once they are read.
namespace catfish::cli {

/// Returns the exit status. It may throw BadInput, or any other exception for a failure.
using Run = std::function<int(bool as_json)>;

class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

Run judge_command(CLI::App& app);
Run simulate_command(CLI::App& app);
Run discover_command(CLI::App& app);
Run list_command(CLI::App& app);
Run bot_command(CLI::App& app);
Run watch_command(CLI::App& app);
Run history_command(CLI::App& app);
Run verify_command(CLI::App& app);
Run load_command(CLI::App& app);

}  // namespace catfish::cli
