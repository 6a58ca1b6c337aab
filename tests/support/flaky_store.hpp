#pragma once

#include <memory>
#include <utility>

#include "server/store/sqlite/sqlite_store.hpp"

namespace catfish::testing {

/// Thrown through the hub, in place of a kill -9 just before a commit.
struct Killed {};

/// A store, by default the real one, on a disk that a test can break.
class FlakyStore final : public server::Store {
 public:
  explicit FlakyStore(const std::filesystem::path& file)
      : real_(std::make_unique<server::SqliteStore>(file)) {}
  explicit FlakyStore(std::unique_ptr<server::Store> store) : real_(std::move(store)) {}

  server::StoredState load() override { return real_->load(); }
  void commit(const server::Changes& changes) override {
    if (std::exchange(kill_at_next_commit, false)) throw Killed();
    if (is_full || is_read_only)
      throw server::StoreError(server::StoreError::Kind::Failing, "the disk is full");
    real_->commit(changes);
    ++commits;
  }
  void sync() override { real_->sync(); }
  void reserve_ids(MatchId until) override {
    if (is_read_only) throw server::StoreError(server::StoreError::Kind::Failing, "read-only");
    real_->reserve_ids(until);
  }
  void check() override { real_->check(); }
  bool recreate_if_lost() override { return real_->recreate_if_lost(); }
  std::optional<server::RoomId> room_of(const server::TokenHash& hash) override {
    return real_->room_of(hash);
  }
  std::optional<server::RoomRow> room(server::RoomId room) override { return real_->room(room); }
  std::optional<server::FinishedMatch> finished(MatchId id) override { return real_->finished(id); }
  server::HistoryPage history(server::HistoryOrder order, std::uint64_t before,
                              std::size_t count) override {
    return real_->history(order, before, count);
  }
  server::StandingsPage standings(std::size_t offset, std::size_t count) override {
    return real_->standings(offset, count);
  }
  std::string tag_of(const server::PersonKey& person) override { return real_->tag_of(person); }
  std::optional<v1::ArenaResults> arena(std::uint32_t number) override {
    return real_->arena(number);
  }
  std::vector<v1::PastArena> arenas(std::uint32_t last, std::size_t count) override {
    return real_->arenas(last, count);
  }

  bool is_full = false;
  bool is_read_only = false;
  bool kill_at_next_commit = false;
  int commits = 0;

 private:
  std::unique_ptr<server::Store> real_;
};

}  // namespace catfish::testing
