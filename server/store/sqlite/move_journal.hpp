#pragma once

#include <span>
#include <unordered_map>

#include "server/store/sqlite/statements.hpp"
#include "server/store/store.hpp"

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
  std::unordered_map<MatchId, std::uint32_t> moves_;
  std::string row_;
  std::size_t counts_since_fold_ = 0;
};

}  // namespace catfish::server
