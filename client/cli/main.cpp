#include <array>
#include <iostream>
#include <map>

#include "client/cli/commands.hpp"
#include "common/os/standard_streams.hpp"
#include "common/text/utf8.hpp"

namespace catfish::cli {
namespace {

struct Command {
  const char* name;
  const char* summary;
  Run (*declare)(CLI::App&);
};

constexpr std::array<Command, 12> kCommands = {{
    {"judge", "Play out a typed deal", judge_command},
    {"deal", "Print shuffled deals that end", deal_command},
    {"simulate", "Give statistics of shuffled deals", simulate_command},
    {"discover", "Find the servers on the LAN", discover_command},
    {"fingerprint", "Print the fingerprint of a server's key", fingerprint_command},
    {"list", "Show a server's lobby", list_command},
    {"bot", "Take a seat and play", bot_command},
    {"watch", "Spectate in the terminal", watch_command},
    {"history", "Show finished matches and standings, or export a record", history_command},
    {"host", "Control a server that runs on this machine", host_command},
    {"verify", "Replay a record and check its fair-deal proof", verify_command},
    {"load", "Put a server of your own under load", load_command},
}};

int run(int argc, char** argv) {
  CLI::App app("Cat Fishing in a terminal.", "catfish-cli");
  app.require_subcommand(0, 1);
  app.callback([&] {
    if (app.get_subcommands().empty()) throw CLI::RequiredError("a command");
  });
  bool as_json = false;
  std::map<const CLI::App*, Run> runs;
  for (const Command& command : kCommands) {
    CLI::App& its_app = *app.add_subcommand(command.name, command.summary);
    runs[&its_app] = command.declare(its_app);
  }
  for_each_command(
      app, [&](CLI::App& command) { command.add_flag("--json", as_json, "Print JSON alone"); });
  flags::parse(app, argc, argv);
  try {
    const int status = runs.at(app.get_subcommands().front())(as_json);
    os::flush_standard_output();
    return status;
  } catch (const std::system_error&) {
    os::flush_standard_output();  // If fmt::print() failed, this names the stream and the cause.
    throw;
  }
}

}  // namespace
}  // namespace catfish::cli

int main(int argc, char** argv) {
  using namespace catfish;
  try {
    return cli::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "catfish-cli: " << text::printable(error.what()) << '\n';
    const bool bad_input = dynamic_cast<const cli::BadInput*>(&error) != nullptr;
    return bad_input ? flags::kBadUsage : flags::kFailed;
  }
}
