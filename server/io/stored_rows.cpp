#include "server/io/stored_rows.hpp"

#include "common/fair/messages.hpp"
#include "common/wire/convert.hpp"

namespace catfish::server::rows {
namespace {

MatchId read_match_id(SQLite::Statement& row) {
  return static_cast<MatchId>(row.getColumn("match_id").getInt64());
}

RoomRow read_room(SQLite::Statement& row) {
  RoomRow room{.match_id = read_match_id(row), .state = row.getColumn("state").getString()};
  const UnixTime until = row.getColumn("shelved_until").getInt64();
  if (until != 0) room.archived_until = until;
  return room;
}

/// Empty if the row is damaged.
std::optional<FinishedMatch> read_finished(SQLite::Statement& row) try {
  v1::Record record;
  if (!wire::parse(row.getColumn("record").getString(), record) ||
      record.match_id() != read_match_id(row)) {
    return std::nullopt;
  }
  return FinishedMatch{fair::read(record), PasswordHash(row.getColumn("lock").getString())};
} catch (const wire::Invalid&) {
  return std::nullopt;
}

}  // namespace

std::map<RoomId, RoomRow> open_rooms(SQLite::Database& database) {
  std::map<RoomId, RoomRow> rooms;
  SQLite::Statement row(database, "SELECT * FROM rooms WHERE shelved_until = 0");
  while (row.executeStep())
    rooms[static_cast<RoomId>(row.getColumn("id").getInt64())] = read_room(row);
  return rooms;
}

std::optional<RoomRow> room(SQLite::Database& database, RoomId id) {
  SQLite::Statement row(database, "SELECT * FROM rooms WHERE id = ?");
  return sql::with(row, id).executeStep() ? std::optional(read_room(row)) : std::nullopt;
}

std::optional<RoomId> room_of(SQLite::Database& database, const std::string& token_hash) {
  SQLite::Statement row(database,
                        "SELECT id FROM members JOIN rooms ON id = room WHERE token_hash = ?");
  if (!sql::with(row, sql::Blob{token_hash}).executeStep()) return std::nullopt;
  return static_cast<RoomId>(row.getColumn(0).getInt64());
}

std::optional<FinishedMatch> finished(SQLite::Database& database, MatchId id) {
  SQLite::Statement row(database, "SELECT * FROM history WHERE match_id = ?");
  if (!sql::with(row, id).executeStep()) return std::nullopt;
  if (std::optional<FinishedMatch> found = read_finished(row)) return found;
  throw StoreError(StoreError::Kind::Damaged,
                   "the record of match " + std::to_string(id) + " is damaged");
}

HistoryPage history(SQLite::Database& database, MatchId before_id, std::size_t count) {
  SQLite::Statement row(database,
                        "SELECT * FROM history WHERE match_id < ? ORDER BY match_id DESC");
  sql::with(row, before_id == 0 ? UINT64_MAX : before_id);
  HistoryPage page;
  // Release 1.0 can't turn an empty page, so this reads on past damaged rows, but not for long.
  while ((page.more = row.executeStep()) && page.rows.size() < count && page.damaged < 4 * count) {
    page.last_id = read_match_id(row);
    if (std::optional<FinishedMatch> found = read_finished(row)) {
      page.rows.push_back(std::move(*found));
    } else {
      ++page.damaged;
    }
  }
  return page;
}

}  // namespace catfish::server::rows
