#include <fmt/format.h>

#include "client/cli/commands.hpp"
#include "client/cli/output.hpp"
#include "client/cli/remote_flags.hpp"
#include "client/cli/server_link.hpp"

namespace catfish::cli {
namespace {

// A server that says "more" for ever must not fill the memory.
constexpr std::size_t kMostListed = 200'000;

std::vector<client::Summary> all_matches(QueryClient& queries) {
  std::vector<client::Summary> matches;
  for (bool more = true; more && matches.size() < kMostListed;) {
    const MatchId after_id = matches.empty() ? 0 : matches.back().id;
    const auto page = queries
                          .ask<client::event::Listed>(
                              client::request::with(&v1::ListMatches::set_after_id, after_id))
                          .page;
    matches.insert(matches.end(), page.matches.begin(), page.matches.end());
    more = page.more && matches.back().id > after_id;
  }
  return matches;
}

std::string progress_of(const client::Summary& match) {
  if (match.phase == client::Phase::Waiting) return match.has_free_seat() ? "open" : "starting";
  const client::Player& first = *match.players.first;
  const client::Player& second = *match.players.second;
  return fmt::format("{}move {}, {}", match.paused ? "paused at " : "", match.moves,
                     match.rules.baskets ? baskets_in_words({first.basket, second.basket})
                                         : fmt::format("{}:{}", first.cards, second.cards));
}

void print_lobby(const std::string& server, const std::vector<client::Summary>& matches) {
  if (matches.empty()) return fmt::print("{} has no matches.\n", server);
  std::vector<std::vector<std::string>> rows = {
      {"ID", "FIRST", "SECOND", "STATE", "WATCHING", "LOCKED", "RULES"}};
  for (const client::Summary& match : matches) {
    const BySeat<std::string> names = tagged_names(match);
    rows.push_back({std::to_string(match.id), names.first.empty() ? "-" : names.first,
                    names.second.empty() ? "-" : names.second, progress_of(match),
                    std::to_string(match.spectators), yes_or_no(match.locked),
                    rules_in_words(match.rules, match.preset)});
  }
  print_table(rows);
}

}  // namespace

Run list_command(CLI::App& app) {
  auto remote = std::make_shared<RemoteFlags>();
  remote->declare(app);
  return [remote](bool as_json) {
    QueryClient queries(remote->connect_options(client::Role::Command));
    const std::vector<client::Summary> matches = all_matches(queries);
    Json json = {{"server", queries.state().server.name}, {"matches", Json::array()}};
    for (const client::Summary& match : matches) json["matches"].push_back(json_of(match));
    as_json ? print(json) : print_lobby(queries.state().server.name, matches);
    return 0;
  };
}

}  // namespace catfish::cli
