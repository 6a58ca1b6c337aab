#include "server/store/sqlite/move_journal.hpp"

#include <google/protobuf/io/coded_stream.h>
#include <spdlog/spdlog.h>

#include <array>

namespace catfish::server {

void MoveJournal::load(std::map<RoomId, RoomRow>& rooms) {
  std::unordered_map<MatchId, std::uint32_t> stored;
  for (SQLite::Statement row(*database_, "SELECT counts FROM moves ORDER BY turn");
       row.executeStep();) {
    const std::string counts = row.getColumn(0).getString();
    google::protobuf::io::CodedInputStream input(
        reinterpret_cast<const std::uint8_t*>(counts.data()), static_cast<int>(counts.size()));
    for (MatchId id = 0; !input.ExpectAtEnd(); ++counts_since_fold_) {
      std::uint32_t moves = 0;
      if (!input.ReadVarint64(&id) || !input.ReadVarint32(&moves)) {
        spdlog::error("a row of move counts is damaged, so a match may go on from an earlier move");
        break;
      }
      stored[id] = moves;
    }
  }
  moves_.clear();
  for (auto& [room, row] : rooms) {
    if (stored.contains(row.match_id)) moves_[row.match_id] = row.moves = stored[row.match_id];
  }
}

void MoveJournal::append(std::span<const Progress> progress) {
  if (progress.empty()) return;
  row_.clear();
  for (const auto [id, moves] : progress) {
    moves_[id] = moves;
    add_count(id, moves);
  }
  counts_since_fold_ += progress.size();
  // A fold rewrites every match. Waiting in proportion to their number keeps its cost a move fixed.
  if (counts_since_fold_ > 1000 + 16 * moves_.size()) {
    database_->exec("DELETE FROM moves");
    row_.clear();
    for (const auto& [id, moves] : moves_) add_count(id, moves);
    counts_since_fold_ = 0;
  }
  sql::with(add_counts_, sql::Blob{row_}).exec();
}

void MoveJournal::add_count(MatchId id, std::uint32_t moves) {
  using Coded = google::protobuf::io::CodedOutputStream;
  std::array<std::uint8_t, 15> pair{};
  std::uint8_t* end =
      Coded::WriteVarint32ToArray(moves, Coded::WriteVarint64ToArray(id, pair.data()));
  row_.append(pair.data(), end);
}

}  // namespace catfish::server
