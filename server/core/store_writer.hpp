#pragma once

#include <optional>
#include <string>

#include "server/core/backlog.hpp"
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
  /// It is written no earlier than the results so far, and together with those of this turn.
  void set_value(const std::string& key, std::optional<std::string> value);
  /// Results so far stay out of the new standings, even if they are still to be written.
  void reset_standings();
  void set_next_id(MatchId id) { pending_.latest.next_id = id; }

  /// These read through to the store, and throw StoreError.
  std::optional<RoomId> room_of(const std::string& token_hash);
  std::optional<RoomRow> room(RoomId room_id);
  std::optional<FinishedMatch> finished(MatchId id);
  Store& store() { return *store_; }

  /// Now and then checks the store's files, and writes them anew if they are lost. Returns whether
  /// it did that, and so every open room must be saved again.
  bool look_after_store(Time now);
  void commit(Time now);
  /// For a clean stop: these try at once, even if the last try failed a moment ago.
  bool look_after_store_now();
  void commit_last();

  std::size_t rows_waiting() const { return pending_.rows(); }
  bool is_saving() const { return state_ == State::Saving; }
  /// Whether commit() should be called again at once.
  bool is_catching_up() const { return state_ == State::CatchingUp; }
  /// After commit_last(): what was not saved and why. Empty if all was.
  std::string describe_unsaved() const;

 private:
  enum class State : std::uint8_t { Saving, Failing, CatchingUp };

  void write_all(Time now);
  void write_slice(Time now);
  bool write(const Changes& changes, Time now);
  void fail(const StoreError& error, Time now);
  void bound();
  void finish_catching_up();

  Store* store_;
  const Environment* environment_;
  Backlog pending_;
  /// Takes the place of the progress in pending_ during a fault, so that each match has one entry.
  std::map<MatchId, std::uint32_t> late_moves_;
  RoomId unwritten_from_;  ///< No room from this id up has reached the store.
  State state_ = State::Saving;
  std::string fault_;
  Losses losses_;
  bool was_lost_at_stop_ = false;
  std::size_t slice_size_ = 0;
  std::size_t rows_after_slice_ = 0;
  Time retry_at_{};
  Time check_at_{};
  Time prune_at_{};
};

}  // namespace catfish::server
