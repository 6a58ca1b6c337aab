#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "server/store/sqlite/id_marker.hpp"
#include "server/store/sqlite/store_transaction.hpp"
#include "server/store/store.hpp"

namespace catfish::server {

class SqliteStore final : public Store {
 public:
  /// An empty path keeps everything in memory. `claim_folder` is called before a file is made in a
  /// folder that may have been deleted, and throws std::runtime_error to forbid it.
  /// Throws StoreError.
  explicit SqliteStore(
      const std::filesystem::path& file, std::function<void()> claim_folder = [] {},
      StoreLimits limits = {});
  ~SqliteStore() override;

  StoredState load() override;
  void commit(const Changes& changes) override;
  void sync() override;
  void reserve_ids(MatchId until) override;
  void check() override;
  bool recreate_if_lost() override;

  std::optional<RoomId> room_of(const TokenHash& token) override;
  std::optional<RoomRow> room(RoomId room) override;
  std::optional<FinishedMatch> finished(MatchId id) override;
  HistoryPage history(HistoryOrder order, std::uint64_t before, std::size_t count) override;
  StandingsPage standings(std::size_t offset, std::size_t count) override;
  std::string tag_of(const PersonKey& person) override;
  std::optional<v1::ArenaResults> arena(std::uint32_t number) override;
  std::vector<v1::PastArena> arenas(std::uint32_t last, std::size_t count) override;

 private:
  struct Opened;

  void require_files() const;
  void try_commit(const Changes& changes);
  void close_lost_files();
  bool copy_into(const std::filesystem::path& file);

  std::filesystem::path file_;
  std::function<void()> claim_folder_;
  StoreLimits limits_;
  IdMarker id_marker_;
  std::unique_ptr<Opened> opened_;
  /// These are kept for writing the store anew, when the files may be beyond reading.
  std::map<std::string, std::string> values_;
  std::string server_id_;
  MatchId next_id_ = 1;
  Time next_copy_at_{};
};

}  // namespace catfish::server
