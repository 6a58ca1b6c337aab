#include <fmt/format.h>

#include <thread>

#include "client/cli/commands.hpp"
#include "client/cli/output.hpp"
#include "client/io/lan_search_thread.hpp"
#include "common/fair/hash.hpp"

namespace catfish::cli {
namespace {

// Long enough for three searches and their answers.
constexpr Duration kListenFor{1300};

const char* fit_in_words(client::VersionFit fit) {
  if (fit == client::VersionFit::Fits) return "fits";
  return fit == client::VersionFit::UpdateThisGame ? "update this program" : "update the server";
}

void print_json_servers(const std::vector<client::FoundServer>& servers) {
  Json list = Json::array();
  for (const client::FoundServer& server : servers) {
    list.push_back({{"name", server.name},
                    {"address", server.address.host},
                    {"port", server.address.port},
                    {"id", fair::to_hex(server.id)},
                    {"people", server.people},
                    {"open_matches", server.open_matches},
                    {"running_matches", server.running_matches},
                    {"locked", server.locked},
                    {"version_fits", server.fit == client::VersionFit::Fits}});
  }
  print(list);
}

void print_servers(const std::vector<client::FoundServer>& servers) {
  if (servers.empty()) {
    return fmt::print(
        "No server answered. If a firewall is in the way, its address may still work.\n");
  }
  std::vector<std::vector<std::string>> rows = {
      {"NAME", "ADDRESS", "PEOPLE", "OPEN", "RUNNING", "LOCKED", "VERSION"}};
  for (const client::FoundServer& server : servers) {
    rows.push_back({server.name, to_short_string(server.address), std::to_string(server.people),
                    std::to_string(server.open_matches), std::to_string(server.running_matches),
                    yes_or_no(server.locked), fit_in_words(server.fit)});
  }
  print_table(rows);
}

}  // namespace

Run discover_command(CLI::App& /*app*/) {
  return [](bool as_json) {
    client::LanSearchThread search;
    std::this_thread::sleep_for(kListenFor);
    as_json ? print_json_servers(search.servers()) : print_servers(search.servers());
    return 0;
  };
}

}  // namespace catfish::cli
