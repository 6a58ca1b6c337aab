#include "server/io/sqlite_store.hpp"

#include <sqlite3.h>

#include "common/fair/messages.hpp"
#include "common/wire/convert.hpp"
#include "server/io/schema.hpp"

namespace catfish::server {
namespace {

StoreError as_store_error(const SQLite::Exception& error) {
  const int code = error.getErrorCode();
  // Our own statements are valid, so a plain error means that the tables are not ours.
  const bool damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
  return {damaged ? StoreError::Kind::Damaged : StoreError::Kind::Failing, error.what()};
}

/// With it off, closing leaves the main file exactly as it was found.
void set_checkpoint_on_close(SQLite::Database& database, bool on) {
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, on ? 0 : 1, nullptr);
}

SQLite::Database open_store(const std::filesystem::path& file) {
  SQLite::Database database(file.empty() ? ":memory:" : std::filesystem::absolute(file).c_str(),
                            SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX);
  set_checkpoint_on_close(database, false);
  prepare_store(database, schema_steps());
  return database;
}

/// What `read` makes of each row of the query. Throws StoreError.
template <typename Read, typename... Values>
auto rows_of(const SQLite::Database& database, Read read, const char* query,
             const Values&... values) {
  try {
    SQLite::Statement row(database, query);
    std::vector<decltype(read(row))> rows;
    for (sql::with(row, values...); row.executeStep();) rows.push_back(read(row));
    return rows;
  } catch (const SQLite::Exception& error) {
    throw as_store_error(error);
  }
}

template <typename Row>
std::optional<Row> first_of(std::vector<Row> rows) {
  if (rows.empty()) return std::nullopt;
  return std::move(rows.front());
}

RoomId read_room_id(SQLite::Statement& row) {
  return static_cast<RoomId>(row.getColumn("room").getInt64());
}

RoomRow read_room(SQLite::Statement& row) {
  RoomRow room{.match_id = static_cast<MatchId>(row.getColumn("match_id").getInt64()),
               .state = row.getColumn("state").getString()};
  const UnixTime until = row.getColumn("shelved_until").getInt64();
  if (until != 0) room.archived_until = until;
  return room;
}

FinishedMatch read_finished(SQLite::Statement& row) {
  try {
    v1::Record record;
    if (!wire::parse(row.getColumn("record").getString(), record))
      throw wire::Invalid("it can't be parsed");
    return {fair::read(record), PasswordHash(row.getColumn("lock").getString())};
  } catch (const wire::Invalid& error) {
    throw StoreError(StoreError::Kind::Damaged, std::string("a record: ") + error.what());
  }
}

v1::Standing read_standing(SQLite::Statement& row) {
  v1::Standing standing;
  standing.set_name(row.getColumn("name").getString());
  standing.set_wins(row.getColumn("wins").getUInt());
  standing.set_losses(row.getColumn("losses").getUInt());
  standing.set_draws(row.getColumn("draws").getUInt());
  return standing;
}

}  // namespace

SqliteStore::SqliteStore(const std::filesystem::path& file) try : database_(open_store(file)) {
} catch (const SQLite::Exception& error) {
  throw as_store_error(error);
}

StoredState SqliteStore::load() try {
  SQLite::Statement server(database_, "SELECT id, next_match_id FROM server");
  if (!server.executeStep())
    throw StoreError(StoreError::Kind::Damaged, "it has lost the server's id");
  StoredState state{server.getColumn(0).getString(),
                    static_cast<MatchId>(server.getColumn(1).getInt64())};
  SQLite::Statement row(database_, "SELECT id AS room, * FROM rooms WHERE shelved_until = 0");
  while (row.executeStep()) state.rooms[read_room_id(row)] = read_room(row);
  transaction_.journal().load(state.rooms);
  return state;
} catch (const SQLite::Exception& error) {
  throw as_store_error(error);
}

void SqliteStore::commit(const Changes& changes) try {
  transaction_.commit(changes);
  // Until the server has accepted what it loaded, the file must stay as it was found.
  if (!std::exchange(has_committed_, true)) set_checkpoint_on_close(database_, true);
} catch (const SQLite::Exception& error) {
  throw as_store_error(error);
}

std::optional<RoomId> SqliteStore::room_of(const std::string& token_hash) {
  return first_of(rows_of(database_, read_room_id, "SELECT room FROM members WHERE token_hash = ?",
                          sql::Blob{token_hash}));
}

std::optional<RoomRow> SqliteStore::room(RoomId room) {
  return first_of(rows_of(database_, read_room, "SELECT * FROM rooms WHERE id = ?", room));
}

std::optional<FinishedMatch> SqliteStore::finished(MatchId id) {
  return first_of(
      rows_of(database_, read_finished, "SELECT * FROM history WHERE match_id = ?", id));
}

std::vector<FinishedMatch> SqliteStore::history(MatchId before_id, std::size_t count) {
  return rows_of(database_, read_finished,
                 "SELECT * FROM history WHERE match_id < ? ORDER BY match_id DESC LIMIT ?",
                 before_id == 0 ? UINT64_MAX : before_id, count);
}

std::vector<v1::Standing> SqliteStore::standings(std::size_t offset, std::size_t count) {
  return rows_of(database_, read_standing,
                 "SELECT * FROM standings ORDER BY wins DESC, losses, name LIMIT ? OFFSET ?", count,
                 offset);
}

}  // namespace catfish::server
