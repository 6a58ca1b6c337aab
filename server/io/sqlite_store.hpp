#pragma once

#include <filesystem>

#include "server/core/store.hpp"
#include "server/io/store_transaction.hpp"

namespace catfish::server {

class SqliteStore final : public Store {
 public:
  /// An empty path keeps everything in memory. Throws StoreError.
  explicit SqliteStore(const std::filesystem::path& file);

  StoredState load() override;
  void commit(const Changes& changes) override;

  std::optional<RoomId> room_of(const std::string& token_hash) override;
  std::optional<RoomRow> room(RoomId room) override;
  std::optional<FinishedMatch> finished(MatchId id) override;
  std::vector<FinishedMatch> history(MatchId before_id, std::size_t count) override;
  std::vector<v1::Standing> standings(std::size_t offset, std::size_t count) override;

 private:
  SQLite::Database database_;
  StoreTransaction transaction_{database_};
  bool has_committed_ = false;
};

}  // namespace catfish::server
