#include "server/core/store_writer.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <unordered_map>

#include "server/core/stored_room.hpp"

namespace catfish::server {
namespace {

constexpr Duration kRetryInterval = std::chrono::seconds(1);
constexpr Duration kPruneInterval = std::chrono::minutes(1);
// While the store fails, changes wait in memory. Results and archived rooms are capped at this
// many each, since no connection limits their number.
constexpr std::size_t kLongestBacklog = 10'000;

}  // namespace

StoreWriter::StoreWriter(Store& store, const Environment& environment, MatchId stored_next_id)
    : store_(&store), environment_(&environment), unwritten_from_(RoomId{stored_next_id}) {}

void StoreWriter::note_move(const Room& room) {
  pending_.progress.push_back({room.match_id, room.match->game.moves()});
}

void StoreWriter::save(const Room& room) {
  pending_.rooms[room.id] = to_row(room);
}

void StoreWriter::archive(const Room& room, UnixTime until) {
  save(room);
  pending_.rooms[room.id]->archived_until = until;
}

void StoreWriter::remove(const Room& room) {
  if (room.id >= unwritten_from_) {
    pending_.rooms.erase(room.id);
  } else {
    pending_.rooms[room.id].reset();
  }
}

void StoreWriter::set_member(const std::string& token_hash, std::optional<RoomId> room_id) {
  pending_.members[token_hash] = room_id;
}

void StoreWriter::add_to_history(FinishedMatch finished) {
  pending_.finished.push_back(std::move(finished));
}

std::optional<RoomId> StoreWriter::room_of(const std::string& token_hash) {
  const auto found = pending_.members.find(token_hash);
  return found != pending_.members.end() ? found->second : store_->room_of(token_hash);
}

std::optional<RoomRow> StoreWriter::room(RoomId room_id) {
  const auto found = pending_.rooms.find(room_id);
  return found != pending_.rooms.end() ? found->second : store_->room(room_id);
}

std::optional<FinishedMatch> StoreWriter::finished(MatchId id) {
  for (const FinishedMatch& finished : pending_.finished) {
    if (finished.record.match_id == id) return finished;
  }
  return store_->finished(id);
}

void StoreWriter::commit(Time now) {
  if (!is_saving() && now < retry_at_) return;

  if (now >= prune_at_) {
    pending_.prune_at = environment_->date();
    prune_at_ = now + kPruneInterval;
  }
  if (!pending_.empty()) write(now);
}

void StoreWriter::commit_last() {
  write({});
}

void StoreWriter::write(Time now) {
  try {
    store_->commit(pending_);
  } catch (const StoreError& error) {
    if (is_saving()) {
      spdlog::critical("NOT SAVING: {}. Play goes on, but would not outlast a restart",
                       error.what());
    }
    retry_at_ = now + kRetryInterval;
    return bound_backlog();
  }
  if (!is_saving()) spdlog::warn("saving again; the store has caught up");
  retry_at_ = kNever;
  if (!pending_.rooms.empty()) {
    const auto newest = static_cast<MatchId>(pending_.rooms.rbegin()->first);
    unwritten_from_ = std::max(unwritten_from_, RoomId{newest + 1});
  }
  pending_.progress.clear();
  pending_ = {.progress = std::move(pending_.progress)};
}

void StoreWriter::bound_backlog() {
  std::unordered_map<MatchId, std::uint32_t> latest;
  for (const auto [id, moves] : pending_.progress) latest[id] = moves;
  for (const FinishedMatch& finished : pending_.finished) latest.erase(finished.record.match_id);
  pending_.progress.clear();
  for (const auto& [id, moves] : latest) pending_.progress.push_back({id, moves});

  if (pending_.finished.size() > kLongestBacklog) {
    pending_.finished.erase(pending_.finished.begin(), pending_.finished.end() - kLongestBacklog);
  }
  while (pending_.members.size() > 4 * kLongestBacklog) {
    pending_.members.erase(pending_.members.begin());
  }
  std::size_t archived = 0;
  std::erase_if(pending_.rooms, [&](const auto& entry) {
    const auto& [room_id, row] = entry;
    return row && row->archived_until && room_id >= unwritten_from_ && ++archived > kLongestBacklog;
  });
}

}  // namespace catfish::server
