#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/core/store.hpp"
#include "server/io/statements.hpp"

namespace catfish::server {

/// The standings, with a ranked copy in memory: SQLite finds the nth row only by counting to it.
class StandingsTable {
 public:
  explicit StandingsTable(SQLite::Database& database) : database_(&database) {}

  void load(std::size_t most_names);
  StandingsPage page(std::size_t offset, std::size_t count) const;

  /// Call it inside a transaction, and confirm() once that is committed.
  void write(const std::map<MatchId, FinishedMatch>& results);
  void confirm();

 private:
  struct Score {
    std::uint32_t wins = 0;
    std::uint32_t losses = 0;
    std::uint32_t draws = 0;
  };
  using Scores = std::map<std::string, Score>;
  using Entry = const Scores::value_type*;

  static bool ranks_above(Entry one, Entry another);
  Score& changed_score(const std::string& name);

  SQLite::Database* database_;
  SQLite::Statement set_{*database_, "REPLACE INTO standings VALUES (?, ?, ?, ?)"};
  SQLite::Statement delete_{*database_, "DELETE FROM standings WHERE name = ?"};
  Scores scores_;
  std::vector<Entry> ranked_;
  std::size_t most_names_ = 0;
  std::size_t damaged_ = 0;
  Scores changed_;           ///< Written, but not yet confirmed.
  std::size_t dropped_ = 0;  ///< Likewise, from the end of the ranking.
};

}  // namespace catfish::server
