#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "catfish/v1/protocol.pb.h"
#include "server/core/room.hpp"

namespace catfish::server {

class StoreError : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t { Failing, Damaged, Newer };

  StoreError(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

struct RoomRow {
  MatchId match_id = 0;
  std::string state;        ///< A StoredMatch.
  std::uint32_t moves = 0;  ///< Of a running match. Read only: Progress writes it.
  /// Set for a finished match that is out of memory, and kept for those who missed its end.
  std::optional<UnixTime> archived_until;
};

struct Progress {
  MatchId match_id = 0;
  std::uint32_t moves = 0;
};

struct FinishedMatch {
  fair::Record record;
  PasswordHash lock;
};

/// What one transaction writes. An empty optional deletes.
struct Changes {
  std::vector<Progress> progress;
  std::map<RoomId, std::optional<RoomRow>> rooms;
  /// By token hash: spectators, and the players of shelved matches.
  std::map<std::string, std::optional<RoomId>> members;
  std::vector<FinishedMatch> finished;
  std::optional<MatchId> next_id;
  /// Drops what has been kept long enough by this date.
  std::optional<UnixTime> prune_at;

  bool empty() const {
    return progress.empty() && rooms.empty() && members.empty() && finished.empty() && !next_id &&
           !prune_at;
  }
};

struct StoredState {
  std::string server_id;
  MatchId next_id = 1;
  std::map<RoomId, RoomRow> rooms;  ///< All but the archived.
};

/// Whatever outlives the process. Every function throws StoreError.
class Store {
 public:
  virtual ~Store() = default;

  virtual StoredState load() = 0;
  /// All of it or none.
  virtual void commit(const Changes& changes) = 0;

  virtual std::optional<RoomId> room_of(const std::string& token_hash) = 0;
  virtual std::optional<RoomRow> room(RoomId room) = 0;
  virtual std::optional<FinishedMatch> finished(MatchId id) = 0;
  /// Newest first, from below `before_id`; 0 starts at the newest.
  virtual std::vector<FinishedMatch> history(MatchId before_id, std::size_t count) = 0;
  virtual std::vector<v1::Standing> standings(std::size_t offset, std::size_t count) = 0;
};

}  // namespace catfish::server
