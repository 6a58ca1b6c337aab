#include <fmt/format.h>

#include <iostream>
#include <limits>

#include "client/cli/commands.hpp"
#include "client/cli/load/load_run.hpp"
#include "client/cli/output.hpp"
#include "common/flags/rule_flags.hpp"
#include "common/os/process.hpp"

namespace catfish::cli {
namespace {

constexpr std::size_t kMostOfAKind = 50'000;

struct LoadFlags {
  LoadPlan plan;
  std::string address;
  std::string transport = "tcp";
  std::uint32_t seconds = 0;
  std::uint32_t delay = 0;
  bool step = false;
};

void print_load_report(const LoadPlan& plan, const LoadReport& report, bool as_json) {
  const LoadCounts& counts = report.counts;
  const double rate = static_cast<double>(counts.moves) / report.measured.count();
  const auto trip = [&](unsigned percent) {
    return counts.round_trips.percentile(percent).count();
  };
  if (as_json) {
    return print(
        {{"matches", plan.matches},
         {"spectators", plan.spectators},
         {"seconds", report.measured.count()},
         {"moves", counts.moves},
         {"moves_per_second", rate},
         {"delivered", counts.delivered},
         {"finished_matches", counts.finished},
         {"round_trip_us",
          {{"median", trip(50)}, {"p90", trip(90)}, {"p99", trip(99)}, {"max", trip(100)}}},
         {"spectators_joined_seconds", report.spectators_joined_in.count()},
         {"errors", report.errors}});
  }
  fmt::print("{} in {:.1f} s: {:.0f} a second; matches finished: {}\n",
             counted(counts.moves, "move"), report.measured.count(), rate, counts.finished);
  fmt::print("Round trip in µs: median {:.0f}, 90th percentile {:.0f}, 99th {:.0f}, most {:.0f}\n",
             trip(50), trip(90), trip(99), trip(100));
  fmt::print("{}\n", counted(report.errors, "error"));
}

int run_load_command(const LoadFlags& given, bool as_json) {
  LoadPlan plan = given.plan;
  plan.address = net::parse_address(given.address);
  if (given.transport == "websocket") plan.transport = Transport::WebSocket;
  if (given.transport == "page") plan.transport = Transport::Page;
  if (given.transport == "tls") plan.transport = Transport::Tls;
  plan.length = std::chrono::seconds(given.seconds);
  plan.delay = Duration(given.delay);
  const std::size_t connections = 2 * plan.matches + plan.spectators;
  if (const std::size_t limit = os::raise_open_file_limit(); connections + 16 > limit) {
    throw BadInput(fmt::format("that takes {} connections, and this process may open only {} files",
                               connections, limit));
  }
  const LoadReport report = run_load(plan, [&](const char* stage) {
    fmt::print(stderr, "{}\n", stage);
    if (given.step) std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  });
  if (report.measured.count() > 0) print_load_report(plan, report, as_json);
  if (report.errors > 0) throw std::runtime_error("the first error: " + report.first_error);
  return 0;
}

}  // namespace

Run load_command(CLI::App& app) {
  auto given = std::make_shared<LoadFlags>();
  LoadPlan& plan = given->plan;
  app.add_option("ADDRESS", given->address, "The server")->required()->check(flags::address());
  app.add_option("--matches", plan.matches, "How many run at once")
      ->type_name("N")
      ->required()
      ->transform(flags::number(1, kMostOfAKind));
  app.add_option("--seconds", given->seconds, "How long to play, once everyone is seated")
      ->type_name("S")
      ->required()
      ->transform(flags::number(1, 3600));
  CLI::Option* spectators =
      app.add_option("--spectators", plan.spectators, "How many watch the first match (default: 0)")
          ->type_name("N")
          ->transform(flags::number(0, kMostOfAKind));
  app.add_option("--delay", given->delay, "Wait this long before each move (default: 0)")
      ->type_name("MS")
      ->transform(flags::number(0, 60'000));
  app.add_option(
         "--transport", given->transport,
         "How to connect: tcp, websocket, page (an encrypted WebSocket) or tls (default: tcp)")
      ->type_name("KIND")
      ->check(CLI::IsMember({"tcp", "websocket", "page", "tls"}).description(""));
  app.add_flag("--churn", plan.churn, "Leave and connect afresh after each match")
      ->excludes(spectators);
  app.add_flag("--step", given->step, "Wait for a line on stdin before each stage");
  app.add_option("--password", plan.password, "The server's password (default: $CATFISH_PASSWORD)")
      ->check(flags::password());
  flags::add_rule_flags(app, plan.rules);
  return [given, &app](bool as_json) {
    flags::warn_of_idle_rules(app, given->plan.rules);
    return run_load_command(*given, as_json);
  };
}

}  // namespace catfish::cli
