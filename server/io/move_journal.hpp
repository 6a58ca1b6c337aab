#pragma once

#include <span>

#include "server/core/id_table.hpp"
#include "server/core/store.hpp"
#include "server/io/statements.hpp"

namespace catfish::server {

/// The move counts of running matches. A commit appends one row, however many matches moved, and
/// now and then the rows are folded into one.
class MoveJournal {
 public:
  explicit MoveJournal(SQLite::Database& database) : database_(&database) {}

  /// Reads the counts of these rooms' matches into them, and forgets the rest.
  void load(std::map<RoomId, RoomRow>& rooms);
  void append(std::span<const Progress> progress);
  void forget(MatchId id) { moves_.erase(id); }

 private:
  void add_count(MatchId id, std::uint32_t moves);

  SQLite::Database* database_;
  SQLite::Statement add_counts_{*database_, "INSERT INTO moves (counts) VALUES (?)"};
  IdTable<MatchId, std::uint32_t> moves_;
  std::string row_;
  std::size_t counts_since_fold_ = 0;
};

}  // namespace catfish::server
