#include <array>
#include <iostream>
#include <map>

#include "client/cli/commands.hpp"
#include "client/cli/help_notes.hpp"
#include "common/os/standard_streams.hpp"
#include "common/text/utf8.hpp"

namespace catfish::cli {
namespace {

struct Command {
  const char* name;
  const char* summary;
  Run (*declare)(CLI::App&);
  const char* footer = "";
};

constexpr std::array<Command, 12> kCommands = {{
    {"judge", "Play out a typed deal", judge_command, notes::kJudge},
    {"deal", "Print shuffled deals that end", deal_command, notes::kDeal},
    {"simulate", "Give statistics of shuffled deals", simulate_command, notes::kSimulate},
    {"discover", "Find the servers on the LAN", discover_command},
    {"fingerprint", "Print the fingerprint of a server's key", fingerprint_command,
     notes::kFingerprint},
    {"list", "Show a server's lobby", list_command},
    {"bot", "Take a seat and play", bot_command, notes::kBot},
    {"watch", "Watch a match in the terminal", watch_command, notes::kWatch},
    {"history", "Show finished matches and standings, or export a record", history_command,
     notes::kHistory},
    {"host", "Control a server that runs on this machine", host_command, notes::kHost},
    {"verify", "Replay a record and check its fair-deal proof", verify_command, notes::kVerify},
    {"load", "Put a server of your own under load", load_command, notes::kLoad},
}};

int run(int argc, char** argv) {
  CLI::App app("Play, judge and control Cat Fishing from a terminal", "catfish-cli");
  app.require_subcommand(0, 1);
  app.callback([&] {
    if (app.get_subcommands().empty()) throw CLI::RequiredError("a command");
  });
  bool as_json = false;
  std::map<const CLI::App*, Run> runs;
  for (const Command& command : kCommands) {
    CLI::App& its_app = *app.add_subcommand(command.name, command.summary);
    runs[&its_app] = command.declare(its_app);
    its_app.footer(command.footer);
  }
  // A command inherits the footer that its parent has when it is added, so these are set last.
  app.footer(notes::kProgram);
  for_each_command(
      app, [&](CLI::App& command) { command.add_flag("--json", as_json, "Print only JSON"); });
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
