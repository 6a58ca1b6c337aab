#include "server/io/sqlite_store.hpp"

#include <limits>

#include "common/fair/messages.hpp"
#include "common/wire/convert.hpp"
#include "server/io/schema.hpp"

namespace catfish::server {
namespace {

constexpr std::int64_t kLargestNumber = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t kHistoryKept = 100'000;
constexpr std::int64_t kMembersKept = 500'000;

template <typename Id>
std::int64_t as_number(Id id) {
  return static_cast<std::int64_t>(
      std::min(static_cast<std::uint64_t>(id), static_cast<std::uint64_t>(kLargestNumber)));
}

/// From the columns match_id, state and shelved_until.
RoomRow read_room(const sql::Query& row) {
  RoomRow room{.match_id = static_cast<MatchId>(row.number(0)), .state = row.bytes(1)};
  if (row.number(2) != 0) room.archived_until = row.number(2);
  return room;
}

/// From the columns record and lock.
FinishedMatch read_finished(const sql::Query& row) {
  try {
    v1::Record record;
    if (!wire::parse(row.bytes(0), record)) throw wire::Invalid("it can't be parsed");
    return {fair::read(record), PasswordHash(row.bytes(1))};
  } catch (const wire::Invalid& error) {
    throw StoreError(StoreError::Kind::Damaged, std::string("a record: ") + error.what());
  }
}

}  // namespace

SqliteStore::SqliteStore(const std::filesystem::path& file) : database_(file) {
  database_.checkpoint_on_close(false);
  prepare_store(database_, schema_steps());
}

StoredState SqliteStore::load() {
  sql::Query server = database_.query("SELECT id, next_match_id FROM server");
  if (!server.next()) throw StoreError(StoreError::Kind::Damaged, "it has lost the server's id");
  StoredState state{server.bytes(0), static_cast<MatchId>(server.number(1))};
  sql::Query row = database_.query(
      "SELECT match_id, state, shelved_until, id FROM rooms WHERE shelved_until = 0");
  while (row.next()) state.rooms[static_cast<RoomId>(row.number(3))] = read_room(row);
  journal_.load(state.rooms);
  return state;
}

void SqliteStore::commit(const Changes& changes) {
  database_.in_transaction([&] {
    journal_.append(changes.progress);
    write_rooms(changes);
    for (const FinishedMatch& finished : changes.finished) write_finished(finished);
    if (changes.next_id) {
      database_.run("UPDATE server SET next_match_id = ?", as_number(*changes.next_id));
    }
    if (changes.prune_at) prune(*changes.prune_at);
  });
  // Until the server has accepted what it loaded, the file must stay as it was found.
  if (!std::exchange(has_committed_, true)) database_.checkpoint_on_close(true);
}

void SqliteStore::write_rooms(const Changes& changes) {
  for (const auto& [token_hash, room] : changes.members) {
    if (room) {
      database_.run("REPLACE INTO members VALUES (?, ?)", sql::Blob{token_hash}, as_number(*room));
    } else {
      database_.run("DELETE FROM members WHERE token_hash = ?", sql::Blob{token_hash});
    }
  }
  for (const auto& [room, row] : changes.rooms) {
    if (row) {
      database_.run(
          "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4) ON CONFLICT (id) DO UPDATE "
          "SET match_id = ?2, state = ?3, shelved_until = ?4",
          as_number(room), as_number(row->match_id), sql::Blob{row->state},
          row->archived_until.value_or(0));
    } else {
      database_.run("DELETE FROM rooms WHERE id = ?", as_number(room));
    }
  }
}

void SqliteStore::write_finished(const FinishedMatch& finished) {
  const fair::Record& record = finished.record;
  journal_.forget(record.match_id);
  v1::Record message;
  fair::write(record, message);
  database_.run("REPLACE INTO history (match_id, record, lock) VALUES (?, ?, ?)",
                as_number(record.match_id), sql::Blob{message.SerializeAsString()},
                sql::Blob{finished.lock.bytes()});
  if (record.preset || record.outcome.reason == EndReason::CalledOff) return;
  const std::optional<Seat> winner = record.outcome.winner;
  for (const Seat seat : kSeats) {
    database_.run(
        "INSERT INTO standings VALUES (?1, ?2, ?3, ?4) ON CONFLICT (name) DO UPDATE "
        "SET wins = wins + ?2, losses = losses + ?3, draws = draws + ?4",
        record.names[seat], winner == seat, winner == other(seat), !winner);
  }
}

void SqliteStore::prune(UnixTime date) {
  database_.run("DELETE FROM rooms WHERE shelved_until BETWEEN 1 AND ?", date);
  database_.run("DELETE FROM history WHERE position <= (SELECT max(position) FROM history) - ?",
                kHistoryKept);
  database_.run("DELETE FROM members WHERE rowid <= (SELECT max(rowid) FROM members) - ?",
                kMembersKept);
}

std::optional<RoomId> SqliteStore::room_of(const std::string& token_hash) {
  sql::Query row =
      database_.query("SELECT room FROM members WHERE token_hash = ?", sql::Blob{token_hash});
  return row.next() ? std::optional(static_cast<RoomId>(row.number(0))) : std::nullopt;
}

std::optional<RoomRow> SqliteStore::room(RoomId room) {
  sql::Query row = database_.query("SELECT match_id, state, shelved_until FROM rooms WHERE id = ?",
                                   as_number(room));
  return row.next() ? std::optional(read_room(row)) : std::nullopt;
}

std::optional<FinishedMatch> SqliteStore::finished(MatchId id) {
  sql::Query row =
      database_.query("SELECT record, lock FROM history WHERE match_id = ?", as_number(id));
  return row.next() ? std::optional(read_finished(row)) : std::nullopt;
}

std::vector<FinishedMatch> SqliteStore::history(MatchId before_id, std::size_t count) {
  sql::Query row = database_.query(
      "SELECT record, lock FROM history WHERE match_id < ? ORDER BY match_id DESC LIMIT ?",
      before_id == 0 ? kLargestNumber : as_number(before_id), as_number(count));
  std::vector<FinishedMatch> matches;
  while (row.next()) matches.push_back(read_finished(row));
  return matches;
}

std::vector<v1::Standing> SqliteStore::standings(std::size_t offset, std::size_t count) {
  sql::Query row = database_.query(
      "SELECT name, wins, losses, draws FROM standings ORDER BY wins DESC, losses, name "
      "LIMIT ? OFFSET ?",
      as_number(count), as_number(offset));
  std::vector<v1::Standing> standings;
  while (row.next()) {
    v1::Standing& standing = standings.emplace_back();
    standing.set_name(row.bytes(0));
    standing.set_wins(static_cast<std::uint32_t>(row.number(1)));
    standing.set_losses(static_cast<std::uint32_t>(row.number(2)));
    standing.set_draws(static_cast<std::uint32_t>(row.number(3)));
  }
  return standings;
}

}  // namespace catfish::server
