#pragma once

#include <map>
#include <string>

#include "server/core/store.hpp"

namespace catfish::testing {

/// A store that can be copied in microseconds, where opening SQLite takes longer than a whole fuzz
/// input. It keeps any amount of history. server_fuzz_test.cpp compares it with the real store.
class MemoryStore final : public server::Store {
 public:
  explicit MemoryStore(std::string server_id) : server_id_(std::move(server_id)) {}

  server::StoredState load() override;
  void commit(const server::Changes& changes) override;
  void reserve_ids(MatchId until) override { next_id_ = until; }
  void check() override {}
  bool write_anew_if_lost() override { return false; }
  std::optional<server::RoomId> room_of(const std::string& token_hash) override;
  std::optional<server::RoomRow> room(server::RoomId room) override;
  std::optional<server::FinishedMatch> finished(MatchId id) override;
  server::HistoryPage history(MatchId before_id, std::size_t count) override;
  server::StandingsPage standings(std::size_t offset, std::size_t count) override;

 private:
  void erase_room(server::RoomId room);
  void add_to_history(const server::FinishedMatch& finished);

  std::string server_id_;
  MatchId next_id_ = 1;
  std::map<server::RoomId, server::RoomRow> rooms_;
  std::map<MatchId, server::Progress> progress_;
  std::map<std::string, server::RoomId> members_;
  std::map<MatchId, server::FinishedMatch, std::greater<>> history_;
  std::map<std::string, v1::Standing> standings_;
};

}  // namespace catfish::testing
