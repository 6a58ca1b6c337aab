#include "server/core/store_writer.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <unordered_map>

#include "server/core/stored_match.hpp"

namespace catfish::server {
namespace {

constexpr MatchId kIdsReserved = 1000;
constexpr Duration kRetryInterval = std::chrono::seconds(1);
constexpr Duration kPruneInterval = std::chrono::minutes(1);
// While the store fails, what nobody connected still needs is kept only up to this many of a kind.
constexpr std::size_t kLongestBacklog = 10'000;

}  // namespace

StoreWriter::StoreWriter(Store& store, const Environment& environment, MatchId next_id)
    : store_(&store),
      environment_(&environment),
      next_id_(next_id),
      reserved_until_(next_id),
      saved_before_(next_id) {}

MatchId StoreWriter::new_id() {
  // Past the reserved ids a restart could count the same ones again. It can't repeat the clock.
  if (next_id_ >= reserved_until_) {
    next_id_ = std::max(next_id_, static_cast<MatchId>(environment_->since_1970().count()));
  }
  return next_id_++;
}

void StoreWriter::note_move(const Match& match) {
  pending_.progress.push_back({match.id, match.game->moves()});
}

void StoreWriter::save(const Match& match) {
  pending_.rooms[match.room] = to_row(match);
}

void StoreWriter::archive(const Match& match, UnixTime until) {
  save(match);
  pending_.rooms[match.room]->archived_until = until;
}

void StoreWriter::remove(const Match& match) {
  if (static_cast<MatchId>(match.room) >= saved_before_) {
    pending_.rooms.erase(match.room);
  } else {
    pending_.rooms[match.room].reset();
  }
}

void StoreWriter::set_member(const std::string& token_hash, std::optional<RoomId> room) {
  pending_.members[token_hash] = room;
}

void StoreWriter::add_to_history(FinishedMatch finished) {
  pending_.finished.push_back(std::move(finished));
}

std::optional<RoomId> StoreWriter::room_of(const std::string& token_hash) {
  const auto found = pending_.members.find(token_hash);
  return found != pending_.members.end() ? found->second : store_->room_of(token_hash);
}

std::optional<RoomRow> StoreWriter::room(RoomId room) {
  const auto found = pending_.rooms.find(room);
  return found != pending_.rooms.end() ? found->second : store_->room(room);
}

std::optional<FinishedMatch> StoreWriter::finished(MatchId id) {
  for (const FinishedMatch& finished : pending_.finished) {
    if (finished.record.match_id == id) return finished;
  }
  return store_->finished(id);
}

void StoreWriter::commit(Time now) {
  if (!is_saving() && now < retry_at_) return;
  if (next_id_ + kIdsReserved / 2 > reserved_until_) pending_.next_id = next_id_ + kIdsReserved;
  if (now >= prune_at_) {
    pending_.prune_at = environment_->date();
    prune_at_ = now + kPruneInterval;
  }
  if (!pending_.empty()) write(now);
}

void StoreWriter::close() {
  pending_.next_id = next_id_;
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
  reserved_until_ = pending_.next_id.value_or(reserved_until_);
  saved_before_ = next_id_;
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
    const auto& [room, row] = entry;
    return row && row->archived_until && static_cast<MatchId>(room) >= saved_before_ &&
           ++archived > kLongestBacklog;
  });
}

}  // namespace catfish::server
