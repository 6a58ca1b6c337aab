#pragma once

#include <map>
#include <string>

#include "server/base/score.hpp"
#include "server/store/store.hpp"

namespace catfish::testing {

/// A store that can be copied in microseconds, where opening SQLite takes longer than a whole fuzz
/// input. It keeps any amount of history. server_fuzz_test.cpp compares it with the real store.
class MemoryStore final : public server::Store {
 public:
  explicit MemoryStore(std::string server_id) : server_id_(std::move(server_id)) {}

  server::StoredState load() override;
  void commit(const server::Changes& changes) override;
  void sync() override {}
  void reserve_ids(MatchId until) override { next_id_ = until; }
  void check() override {}
  bool recreate_if_lost() override { return false; }
  std::optional<server::RoomId> room_of(const server::TokenHash& token_hash) override;
  std::optional<server::RoomRow> room(server::RoomId room) override;
  std::optional<server::FinishedMatch> finished(MatchId id) override;
  server::HistoryPage history(server::HistoryOrder order, std::uint64_t before,
                              std::size_t count) override;
  server::StandingsPage standings(std::size_t offset, std::size_t count) override;
  std::string tag_of(const server::PersonKey& person) override {
    return server::tag_among(standings_, person);
  }
  std::optional<v1::ArenaResults> arena(std::uint32_t number) override;
  std::vector<v1::PastArena> arenas(std::uint32_t last, std::size_t count) override;

 private:
  void erase_room(server::RoomId room);
  void add_to_history(const server::FinishedMatch& finished);

  std::string server_id_;
  MatchId next_id_ = 1;
  std::map<server::RoomId, server::RoomRow> rooms_;
  std::map<MatchId, server::Progress> progress_;
  std::map<server::TokenHash, server::RoomId> members_;
  std::map<std::string, std::string> values_;
  std::map<MatchId, server::FinishedMatch> history_;
  std::vector<MatchId> finishing_order_;
  std::map<server::PersonKey, server::Score> standings_;
  std::map<std::uint32_t, v1::ArenaResults, std::greater<>> arenas_;
};

}  // namespace catfish::testing
