#include "server/store/store_writer.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/game/overloaded.hpp"
#include "server/store/stored_room.hpp"

namespace catfish::server {
StoreWriter::StoreWriter(Store& store, const Environment& environment, MatchId stored_next_id)
    : store_(&store),
      environment_(&environment),
      ids_(store, stored_next_id, environment),
      unwritten_from_(RoomId{stored_next_id}) {}

void StoreWriter::record(const RoomState& room, const RoomEvents& events) {
  const Overloaded save_event{
      [&](const event::CardLaid& laid) {
        pending_.progress.push_back({room.match_id, laid.move.number});
        // Choices are kept in the room's row, so a move without one writes only its number.
        if (laid.move.choice != 0) save(room);
      },
      [&](const event::Entered& entered) {
        if (!entered.is_seated) pending_.members[entered.token] = room.id;
      },
      [&](const event::Left& left) { forget_member(left.token); },
      [&](const event::LostPlace& lost) { pending_.members[lost.token] = room.id; },
      [&](event::Dealt) { sync_at_once(); },
      [&](event::SeatHandedOver) { sync_at_once(); },
      [&](event::Changed) { save(room); },
      [&](event::Closed closed) { close(room, closed.is_archived); },
      [](const auto&) {},
  };
  for (const RoomEvent& event : events) std::visit(save_event, event);
}

void StoreWriter::save_whole(const RoomState& room) {
  row_hashes_.erase(room.id);
  save(room);
  if (room.is_running()) pending_.progress.push_back({room.match_id, room.match->game.moves()});
  for (const auto& [connection, spectator] : room.spectators) {
    pending_.members[spectator.token] = room.id;
  }
}

void StoreWriter::save(const RoomState& room) {
  RoomRow row = to_row(room);
  const std::size_t hash = std::hash<std::string>()(row.state);
  if (std::exchange(row_hashes_[room.id], hash) != hash) pending_.rooms[room.id] = std::move(row);
}

void StoreWriter::close(const RoomState& room, bool is_archived) {
  row_hashes_.erase(room.id);
  std::optional<RoomRow>& row = pending_.rooms[room.id];
  if (!is_archived) {
    row.reset();
    if (room.id >= unwritten_from_) pending_.rooms.erase(room.id);
    return;
  }
  row = to_row(room);
  row->archived_until = environment_->date() + limits::kResultKeptFor / std::chrono::seconds(1);
  for (const Seat seat : kSeats) {
    if (room.players[seat]->holds_seat()) pending_.members[room.players[seat]->token] = room.id;
  }
}

std::optional<RoomId> StoreWriter::room_of(const TokenHash& token) {
  const auto found = pending_.members.find(token);
  return found != pending_.members.end() ? found->second : store_->room_of(token);
}

std::optional<RoomRow> StoreWriter::room(RoomId id) {
  const auto found = pending_.rooms.find(id);
  return found != pending_.rooms.end() ? found->second : store_->room(id);
}

std::optional<FinishedMatch> StoreWriter::finished(MatchId id) {
  for (const FinishedMatch& result : pending_.finished) {
    if (result.record.match_id == id) return result;
  }
  return store_->finished(id);
}

std::optional<v1::ArenaResults> StoreWriter::arena(std::uint32_t number) {
  const auto found = pending_.arenas.find(number);
  return found != pending_.arenas.end() ? found->second : store_->arena(number);
}

std::vector<v1::PastArena> StoreWriter::arenas(std::uint32_t last, std::size_t count) {
  std::vector<v1::PastArena> all = store_->arenas(last, count);
  std::erase_if(all,
                [&](const v1::PastArena& one) { return pending_.arenas.contains(one.number()); });
  for (const auto& [number, results] : pending_.arenas) {
    if (number <= last) all.push_back(results.arena());
  }
  std::ranges::sort(all, std::greater(), &v1::PastArena::number);
  all.resize(std::min(all.size(), count));
  return all;
}

bool StoreWriter::restore_lost_files(Time now) {
  if (now < (is_saving() ? check_at_ : retry_at_)) return false;
  check_at_ = now + limits::kStoreCheckInterval;
  try {
    // The first try comes a moment after the loss, by when a folder's removal has finished.
    if (!is_saving() && store_->recreate_if_lost()) return true;
    store_->check();
  } catch (const StoreError& error) {
    fail(error, now);
  }
  return false;
}

bool StoreWriter::restore_lost_files_now() {
  try {
    store_->check();
    return false;
  } catch (const StoreError& error) {
    fail(error, {});
  }
  retry_at_ = {};
  was_lost_at_stop_ = !restore_lost_files({});
  return true;
}

void StoreWriter::commit(Time now) {
  if (!is_saving() && now < retry_at_) return;
  const std::optional<MatchId> reservation = ids_.reservation_due();
  if (reservation) pending_.next_id = reservation;
  if (!pending_.finished.empty() || !pending_.arenas.empty() || !pending_.values.empty() ||
      pending_.next_id || !is_saving()) {
    sync_at_once();
  } else if (!pending_.empty()) {
    sync_at_ = std::min(sync_at_, now + limits::kSyncMovesAfter);
  }
  if (now >= prune_at_) {
    pending_.prune_at = environment_->date();
    prune_at_ = now + limits::kStorePruneInterval;
  }
  if (pending_.empty() && now < sync_at_) return;
  if (write(now) && reservation) ids_.note_reserved(*reservation);
}

void StoreWriter::commit_last() {
  pending_.next_id = ids_.next();
  sync_at_once();
  write({});
}

bool StoreWriter::write(Time now) {
  try {
    store_->commit(pending_);
    note_written();
    if (now >= sync_at_) {
      store_->sync();
      sync_at_ = kNever;
    }
  } catch (const StoreError& error) {
    fail(error, now);
    return false;
  }
  if (is_saving()) return true;
  losses_.any() ? spdlog::critical("saving again, but {}", describe(losses_))
                : spdlog::warn("saving again; the store has caught up");
  fault_.clear();
  losses_ = {};
  return true;
}

void StoreWriter::note_written() {
  if (!pending_.rooms.empty()) {
    const auto newest = static_cast<MatchId>(pending_.rooms.rbegin()->first);
    unwritten_from_ = std::max(unwritten_from_, RoomId{newest + 1});
  }
  if (!pending_.finished.empty() || pending_.reset_standings_after) ++results_revision_;
  pending_ = {};
}

void StoreWriter::fail(const StoreError& error, Time now) {
  // A later message that only repeats the start of the one in the log adds nothing.
  if (!fault_.starts_with(error.what())) {
    fault_ = error.what();
    spdlog::critical("NOT SAVING: {}. Play goes on, but would not outlast a restart", fault_);
  }
  retry_at_ = now + limits::kStoreRetryInterval;
  const bool had_lost = losses_.any();
  limit_backlog(pending_, unwritten_from_, losses_);
  if (!had_lost && losses_.any()) {
    spdlog::critical("too many changes wait for the store, so the oldest results are being lost");
  }
}

std::string StoreWriter::describe_unsaved() const {
  if (is_saving()) return "";
  std::string what = describe_backlog(pending_);
  if (was_lost_at_stop_) what = "the history and the standings" + (what.empty() ? "" : "; " + what);
  if (what.empty()) return "";
  return "NOT SAVED (" + fault_ + "): " + what +
         (losses_.any() ? ". Before that, " + describe(losses_) : "");
}

}  // namespace catfish::server
