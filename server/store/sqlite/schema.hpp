#pragma once

#include <span>
#include <string_view>

#include <SQLiteCpp/Database.h>

namespace catfish::server {

/// Step n takes a store from version n to n + 1; a new store is version 0.
std::span<const std::string_view> schema_steps();

/// Checks the file and brings it up to date, all or nothing. Throws StoreError, having written
/// nothing, for a file that is damaged, newer or not a store. SQLite's own failures are
/// SQLite::Exception.
void prepare_store(SQLite::Database& database, std::span<const std::string_view> steps);

}  // namespace catfish::server
