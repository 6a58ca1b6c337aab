#include "server/core/store_writer.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/core/stored_room.hpp"

namespace catfish::server {
namespace {

constexpr Duration kRetryInterval = std::chrono::seconds(1);
constexpr Duration kCheckInterval = std::chrono::seconds(2);
constexpr Duration kPruneInterval = std::chrono::seconds(1);
// A backlog is written a few rows a turn of the loop, so that play goes on meanwhile.
constexpr std::size_t kSmallestSlice = 8;

}  // namespace

StoreWriter::StoreWriter(Store& store, const Environment& environment, MatchId stored_next_id)
    : store_(&store), environment_(&environment), unwritten_from_(RoomId{stored_next_id}) {}

void StoreWriter::note_move(const Room& room) {
  if (is_saving()) {
    pending_.latest.progress.push_back({room.match_id, room.match->game.moves()});
  } else {
    late_moves_[room.match_id] = room.match->game.moves();
  }
}

void StoreWriter::save(const Room& room) {
  pending_.latest.rooms[room.id] = to_row(room);
  pending_.archived.erase(room.id);
}

void StoreWriter::archive(const Room& room, UnixTime until) {
  save(room);
  pending_.latest.rooms[room.id]->archived_until = until;
  pending_.archived.insert(room.id);
}

void StoreWriter::remove(const Room& room) {
  pending_.archived.erase(room.id);
  if (room.id >= unwritten_from_) {
    pending_.latest.rooms.erase(room.id);
  } else {
    pending_.latest.rooms[room.id].reset();
  }
}

void StoreWriter::set_member(const std::string& token_hash, std::optional<RoomId> room_id) {
  pending_.latest.members[token_hash] = room_id;
}

void StoreWriter::add_to_history(FinishedMatch finished) {
  late_moves_.erase(finished.record.match_id);
  pending_.latest.finished.push_back(std::move(finished));
}

void StoreWriter::set_value(const std::string& key, std::optional<std::string> value) {
  pending_.latest.values[key] = std::move(value);
}

void StoreWriter::reset_standings() {
  pending_.latest.reset_standings_after = pending_.latest.finished.size();
}

std::optional<RoomId> StoreWriter::room_of(const std::string& token_hash) {
  const auto found = pending_.latest.members.find(token_hash);
  return found != pending_.latest.members.end() ? found->second : store_->room_of(token_hash);
}

std::optional<RoomRow> StoreWriter::room(RoomId room_id) {
  const auto found = pending_.latest.rooms.find(room_id);
  return found != pending_.latest.rooms.end() ? found->second : store_->room(room_id);
}

std::optional<FinishedMatch> StoreWriter::finished(MatchId id) {
  const FinishedMatch* found = find_result(pending_, id);
  return found != nullptr ? *found : store_->finished(id);
}

bool StoreWriter::look_after_store(Time now) {
  if (now < (state_ == State::Failing ? retry_at_ : check_at_)) return false;
  check_at_ = now + kCheckInterval;
  if (state_ == State::Failing) bound();
  try {
    // The first try comes a moment after the loss, by when a folder's removal has finished.
    if (state_ == State::Failing && store_->write_anew_if_lost()) return true;
    store_->check();
  } catch (const StoreError& error) {
    fail(error, now);
  }
  return false;
}

bool StoreWriter::look_after_store_now() {
  try {
    store_->check();
    return false;
  } catch (const StoreError& error) {
    fail(error, {});
  }
  retry_at_ = {};
  was_lost_at_stop_ = !look_after_store({});
  return true;
}

void StoreWriter::commit(Time now) {
  if (!is_saving()) {
    end_turn(pending_);
    if (now >= retry_at_) write_slice(now);
    return;
  }
  if (now >= prune_at_) {
    pending_.latest.prune_at = environment_->date();
    prune_at_ = now + kPruneInterval;
  }
  if (!pending_.latest.empty()) write_all(now);
}

void StoreWriter::commit_last() {
  Changes all = take_slice(pending_, SIZE_MAX);
  all.progress = pending_.latest.progress;
  for (const auto& [id, moves] : late_moves_) all.progress.push_back({id, moves});
  if (!write(all, {})) return put_back(pending_, std::move(all));
  pending_ = {};
  if (!is_saving()) finish_catching_up();
}

std::string StoreWriter::describe_unsaved() const {
  if (is_saving()) return "";
  Backlog unsaved = pending_;
  for (const auto& [id, moves] : late_moves_) unsaved.latest.progress.push_back({id, moves});
  const std::string what = server::describe_unsaved(std::move(unsaved));
  if (what.empty() && !was_lost_at_stop_) return "";
  return "NOT SAVED (" + fault_ + "): " +
         (was_lost_at_stop_
              ? "the history and the standings" + std::string(what.empty() ? "" : "; ")
              : "") +
         what + (losses_.any() ? ". Before that, " + describe(losses_) : "");
}

void StoreWriter::write_all(Time now) {
  if (!write(pending_.latest, now)) return end_turn(pending_);
  pending_.latest.progress.clear();
  pending_.latest = {.progress = std::move(pending_.latest.progress)};
}

void StoreWriter::write_slice(Time now) {
  if (state_ == State::Failing) {
    slice_size_ = kSmallestSlice;
  } else if (pending_.rows() >= rows_after_slice_ + slice_size_) {
    // New changes have filled all the room that the last slice made, so the slices must grow.
    slice_size_ *= 2;
  }
  Changes slice = take_slice(pending_, slice_size_);
  rows_after_slice_ = pending_.rows();
  if (rows_after_slice_ == 0) {
    for (const auto& [id, moves] : late_moves_) slice.progress.push_back({id, moves});
  }
  if (!write(slice, now)) return put_back(pending_, std::move(slice));
  state_ = State::CatchingUp;
  if (rows_after_slice_ == 0) finish_catching_up();
}

bool StoreWriter::write(const Changes& changes, Time now) {
  try {
    store_->commit(changes);
  } catch (const StoreError& error) {
    fail(error, now);
    return false;
  }
  for (const auto& [id, row] : changes.rooms) pending_.archived.erase(id);
  if (!changes.rooms.empty()) {
    const auto newest = static_cast<MatchId>(changes.rooms.rbegin()->first);
    unwritten_from_ = std::max(unwritten_from_, RoomId{newest + 1});
  }
  return true;
}

void StoreWriter::fail(const StoreError& error, Time now) {
  // A later message that only repeats the start of the one in the log adds nothing.
  if (!fault_.starts_with(error.what())) {
    fault_ = error.what();
    spdlog::critical("NOT SAVING: {}. Play goes on, but would not outlast a restart", fault_);
  }
  state_ = State::Failing;
  retry_at_ = now + kRetryInterval;
  for (const auto [id, moves] : pending_.latest.progress) late_moves_[id] = moves;
  for (const FinishedMatch& over : pending_.latest.finished)
    late_moves_.erase(over.record.match_id);
  pending_.latest.progress.clear();
}

void StoreWriter::bound() {
  const bool had_lost = losses_.any();
  bound_backlog(pending_, unwritten_from_, losses_);
  if (!had_lost && losses_.any()) {
    spdlog::critical("too many changes wait for the store, so the oldest results are being lost");
  }
}

void StoreWriter::finish_catching_up() {
  losses_.any() ? spdlog::critical("saving again, but {}", describe(losses_))
                : spdlog::warn("saving again; the store has caught up");
  state_ = State::Saving;
  late_moves_.clear();
  fault_.clear();
  losses_ = {};
}

}  // namespace catfish::server
