#include "server/io/store_transaction.hpp"

#include "common/fair/messages.hpp"

namespace catfish::server {
namespace {

constexpr std::int64_t kHistoryKept = 100'000;
constexpr std::int64_t kMembersKept = 500'000;

}  // namespace

void StoreTransaction::commit(const Changes& changes) {
  // SQLite::Transaction would parse BEGIN and COMMIT anew for every move.
  try {
    sql::with(begin_).exec();
    journal_.append(changes.progress);
    write_rooms(changes);
    for (const FinishedMatch& finished : changes.finished) write_finished(finished);
    if (changes.next_id) sql::with(set_next_id_, *changes.next_id).exec();
    if (changes.prune_at) prune(*changes.prune_at);
    sql::with(commit_).exec();
  } catch (...) {
    // This fails harmlessly where SQLite has rolled back by itself.
    database_->tryExec("ROLLBACK");
    throw;
  }
}

void StoreTransaction::write_rooms(const Changes& changes) {
  for (const auto& [token_hash, room] : changes.members) {
    if (room) {
      sql::with(set_member_, sql::Blob{token_hash}, *room).exec();
    } else {
      sql::with(delete_member_, sql::Blob{token_hash}).exec();
    }
  }
  for (const auto& [room, row] : changes.rooms) {
    if (row) {
      sql::with(set_room_, room, row->match_id, sql::Blob{row->state},
                row->archived_until.value_or(0))
          .exec();
    } else {
      sql::with(delete_room_, room).exec();
    }
  }
}

void StoreTransaction::write_finished(const FinishedMatch& finished) {
  const fair::Record& record = finished.record;
  journal_.forget(record.match_id);
  v1::Record message;
  fair::write(record, message);
  sql::with(add_history_, record.match_id, sql::Blob{message.SerializeAsString()},
            sql::Blob{finished.lock.bytes()})
      .exec();
  if (record.preset || record.outcome.reason == EndReason::CalledOff) return;
  const std::optional<Seat> winner = record.outcome.winner;
  for (const Seat seat : kSeats) {
    sql::with(add_standing_, record.names[seat], winner == seat, winner == other(seat), !winner)
        .exec();
  }
}

void StoreTransaction::prune(UnixTime date) {
  const auto run = [this](const char* text, std::int64_t value) {
    SQLite::Statement statement(*database_, text);
    sql::with(statement, value).exec();
  };
  run("DELETE FROM rooms WHERE shelved_until BETWEEN 1 AND ?", date);
  run("DELETE FROM history WHERE position <= (SELECT max(position) FROM history) - ?",
      kHistoryKept);
  run("DELETE FROM members WHERE rowid <= (SELECT max(rowid) FROM members) - ?", kMembersKept);
}

}  // namespace catfish::server
