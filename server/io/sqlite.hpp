#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

struct sqlite3;
struct sqlite3_stmt;

/// SQLite with owners and exceptions. Every failure is a StoreError.
namespace catfish::server::sql {

/// Bytes that are bound as a blob; a plain string is bound as text.
struct Blob {
  std::string_view bytes;
};

/// One run of a statement. What is bound must outlive it.
class Query {
 public:
  explicit Query(sqlite3_stmt* statement) : statement_(statement) {}
  Query(Query&& that) noexcept : statement_(std::exchange(that.statement_, nullptr)) {}
  Query& operator=(Query&&) = delete;
  ~Query();

  void bind(int index, std::int64_t number);
  void bind(int index, std::string_view text);
  void bind(int index, Blob blob);

  /// Whether there is another row.
  bool next();
  std::int64_t number(int column) const;
  std::string bytes(int column) const;

 private:
  sqlite3_stmt* statement_;
};

class Database {
 public:
  /// An empty path is a database in memory.
  explicit Database(const std::filesystem::path& file);

  /// `sql` must be a literal: its address is the key under which it stays prepared.
  template <typename... Values>
  Query query(const char* sql, const Values&... values) {
    Query query(prepared(sql));
    [[maybe_unused]] int index = 0;
    (query.bind(++index, values), ...);
    return query;
  }
  template <typename... Values>
  void run(const char* sql, const Values&... values) {
    query(sql, values...).next();
  }
  /// The first column of the first row.
  std::int64_t number(const char* sql);
  void run_script(const std::string& sql);

  template <typename Work>
  void in_transaction(Work&& work) {
    try {
      run("BEGIN");
      work();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

  /// Off, closing leaves the main file exactly as it was found.
  void checkpoint_on_close(bool on);

 private:
  sqlite3_stmt* prepared(const char* sql);
  void roll_back();

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> prepared_;
};

}  // namespace catfish::server::sql
