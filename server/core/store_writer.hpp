#pragma once

#include <optional>
#include <string>

#include "server/core/options.hpp"
#include "server/core/store.hpp"

namespace catfish::server {

/// Gathers what a turn of the loop changed, and keeps it for as long as the store fails.
class StoreWriter {
 public:
  StoreWriter(Store& store, const Environment& environment, MatchId stored_next_id);

  void note_move(const Room& room);
  void save(const Room& room);
  void archive(const Room& room, UnixTime until);
  void remove(const Room& room);
  void set_member(const std::string& token_hash, std::optional<RoomId> room_id);
  void add_to_history(FinishedMatch finished);
  void set_next_id(MatchId id) { pending_.next_id = id; }

  /// These read through to the store, and throw StoreError.
  std::optional<RoomId> room_of(const std::string& token_hash);
  std::optional<RoomRow> room(RoomId room_id);
  std::optional<FinishedMatch> finished(MatchId id);
  Store& store() { return *store_; }

  void commit(Time now);
  /// For a clean stop: it tries at once, even if the last try failed a moment ago.
  void commit_last();
  bool is_saving() const { return retry_at_ == kNever; }

 private:
  void write(Time now);
  void bound_backlog();

  Store* store_;
  const Environment* environment_;
  Changes pending_;
  RoomId unwritten_from_;  ///< No room from this id up has reached the store.
  Time retry_at_ = kNever;
  Time prune_at_{};
};

}  // namespace catfish::server
