#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <type_traits>

/// How the store's values go into SQLiteCpp's statements.
namespace catfish::server::sql {

/// Bytes that are bound as a blob. A plain string is bound as text.
struct Blob {
  const std::string& bytes;
};

inline void bind(SQLite::Statement& statement, int index, Blob blob) {
  statement.bindNoCopy(index, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
}

/// SQLite's integers are signed, so an id past their range becomes the largest.
template <typename Value>
void bind(SQLite::Statement& statement, int index, const Value& value) {
  if constexpr (std::is_same_v<Value, std::string> || std::is_signed_v<Value>) {
    statement.bind(index, value);
  } else {
    const auto number = std::min<std::uint64_t>(static_cast<std::uint64_t>(value), INT64_MAX);
    statement.bind(index, static_cast<std::int64_t>(number));
  }
}

/// The values must outlive the statement's steps.
template <typename... Values>
SQLite::Statement& with(SQLite::Statement& statement, const Values&... values) {
  statement.tryReset();
  [[maybe_unused]] int index = 0;
  (sql::bind(statement, ++index, values), ...);
  return statement;
}

}  // namespace catfish::server::sql
