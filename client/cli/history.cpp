#include <fmt/format.h>

#include "client/cli/commands.hpp"
#include "client/cli/output.hpp"
#include "client/cli/remote.hpp"
#include "common/os/clock.hpp"
#include "common/os/files.hpp"

namespace catfish::cli {
namespace {

using client::event::HistoryListed;
using client::event::StandingsListed;

struct HistoryFlags {
  RemoteFlags remote;
  MatchId before = 0;
  std::uint32_t standings_from = 0;
  MatchId export_id = 0;
  std::filesystem::path output;
};

void print_json_history(const HistoryListed& history, const StandingsListed& table) {
  Json matches = Json::array();
  for (const client::PastMatch& match : history.matches) {
    matches.push_back({{"id", match.id},
                       {"ended_at", match.ended_at},
                       {"first", match.names.first},
                       {"second", match.names.second},
                       {"winner", json_of(match.outcome.winner)},
                       {"reason", to_string(match.outcome.reason)},
                       {"moves", match.moves},
                       {"rules", json_of(match.rules)},
                       {"preset", match.preset},
                       {"locked", match.locked}});
  }
  Json standings = Json::array();
  for (const client::Standing& row : table.standings) {
    standings.push_back(
        {{"name", row.name}, {"wins", row.wins}, {"losses", row.losses}, {"draws", row.draws}});
  }
  print({{"matches", matches},
         {"more_matches", history.more},
         {"standings", standings},
         {"more_standings", table.more},
         {"next_before", history.more ? Json(history.next_before_id) : Json()},
         {"damaged_matches", history.damaged},
         {"damaged_standings", table.damaged}});
}

/// With baskets both hands always run out, so "out-of-cards" would not say why somebody won.
std::string reason_for_a_reader(const client::PastMatch& match) {
  if (!match.rules.baskets || match.outcome.reason != EndReason::OutOfCards) {
    return std::string(to_string(match.outcome.reason));
  }
  return match.outcome.winner ? "fuller-basket" : "equal-baskets";
}

void print_past_matches(const HistoryListed& history) {
  std::vector<std::vector<std::string>> rows = {
      {"ID", "ENDED", "FIRST", "SECOND", "WINNER", "REASON", "MOVES", "LOCKED", "RULES"}};
  for (const client::PastMatch& match : history.matches) {
    const BySeat<std::string> names = client::distinct_names(match.names);
    rows.push_back({std::to_string(match.id), os::local_date_and_time(match.ended_at), names.first,
                    names.second, match.outcome.winner ? names[*match.outcome.winner] : "-",
                    reason_for_a_reader(match), std::to_string(match.moves),
                    match.locked ? "yes" : "no", rules_in_words(match.rules, match.preset)});
  }
  if (!history.matches.empty()) print_table(rows);
  if (history.matches.empty() && history.damaged == 0) fmt::print("No finished matches.\n");
  if (history.damaged > 0) fmt::print("Damaged matches left out: {}\n", history.damaged);
  if (history.more) fmt::print("Older matches: --before {}\n", history.next_before_id);
}

void print_standings(const StandingsListed& table) {
  if (table.standings.empty()) return;
  std::vector<std::vector<std::string>> rows = {{"#", "NAME", "WINS", "LOSSES", "DRAWS"}};
  std::size_t place = table.offset;
  for (const client::Standing& row : table.standings) {
    rows.push_back({std::to_string(++place), client::tagged(row.name, row.tag),
                    std::to_string(row.wins), std::to_string(row.losses),
                    std::to_string(row.draws)});
  }
  fmt::print("\n");
  print_table(rows);
  if (table.more) fmt::print("More standings: --skip {}\n", place);
}

void export_record(QueryClient& queries, const HistoryFlags& given) {
  const client::command::FetchRecord question{given.export_id, given.remote.password_for_match()};
  const std::string json = to_json(queries.ask<client::event::RecordFetched>(question).record);
  given.output.empty() ? fmt::print("{}", json) : os::write_file_atomically(given.output, json);
}

}  // namespace

Run history_command(CLI::App& app) {
  auto given = std::make_shared<HistoryFlags>();
  given->remote.declare(app);
  given->remote.declare_match_password(app);
  app.add_option("--before", given->before, "Show the matches with lower ids than this")
      ->type_name("ID")
      ->transform(flags::number(1));
  app.add_option("--skip", given->standings_from, "Leave out the top N of the standings")
      ->type_name("N")
      ->transform(flags::number(0, UINT32_MAX));
  CLI::Option* exported = app.add_option("--export", given->export_id, "Print this match's record")
                              ->type_name("ID")
                              ->transform(flags::number(1));
  app.add_option("--output", given->output, "Write the exported record here")
      ->type_name("FILE")
      ->needs(exported);
  return [given, &app](bool as_json) {
    if (given->export_id == 0) {
      flags::warn_if_given(app, "--match-password", "without --export");
    } else {
      for (const char* flag : {"--before", "--skip"}) {
        flags::warn_if_given(app, flag, "with --export");
      }
    }
    QueryClient queries(given->remote);
    if (given->export_id != 0) {
      export_record(queries, *given);
      return 0;
    }
    const auto history = queries.ask<HistoryListed>(client::command::ListHistory{given->before});
    const auto table =
        queries.ask<StandingsListed>(client::command::ListStandings{given->standings_from});
    if (as_json) {
      print_json_history(history, table);
    } else {
      print_past_matches(history);
      print_standings(table);
      if (table.damaged > 0) fmt::print("Damaged names left out: {}\n", table.damaged);
    }
    return 0;
  };
}

}  // namespace catfish::cli
