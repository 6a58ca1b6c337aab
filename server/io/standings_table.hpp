#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "server/core/score.hpp"
#include "server/core/store.hpp"
#include "server/io/statements.hpp"

namespace catfish::server {

/// The standings, with a ranked copy in memory: SQLite finds the nth row only by counting to it.
/// Someone whom the host has renamed keeps their id, and their row takes the name of their latest
/// result.
class StandingsTable {
 public:
  explicit StandingsTable(SQLite::Database& database) : database_(&database) {}

  void load(std::size_t most_rows);
  StandingsPage page(std::size_t offset, std::size_t count) const;
  std::string tag_of(const Person& person) const { return tag_among(scores_, person); }
  /// Rises with each reset.
  std::int64_t season() const { return season_; }

  /// Call it inside a transaction, and confirm() once that is committed.
  void write(const Changes& changes);
  void confirm();

 private:
  using Scores = std::map<Person, Score>;
  using Entry = const Scores::value_type*;
  using NamesById = std::map<std::string, std::string>;

  /// What is written, but not yet confirmed.
  struct Unconfirmed {
    bool is_reset = false;
    bool has_old_rows = false;
    Scores changed;
    NamesById names;
    std::set<Person> renamed;  ///< Under their former names.
    std::size_t dropped = 0;   ///< From the end of the ranking.
  };

  static bool ranks_above(Entry one, Entry another);
  Score& changed_score(const Person& person);
  void follow_name(const Person& person);
  void make_room();
  void forget(const Person& person);
  std::vector<Entry>::iterator place_of(Entry entry);
  void free_some_old_scores();

  SQLite::Database* database_;
  SQLite::Statement set_{*database_, "REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?)"};
  SQLite::Statement delete_{*database_,
                            "DELETE FROM standings WHERE season = ? AND name = ? AND person = ?"};
  SQLite::Statement set_season_{*database_, "UPDATE server SET season = ?"};
  // With IN and a longer list, SQLite would scan the whole season.
  SQLite::Statement delete_old_{
      *database_,
      "DELETE FROM standings WHERE (season, name, person) = "
      "(SELECT season, name, person FROM standings WHERE season < ? LIMIT 1)"};
  Scores scores_;
  NamesById names_;
  std::vector<Entry> ranked_;
  std::size_t most_rows_ = 0;
  std::size_t damaged_ = 0;
  std::int64_t season_ = 0;
  /// Deleting or freeing a whole season at once would hold up every match.
  bool has_old_rows_ = false;
  std::deque<std::pair<Scores, NamesById>> old_scores_;
  Unconfirmed unconfirmed_;
};

}  // namespace catfish::server
