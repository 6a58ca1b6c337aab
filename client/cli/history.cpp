#include <fmt/format.h>

#include "client/cli/arena_output.hpp"
#include "client/cli/commands.hpp"
#include "client/cli/history_csv.hpp"
#include "client/cli/output.hpp"
#include "client/cli/remote_flags.hpp"
#include "client/cli/server_link.hpp"
#include "client/io/host_key.hpp"
#include "common/os/clock.hpp"
#include "common/os/files.hpp"

namespace catfish::cli {
namespace {

using client::event::HistoryListed;
using client::event::StandingsListed;

struct HistoryFlags {
  RemoteFlags remote;
  MatchId before = 0;
  std::uint64_t earlier = 0;
  std::uint32_t standings_from = 0;
  MatchId export_id = 0;
  std::string csv;
  std::uint32_t arena = 0;
  bool lists_arenas = false;
  std::filesystem::path output;
  std::filesystem::path data;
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
                       {"locked", match.locked},
                       {"first_person", person_id(match.persons.first)},
                       {"second_person", person_id(match.persons.second)},
                       {"counted", match.counted},
                       {"arena", match.arena == 0 ? Json() : Json(match.arena)},
                       {"not_counted", json_of(match.not_counted)}});
  }
  Json standings = Json::array();
  for (const client::Standing& row : table.standings) {
    standings.push_back({{"name", row.name},
                         {"wins", row.wins},
                         {"losses", row.losses},
                         {"draws", row.draws},
                         {"person", person_id(row.person)},
                         {"tag", row.tag}});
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
std::string readable_reason(const client::PastMatch& match) {
  if (!match.rules.baskets || match.outcome.reason != EndReason::OutOfCards) {
    return std::string(to_string(match.outcome.reason));
  }
  return match.outcome.winner ? "fuller-basket" : "equal-baskets";
}

std::string whether_counted(const client::PastMatch& match) {
  return match.not_counted ? "no: " + code_of(match.not_counted) : yes_or_no(match.counted);
}

void print_past_matches(const HistoryListed& history, const char* next_flag) {
  std::vector<std::vector<std::string>> rows = {{"ID", "ENDED", "FIRST", "SECOND", "WINNER",
                                                 "REASON", "MOVES", "LOCKED", "COUNTED", "RULES"}};
  for (const client::PastMatch& match : history.matches) {
    const BySeat<std::string> names = client::tagged_names(match.names, match.tags);
    rows.push_back({std::to_string(match.id), os::local_date_and_time(match.ended_at), names.first,
                    names.second, match.outcome.winner ? names[*match.outcome.winner] : "-",
                    readable_reason(match), std::to_string(match.moves), yes_or_no(match.locked),
                    whether_counted(match), rules_in_words(match.rules, match.preset)});
  }
  if (!history.matches.empty()) print_table(rows);
  if (history.matches.empty() && history.damaged == 0) fmt::print("No finished matches.\n");
  if (history.damaged > 0) fmt::print("Damaged matches left out: {}\n", history.damaged);
  if (history.more) fmt::print("Older matches: {} {}\n", next_flag, history.next_before_id);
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

void write_output(const HistoryFlags& given, const std::string& text) {
  given.output.empty() ? fmt::print("{}", text) : os::write_file_atomically(given.output, text);
}

void export_record(QueryClient& queries, const HistoryFlags& given) {
  const auto question =
      client::request::fetch_record(given.export_id, given.remote.password_for_match());
  write_output(given, to_json(queries.ask<client::event::RecordFetched>(question).record));
}

std::string csv_of(QueryClient& queries, const HistoryFlags& given) {
  if (given.csv == "arena") return arena_csv(queries, given.arena);
  return given.csv == "matches" ? matches_csv(queries) : standings_csv(queries);
}

void show_history(QueryClient& queries, const HistoryFlags& given, bool as_json) {
  // Programs rely on the order by id.
  const bool by_finish = given.earlier != 0 || (!as_json && given.before == 0);
  const auto history = queries.ask<HistoryListed>(
      client::request::list_history(by_finish ? given.earlier : given.before, by_finish));
  const auto table =
      queries.ask<StandingsListed>(client::request::list_standings(given.standings_from));
  if (as_json) {
    print_json_history(history, table);
  } else {
    print_past_matches(history, by_finish ? "--earlier" : "--before");
    print_standings(table);
    if (table.damaged > 0) fmt::print("Damaged names left out: {}\n", table.damaged);
  }
  require_up_to_date(history.out_of_date || table.out_of_date);
}

void check_history_flags(const CLI::App& app, const HistoryFlags& given, bool as_json) {
  if (as_json && !given.csv.empty()) throw BadInput("--csv can't go with --json");
  if (given.arena != 0 && given.csv != "arena") throw BadInput("--arena requires --csv arena");
  if (app.count("--output") > 0 && given.export_id == 0 && given.csv.empty()) {
    throw BadInput("--output requires --export or --csv");
  }
  if (given.export_id == 0) {
    flags::warn_if_given(app, "--match-password", "without --export");
  } else {
    for (const char* flag : {"--before", "--earlier", "--skip"}) {
      flags::warn_if_given(app, flag, "with --export");
    }
  }
}

}  // namespace

Run history_command(CLI::App& app) {
  auto given = std::make_shared<HistoryFlags>();
  given->remote.declare(app);
  given->remote.declare_match_password(app);
  app.add_option("--before", given->before, "Show the matches with lower ids than this")
      ->type_name("ID")
      ->transform(flags::number(1));
  app.add_option("--earlier", given->earlier, "Show the next page; each page ends with its MARK")
      ->type_name("MARK")
      ->transform(flags::number(1))
      ->excludes("--before");
  app.add_option("--skip", given->standings_from, "Leave out the top N of the standings")
      ->type_name("N")
      ->transform(flags::number(0, UINT32_MAX));
  CLI::Option* exported = app.add_option("--export", given->export_id, "Print this match's record")
                              ->type_name("ID")
                              ->transform(flags::number(1));
  app.add_option("--csv", given->csv, "Print every row of this table, for a spreadsheet")
      ->check(CLI::IsMember({"matches", "standings", "arena"}))
      ->excludes(exported)
      ->excludes("--before", "--earlier", "--skip");
  app.add_option("--arena", given->arena, "Which arena --csv prints (default: the latest)")
      ->type_name("N")
      ->transform(flags::number(1, UINT32_MAX));
  app.add_flag("--arenas", given->lists_arenas,
               "List the arenas that have ended, with their numbers")
      ->excludes("--csv", "--export", "--before", "--earlier", "--skip");
  app.add_option("--output", given->output, "Write the record or the CSV here")->type_name("FILE");
  app.add_option("--data", given->data,
                 "Your server's data folder, to get past its lock and password")
      ->type_name("DIR");
  return [given, &app](bool as_json) {
    check_history_flags(app, *given, as_json);
    client::ConnectOptions options = given->remote.connect_options(client::Role::Command);
    options.server_folder =
        given->data.empty() ? client::own_server_folder(options.address.port) : given->data;
    QueryClient queries(options);
    if (!given->csv.empty()) {
      write_output(*given, csv_of(queries, *given));
    } else if (given->export_id != 0) {
      export_record(queries, *given);
    } else if (given->lists_arenas) {
      print_past_arenas(past_arenas(queries), as_json);
    } else {
      show_history(queries, *given, as_json);
    }
    return 0;
  };
}

}  // namespace catfish::cli
