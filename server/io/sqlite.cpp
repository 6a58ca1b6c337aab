#include "server/io/sqlite.hpp"

#include <sqlite3.h>

#include "server/core/store.hpp"

namespace catfish::server::sql {
namespace {

void check(sqlite3* database, int status) {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  // Our own statements are valid, so a plain error means that the tables are not ours.
  const bool damaged =
      status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR;
  throw StoreError(damaged ? StoreError::Kind::Damaged : StoreError::Kind::Failing,
                   sqlite3_errmsg(database));
}

void check(sqlite3_stmt* statement, int status) {
  check(sqlite3_db_handle(statement), status);
}

/// A null pointer would bind NULL.
const char* never_null(std::string_view bytes) {
  return bytes.empty() ? "" : &bytes.front();
}

}  // namespace

Query::~Query() {
  sqlite3_reset(statement_);
}

void Query::bind(int index, std::int64_t number) {
  check(statement_, sqlite3_bind_int64(statement_, index, number));
}

void Query::bind(int index, std::string_view text) {
  check(statement_, sqlite3_bind_text64(statement_, index, never_null(text), text.size(), nullptr,
                                        SQLITE_UTF8));
}

void Query::bind(int index, Blob blob) {
  check(statement_,
        sqlite3_bind_blob64(statement_, index, never_null(blob.bytes), blob.bytes.size(), nullptr));
}

bool Query::next() {
  const int status = sqlite3_step(statement_);
  check(statement_, status);
  return status == SQLITE_ROW;
}

std::int64_t Query::number(int column) const {
  return sqlite3_column_int64(statement_, column);
}

std::string Query::bytes(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  if (start == nullptr) return {};
  return {start, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

Database::Database(const std::filesystem::path& file) : handle_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int status =
      sqlite3_open_v2(file.empty() ? ":memory:" : std::filesystem::absolute(file).c_str(), &opened,
                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(opened);
  check(opened, status);
}

std::int64_t Database::number(const char* sql) {
  Query row = query(sql);
  return row.next() ? row.number(0) : 0;
}

void Database::run_script(const std::string& sql) {
  check(handle_.get(), sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::checkpoint_on_close(bool on) {
  sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, on ? 0 : 1, nullptr);
}

sqlite3_stmt* Database::prepared(const char* sql) {
  if (const auto found = prepared_.find(sql); found != prepared_.end()) return found->second.get();
  sqlite3_stmt* statement = nullptr;
  check(handle_.get(),
        sqlite3_prepare_v3(handle_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
  prepared_.try_emplace(sql, statement, sqlite3_finalize);
  return statement;
}

void Database::roll_back() {
  // It fails harmlessly where SQLite has rolled back by itself.
  sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace catfish::server::sql
