#pragma once

#include <optional>
#include <string>

#include "server/store/sqlite/statements.hpp"
#include "server/store/store.hpp"

namespace catfish::server {

/// The standings. Someone whom the host has renamed keeps their public id, and their row takes the
/// name of their latest result.
class StandingsTable {
 public:
  /// It moves damaged rows to a table of their own, so that they take no place in the ranking.
  StandingsTable(SQLite::Database& database, std::size_t most_rows);

  StandingsPage page(std::size_t offset, std::size_t count);
  std::string tag_of(const PersonKey& person);

  /// Call it inside a transaction, and rolled_back() if that fails.
  void write(const Changes& changes);
  void rolled_back() { size_.reset(); }

 private:
  std::size_t& size();
  void add(const PersonKey& person, const Score& score);

  SQLite::Database* database_;
  std::size_t most_rows_;
  std::optional<std::size_t> size_;
  // The statements that change a row take its name and person, then its wins, losses and draws.
  SQLite::Statement add_by_name_{*database_,
                                 "UPDATE standings SET wins = wins + ?3, losses = losses + ?4, "
                                 "draws = draws + ?5 WHERE name = ?1 AND person = ?2"};
  SQLite::Statement rename_{
      *database_, "UPDATE OR IGNORE standings SET name = ?1 WHERE person = ?2 AND person != x''"};
  SQLite::Statement insert_{*database_, "INSERT INTO standings VALUES (?, ?, ?, ?, ?)"};
  SQLite::Statement delete_lowest_{
      *database_,
      "DELETE FROM standings WHERE (name, person) = (SELECT name, person FROM standings "
      "ORDER BY wins, losses DESC, name DESC, person DESC LIMIT 1)"};
  SQLite::Statement neighbours_{
      *database_,
      "SELECT (SELECT max(person) FROM standings WHERE name = ?1 AND person < ?2), "
      "(SELECT min(person) FROM standings WHERE name = ?1 AND person > ?2)"};
};

}  // namespace catfish::server
