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

/// Calls `visit` with `app` and every command under it.
inline void for_each_command(CLI::App& app, const std::function<void(CLI::App&)>& visit) {
  visit(app);
  // A group of flags is a command with no name.
  for (CLI::App* command :
       app.get_subcommands([](CLI::App* one) { return !one->get_name().empty(); })) {
    for_each_command(*command, visit);
  }
}

Run judge_command(CLI::App& app);
Run deal_command(CLI::App& app);
Run simulate_command(CLI::App& app);
Run discover_command(CLI::App& app);
Run fingerprint_command(CLI::App& app);
Run list_command(CLI::App& app);
Run bot_command(CLI::App& app);
Run watch_command(CLI::App& app);
Run history_command(CLI::App& app);
Run host_command(CLI::App& app);
Run verify_command(CLI::App& app);
Run load_command(CLI::App& app);

}  // namespace catfish::cli
