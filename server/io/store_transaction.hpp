#pragma once

#include "server/core/store.hpp"
#include "server/io/move_journal.hpp"

namespace catfish::server {

/// Writes Changes to the tables. Its statements stay prepared, since every move runs some.
class StoreTransaction {
 public:
  explicit StoreTransaction(SQLite::Database& database) : database_(&database) {}

  /// All of it or none. Throws SQLite::Exception.
  void commit(const Changes& changes);
  MoveJournal& journal() { return journal_; }

 private:
  void write_rooms(const Changes& changes);
  void write_finished(const FinishedMatch& finished);
  void prune(UnixTime date);

  SQLite::Database* database_;
  MoveJournal journal_{*database_};
  SQLite::Statement begin_{*database_, "BEGIN"};
  SQLite::Statement commit_{*database_, "COMMIT"};
  SQLite::Statement set_next_id_{*database_, "UPDATE server SET next_match_id = ?"};
  SQLite::Statement set_member_{*database_, "REPLACE INTO members VALUES (?, ?)"};
  SQLite::Statement delete_member_{*database_, "DELETE FROM members WHERE token_hash = ?"};
  SQLite::Statement set_room_{
      *database_,
      "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4) ON CONFLICT (id) DO UPDATE "
      "SET match_id = ?2, state = ?3, shelved_until = ?4"};
  SQLite::Statement delete_room_{*database_, "DELETE FROM rooms WHERE id = ?"};
  SQLite::Statement add_history_{*database_,
                                 "REPLACE INTO history (match_id, record, lock) VALUES (?, ?, ?)"};
  SQLite::Statement add_standing_{
      *database_,
      "INSERT INTO standings VALUES (?1, ?2, ?3, ?4) ON CONFLICT (name) DO UPDATE "
      "SET wins = wins + ?2, losses = losses + ?3, draws = draws + ?4"};
};

}  // namespace catfish::server
