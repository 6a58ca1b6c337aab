#include "server/store/sqlite/standings_table.hpp"

#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <span>

#include "common/text/utf8.hpp"

namespace catfish::server {
namespace {

/// The SQL function is_name().
void is_name(sqlite3_context* context, int /*count*/, sqlite3_value** arguments) {
  const bool is_text = sqlite3_value_type(arguments[0]) == SQLITE_TEXT;
  const auto* bytes = static_cast<const char*>(sqlite3_value_blob(arguments[0]));
  const std::string_view name(bytes, static_cast<std::size_t>(sqlite3_value_bytes(arguments[0])));
  sqlite3_result_int(context, is_text && text::is_plain_line(name, kMaxNameLength) ? 1 : 0);
}

void set_damaged_rows_aside(SQLite::Database& database) {
  const std::string damaged =
      " FROM standings WHERE NOT (is_name(name) AND typeof(person) = 'blob' AND "
      "length(person) IN (0, 8) AND typeof(wins) = 'integer' AND typeof(losses) = 'integer' AND "
      "typeof(draws) = 'integer' AND (wins | losses | draws) BETWEEN 0 AND 0xFFFFFFFF)";
  database.createFunction("is_name", 1, true, nullptr, is_name, nullptr, nullptr, nullptr);
  const int count = database.execAndGet("SELECT count(*)" + damaged).getInt();
  if (count == 0) return;
  spdlog::error("{} damaged rows are left out of the standings", count);
  database.exec("BEGIN; INSERT INTO damaged_standings SELECT *" + damaged + "; DELETE" + damaged +
                "; COMMIT");
}

}  // namespace

StandingsTable::StandingsTable(SQLite::Database& database, std::size_t most_rows)
    : database_(&database), most_rows_(most_rows) {
  set_damaged_rows_aside(database);
}

StandingsPage StandingsTable::page(std::size_t offset, std::size_t count) {
  const std::size_t first = std::min(offset, size());
  const std::size_t end = std::min(first + count, size());
  // SQLite finds a row by counting to it, so it starts from the nearer end.
  const bool is_backwards = first > size() / 2;
  SQLite::Statement row(*database_,
                        std::string("SELECT name, person, wins, losses, draws FROM standings ") +
                            (is_backwards ? "ORDER BY wins, losses DESC, name DESC, person DESC"
                                          : "ORDER BY wins DESC, losses, name, person") +
                            " LIMIT ? OFFSET ?");
  StandingsPage page{
      .damaged = database_->execAndGet("SELECT count(*) FROM damaged_standings").getUInt(),
      .more = end < size()};
  for (sql::with(row, end - first, is_backwards ? size() - end : first); row.executeStep();) {
    page.rows.push_back(
        {{row.getColumn(0).getString(), ShortId(row.getColumn(1).getString())},
         {row.getColumn(2).getUInt(), row.getColumn(3).getUInt(), row.getColumn(4).getUInt()}});
  }
  if (is_backwards) std::ranges::reverse(page.rows);
  return page;
}

std::string StandingsTable::tag_of(const PersonKey& person) {
  std::string tag;
  const auto& [name, id] = person;
  if (id.empty()) return tag;
  const std::string id_bytes = id.bytes();
  sql::with(neighbours_, name, sql::Blob{id_bytes}).executeStep();
  for (const int index : {0, 1}) {
    const SQLite::Column neighbour = neighbours_.getColumn(index);
    if (!neighbour.isNull()) tag = std::max(tag, tag_against(id, ShortId(neighbour.getString())));
  }
  neighbours_.reset();
  return tag;
}

void StandingsTable::write(const Changes& changes) {
  if (changes.reset_standings_after) {
    database_->exec("DELETE FROM standings; DELETE FROM damaged_standings");
    size_ = 0;
  }
  for (const FinishedMatch& finished :
       std::span(changes.finished).subspan(changes.reset_standings_after.value_or(0))) {
    if (!finished.counts) continue;
    for (const Seat seat : kSeats) {
      Score score;
      score.add(finished.record.outcome, seat);
      add(finished.person(seat), score);
    }
  }
}

void StandingsTable::add(const PersonKey& person, const Score& score) {
  const std::string id = person.second.bytes();
  const auto run = [&](SQLite::Statement& statement) {
    return sql::with(statement, person.first, sql::Blob{id}, score.wins, score.losses, score.draws)
               .exec() > 0;
  };
  if (run(add_by_name_)) return;
  if (sql::with(rename_, person.first, sql::Blob{id}).exec() > 0 && run(add_by_name_)) return;
  // A store of format 1 had no limit. It keeps as many rows as it had.
  if (size() < most_rows_ || sql::with(delete_lowest_).exec() == 0) ++size();
  run(insert_);
}

std::size_t& StandingsTable::size() {
  if (!size_) size_ = database_->execAndGet("SELECT count(*) FROM standings").getUInt();
  return *size_;
}

}  // namespace catfish::server
