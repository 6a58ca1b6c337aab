#include "client/cli/history_csv.hpp"

#include <fmt/format.h>

#include <set>

#include "client/cli/output.hpp"
#include "client/io/arena_csv.hpp"
#include "client/io/csv.hpp"
#include "common/os/clock.hpp"

namespace catfish::cli {
namespace {

using client::csv_row;
using client::kByteOrderMark;
using client::kept_as_text;
using client::person_cell;
using client::tag_cell;

// A server that says "more" for ever must not fill the memory.
constexpr std::size_t kMostPages = 40'000;
constexpr int kMostReadings = 5;

/// A flag's dashes would make the cell a formula.
std::string rules_cell(const client::PastMatch& match) {
  std::string words = rules_in_words(match.rules, match.preset);
  for (std::size_t at = 0; (at = words.find("--")) != std::string::npos;) words.erase(at, 2);
  return words;
}

std::string match_row(const client::PastMatch& match) {
  return csv_row({std::to_string(match.id), os::local_date_and_time(match.ended_at),
                  kept_as_text(match.names.first), kept_as_text(match.names.second),
                  match.outcome.winner ? std::string(to_string(*match.outcome.winner)) : "",
                  std::string(to_string(match.outcome.reason)), std::to_string(match.moves),
                  rules_cell(match), yes_or_no(match.locked), person_cell(match.persons.first),
                  person_cell(match.persons.second), tag_cell(match.tags.first),
                  tag_cell(match.tags.second), yes_or_no(match.counted),
                  match.arena == 0 ? "" : std::to_string(match.arena), code_of(match.not_counted)});
}

void warn_about_damaged_rows(std::uint64_t rows) {
  if (rows == 0) return;
  fmt::print(stderr, "catfish-cli: left out {} that the server can't read\n", counted(rows, "row"));
}

/// Nothing if a result moved someone from one page to another meanwhile. That shows as a row which
/// comes twice.
std::optional<std::string> read_standings(QueryClient& queries) {
  std::string csv = std::string(kByteOrderMark) +
                    csv_row({"place", "name", "wins", "losses", "draws", "person", "tag"});
  std::set<std::pair<std::string, std::string>> seen;
  std::uint32_t place = 0;
  for (std::size_t pages = 0; pages < kMostPages; ++pages) {
    const auto page =
        queries.ask<client::event::StandingsListed>(client::request::list_standings(place));
    require_up_to_date(page.out_of_date);
    for (const client::Standing& row : page.standings) {
      if (!seen.emplace(row.name, row.person).second) return std::nullopt;
      csv += csv_row({std::to_string(++place), kept_as_text(row.name), std::to_string(row.wins),
                      std::to_string(row.losses), std::to_string(row.draws),
                      person_cell(row.person), tag_cell(row.tag)});
    }
    if (page.more) continue;
    warn_about_damaged_rows(page.damaged);
    return csv;
  }
  throw std::runtime_error("the server's standings have no end");
}

/// While an arena runs, the server answers a request for the latest with the one before it. Those
/// would be another class's results.
void require_ended(const client::State& state, std::uint32_t number) {
  if (!state.arena || state.arena->over || (number != 0 && number != state.arena->number)) return;
  throw std::runtime_error(
      fmt::format("arena {} is still running. Wait for its end, or give an earlier one with "
                  "--arena; --arenas lists them",
                  state.arena->number));
}

client::event::ArenaFetched first_page_of_arena(QueryClient& queries, std::uint32_t number) {
  try {
    auto page = queries.ask<client::event::ArenaFetched>(client::request::fetch_arena(number));
    if (queries.state().arena && queries.state().arena->number != page.arena.number) {
      require_ended(queries.state(), number);
    }
    return page;
  } catch (const ServerError& failure) {
    if (failure.error().code != client::ErrorCode::NoArena) throw;
  }
  require_ended(queries.state(), number);
  throw std::runtime_error(
      number == 0
          ? "no arena has ended on this server"
          : fmt::format("this server has no results of arena {}; --arenas lists those that it has",
                        number));
}

}  // namespace

void require_up_to_date(bool is_out_of_date) {
  if (!is_out_of_date) return;
  throw std::runtime_error(
      "the latest results are missing, because the server can't write its store. Its disk may be "
      "full; its log says why. Keep the server running, correct that, and try again");
}

std::string matches_csv(QueryClient& queries) {
  std::string csv = std::string(kByteOrderMark) +
                    csv_row({"id", "ended", "first", "second", "winner", "reason", "moves", "rules",
                             "locked", "first_person", "second_person", "first_tag", "second_tag",
                             "counted", "arena", "not_counted"});
  auto question = client::request::with(&v1::ListHistory::set_by_finish, true);
  std::uint64_t damaged = 0;
  for (std::size_t pages = 0; pages < kMostPages; ++pages) {
    const auto page = queries.ask<client::event::HistoryListed>(question);
    require_up_to_date(page.out_of_date);
    for (const client::PastMatch& match : page.matches) csv += match_row(match);
    damaged += page.damaged;
    question.set_before_id(page.next_before_id);
    if (page.more) continue;
    warn_about_damaged_rows(damaged);
    return csv;
  }
  throw std::runtime_error("the server's history has no end");
}

std::string standings_csv(QueryClient& queries) {
  for (int reading = 0; reading < kMostReadings; ++reading) {
    if (std::optional<std::string> csv = read_standings(queries)) return std::move(*csv);
  }
  throw std::runtime_error(
      "the standings change faster than they can be read; try again in a pause");
}

std::string arena_csv(QueryClient& queries, std::uint32_t number) {
  client::event::ArenaFetched page = first_page_of_arena(queries, number);
  std::vector<client::ArenaRow> rows;
  for (std::size_t pages = 0; pages < kMostPages; ++pages) {
    rows.insert(rows.end(), page.rows.begin(), page.rows.end());
    if (!page.more) return client::arena_csv(rows);
    page = queries.ask<client::event::ArenaFetched>(
        client::request::fetch_arena(page.arena.number, static_cast<std::uint32_t>(rows.size())));
  }
  throw std::runtime_error("the arena's standings have no end");
}

std::vector<client::PastArena> past_arenas(QueryClient& queries) {
  std::vector<client::PastArena> arenas;
  v1::ListArenas question;
  for (std::size_t pages = 0; pages < kMostPages; ++pages) {
    const auto page = queries.ask<client::event::ArenasListed>(question);
    arenas.insert(arenas.end(), page.arenas.begin(), page.arenas.end());
    if (!page.more) return arenas;
    question.set_before_number(arenas.back().number);
  }
  throw std::runtime_error("the server's list of arenas has no end");
}

}  // namespace catfish::cli
