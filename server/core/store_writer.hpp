#pragma once

#include <optional>
#include <string>

#include "server/core/options.hpp"
#include "server/core/store.hpp"

namespace catfish::server {

/// Gathers what a turn of the loop changed, and keeps it for as long as the store fails.
class StoreWriter {
 public:
  StoreWriter(Store& store, const Environment& environment, MatchId next_id);

  /// Never one that was given before, whatever the disk does.
  MatchId new_id();

  void note_move(const Match& match);
  void save(const Match& match);
  void archive(const Match& match, UnixTime until);
  void remove(const Match& match);
  void set_member(const std::string& token_hash, std::optional<RoomId> room);
  void add_to_history(FinishedMatch finished);

  /// These read through to the store, and throw StoreError.
  std::optional<RoomId> room_of(const std::string& token_hash);
  std::optional<RoomRow> room(RoomId room);
  std::optional<FinishedMatch> finished(MatchId id);
  Store& store() { return *store_; }

  void commit(Time now);
  /// The last commit of a clean stop, which hands back the ids that were reserved.
  void close();
  bool is_saving() const { return retry_at_ == kNever; }

 private:
  void write(Time now);
  void bound_backlog();

  Store* store_;
  const Environment* environment_;
  Changes pending_;
  MatchId next_id_;
  MatchId reserved_until_;  ///< The store would start here after a crash.
  MatchId saved_before_;    ///< No room from this id up has reached the store.
  Time retry_at_ = kNever;
  Time prune_at_{};
};

}  // namespace catfish::server
