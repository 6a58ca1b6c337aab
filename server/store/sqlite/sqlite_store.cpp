#include "server/store/sqlite/sqlite_store.hpp"

#include <SQLiteCpp/Backup.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <tuple>

#include "common/os/clock.hpp"
#include "common/os/files.hpp"
#include "common/os/server_folder.hpp"
#include "server/store/sqlite/schema.hpp"
#include "server/store/sqlite/store_files.hpp"
#include "server/store/sqlite/store_rescue.hpp"
#include "server/store/sqlite/stored_rows.hpp"

namespace catfish::server {
namespace {

StoreError::Kind kind_of(const SQLite::Exception& error) {
  switch (error.getErrorCode()) {
    // Our own statements are valid, so a plain error means that the tables are not ours.
    case SQLITE_ERROR:
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return StoreError::Kind::Damaged;
    case SQLITE_FULL: return StoreError::Kind::Full;
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
    case SQLITE_READONLY: return StoreError::Kind::Forbidden;
    case SQLITE_BUSY: return StoreError::Kind::InUse;
    default: return StoreError::Kind::Failing;
  }
}

/// Turns SQLite's exceptions into ours.
template <typename Work>
auto guarded(Work work) try {
  return work();
} catch (const SQLite::Exception& error) {
  throw StoreError(kind_of(error), error.what());
}

/// Copying an empty store is many times quicker than running every step of the schema.
void make_store_in_memory(SQLite::Database& database) {
  static SQLite::Database empty_store = [] {
    SQLite::Database made(":memory:", SQLITE_OPEN_READWRITE | SQLITE_OPEN_FULLMUTEX);
    prepare_store(made, schema_steps());
    return made;
  }();
  SQLite::Backup(database, empty_store).executeStep();
  database.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA temp_store = MEMORY");
  database.exec("UPDATE server SET id = randomblob(16)");
}

SQLite::Database open_store(const std::filesystem::path& file) {
  SQLite::Database database(file.empty() ? ":memory:" : file.string(),
                            SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX);
  if (file.empty()) {
    make_store_in_memory(database);
    return database;
  }
  // Closing leaves the files exactly as they were found, unless StoreFiles says otherwise.
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  prepare_store(database, schema_steps());
  // On Windows, the files that SQLite makes get the rights of their folder.
  const std::filesystem::path real_file = sqlite3_db_filename(database.getHandle(), "main");
  for (const std::filesystem::path& one : {real_file, os::wal_of(real_file)}) {
    if (os::is_open_to_others(one)) std::ignore = os::close_to_others(one);
  }
  return database;
}

void remove_with_wal(const std::filesystem::path& store) {
  std::error_code ignored;
  std::filesystem::remove(store, ignored);
  std::filesystem::remove(os::wal_of(store), ignored);
}

}  // namespace

struct SqliteStore::Opened {
  Opened(const std::filesystem::path& file, StoreLimits limits)
      : database(open_store(file)), transaction(database, limits) {
    if (!file.empty()) files.emplace(database, file);
  }

  const std::string& loss() const { return files ? files->loss() : loss_of_closed_files; }

  SQLite::Database database;
  StoreTransaction transaction;
  std::optional<StoreFiles> files;
  std::string loss_of_closed_files;  ///< Set if this is a copy in memory that stands in for them.
};

SqliteStore::SqliteStore(const std::filesystem::path& file, std::function<void()> claim_folder,
                         StoreLimits limits)
    : file_(file.empty() ? file : std::filesystem::absolute(file)),
      claim_folder_(std::move(claim_folder)),
      limits_(limits),
      id_marker_(file_) {
  if (!file_.empty()) report_missing_store(file_);
  opened_ = guarded([this] { return std::make_unique<Opened>(file_, limits_); });
}

SqliteStore::~SqliteStore() = default;

StoredState SqliteStore::load() {
  return guarded([this] {
    SQLite::Statement server(opened_->database, "SELECT id, next_match_id FROM server");
    if (!server.executeStep())
      throw StoreError(StoreError::Kind::Damaged, "it has lost the server's id");
    server_id_ = server.getColumn(0).getString();
    next_id_ = std::max(static_cast<MatchId>(server.getColumn(1).getInt64()), id_marker_.id());
    values_ = rows::values(opened_->database);
    StoredState state{server_id_, next_id_, rows::open_rooms(opened_->database), values_};
    opened_->transaction.journal().load(state.rooms);
    state.last_arena = opened_->database.execAndGet("SELECT max(number) FROM arenas").getUInt();
    return state;
  });
}

void SqliteStore::commit(const Changes& changes) {
  try {
    try_commit(changes);
  } catch (const StoreError& error) {
    std::optional<StoreFiles>& files = opened_->files;
    if (!files) throw;
    if (error.kind() == StoreError::Kind::Damaged) {
      files->note_loss(file_.string() + " is damaged (" + error.what() + ")");
    }
    if (!files->after_failed_commit()) throw;
    try_commit(changes);
  }
  if (opened_->files) opened_->files->after_commit();
  for (const auto& [key, value] : changes.values) values_[key] = value;
  if (!changes.next_id) return;
  next_id_ = *changes.next_id;
  if (next_id_ >= id_marker_.id()) id_marker_.remove();
}

void SqliteStore::try_commit(const Changes& changes) {
  require_files();
  guarded([&] { opened_->transaction.commit(changes); });
}

void SqliteStore::sync() {
  if (opened_->files) opened_->files->sync();
  require_files();
}

void SqliteStore::reserve_ids(MatchId until) try {
  claim_folder_();
  id_marker_.set(until);
} catch (const std::runtime_error& error) {
  throw StoreError(StoreError::Kind::Failing, error.what());
}

void SqliteStore::check() {
  if (opened_->files) opened_->files->check();
  require_files();
}

void SqliteStore::require_files() const {
  if (!opened_->loss().empty()) throw StoreError(StoreError::Kind::Failing, opened_->loss());
}

bool SqliteStore::recreate_if_lost() {
  if (opened_->loss().empty()) return false;
  const Time began = os::now();
  if (began < next_copy_at_) return false;
  std::filesystem::path fresh;
  try {
    claim_folder_();
    const bool is_link = opened_->files && std::filesystem::is_symlink(file_);
    const auto target = is_link ? opened_->files->real_file() : file_;
    fresh = target.string() + ".new";
    const bool is_whole = copy_into(fresh);
    if (!os::can_rename_open_files()) close_lost_files();
    set_aside(target);
    std::filesystem::rename(fresh, target);
    opened_ = std::make_unique<Opened>(file_, limits_);
    spdlog::error("the store is written anew, with every open match, {}{}",
                  describe_contents(opened_->database),
                  is_whole ? "" : ". The rest of the history could not be read, and is lost");
    return true;
  } catch (const std::runtime_error& error) {
    if (!fresh.empty()) remove_with_wal(fresh);
    // A long history takes seconds to copy, and play stands still meanwhile.
    next_copy_at_ = began + 20 * (os::now() - began);
    throw StoreError(StoreError::Kind::Failing,
                     opened_->loss() + ", and can't be written anew: " + error.what());
  }
}

// What can be read is kept in memory, in case the new file can't take their place this time.
void SqliteStore::close_lost_files() {
  auto stand_in = std::make_unique<Opened>(std::filesystem::path(), limits_);
  stand_in->loss_of_closed_files = opened_->loss();
  stand_in->database.exec("BEGIN");
  copy_readable_rows(opened_->database, stand_in->database);
  stand_in->database.exec("COMMIT");
  opened_ = std::move(stand_in);
}

bool SqliteStore::copy_into(const std::filesystem::path& file) {
  remove_with_wal(file);
  SQLite::Database copy = open_store(file);
  // A WAL would need the disk space twice, and the file gets its name only once it is complete.
  copy.exec("PRAGMA journal_mode = MEMORY; BEGIN");
  SQLite::Statement server(copy, "UPDATE server SET id = ?, next_match_id = ?");
  sql::with(server, sql::Blob{server_id_}, std::max(next_id_, id_marker_.id())).exec();
  SQLite::Statement add_value(copy, "INSERT INTO kept_values VALUES (?, ?)");
  for (const auto& [key, value] : values_) {
    sql::with(add_value, sql::Blob{key}, sql::Blob{value}).exec();
  }
  const bool is_whole = copy_readable_rows(opened_->database, copy);
  copy.exec("COMMIT; PRAGMA journal_mode = WAL");
  return is_whole;
}

std::optional<RoomId> SqliteStore::room_of(const TokenHash& token) {
  return guarded([&] { return rows::room_of(opened_->database, token.bytes()); });
}

std::optional<RoomRow> SqliteStore::room(RoomId room) {
  return guarded([&] { return rows::room(opened_->database, room); });
}

std::optional<FinishedMatch> SqliteStore::finished(MatchId id) {
  return guarded([&] { return rows::finished(opened_->database, id); });
}

HistoryPage SqliteStore::history(HistoryOrder order, std::uint64_t before, std::size_t count) {
  return guarded([&] { return rows::history(opened_->database, order, before, count); });
}

StandingsPage SqliteStore::standings(std::size_t offset, std::size_t count) {
  return guarded([&] { return opened_->transaction.standings().page(offset, count); });
}

std::string SqliteStore::tag_of(const PersonKey& person) {
  return guarded([&] { return opened_->transaction.standings().tag_of(person); });
}

std::optional<v1::ArenaResults> SqliteStore::arena(std::uint32_t number) {
  return guarded([&] { return rows::arena(opened_->database, number); });
}

std::vector<v1::PastArena> SqliteStore::arenas(std::uint32_t last, std::size_t count) {
  return guarded([&] { return rows::arenas(opened_->database, last, count); });
}

}  // namespace catfish::server
