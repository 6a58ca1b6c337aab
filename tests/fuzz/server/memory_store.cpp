#include "tests/fuzz/server/memory_store.hpp"

#include <algorithm>
#include <tuple>

#include "common/fair/messages.hpp"

namespace catfish::testing {
namespace {

template <typename Map>
std::optional<typename Map::mapped_type> value_at(const Map& map,
                                                  const typename Map::key_type& key) {
  const auto found = map.find(key);
  if (found == map.end()) return std::nullopt;
  return found->second;
}

}  // namespace

server::StoredState MemoryStore::load() {
  server::StoredState state{server_id_, next_id_};
  for (const auto& [id, row] : rooms_) {
    if (row.archived_until) continue;
    server::RoomRow& loaded = state.rooms[id] = row;
    loaded.moves = value_at(progress_, row.match_id).value_or(server::Progress()).moves;
  }
  return state;
}

void MemoryStore::commit(const server::Changes& changes) {
  for (const server::Progress& progress : changes.progress) progress_[progress.match_id] = progress;
  for (const auto& [token_hash, room] : changes.members) {
    members_.erase(token_hash);
    if (room) members_[token_hash] = *room;
  }
  for (const auto& [id, row] : changes.rooms) {
    if (row) {
      rooms_[id] = *row;
    } else {
      erase_room(id);
    }
  }
  for (const auto& [id, finished] : changes.finished) add_to_history(finished);
  next_id_ = changes.next_id.value_or(next_id_);
  for (auto next = rooms_.begin(); changes.prune_at && next != rooms_.end();) {
    const auto& [id, row] = *next++;
    if (row.archived_until && row.archived_until <= changes.prune_at) erase_room(id);
  }
}

void MemoryStore::erase_room(server::RoomId room) {
  if (rooms_.erase(room) == 0) return;
  std::erase_if(members_, [&](const auto& member) { return member.second == room; });
}

void MemoryStore::add_to_history(const server::FinishedMatch& finished) {
  const fair::Record& record = finished.record;
  progress_.erase(record.match_id);
  // Through the stored form, so that a record that could not be read back throws here.
  v1::Record stored;
  fair::write(record, stored);
  history_[record.match_id] = {fair::read(stored), finished.lock};
  if (record.preset || record.outcome.reason == EndReason::CalledOff) return;
  const std::optional<Seat> winner = record.outcome.winner;
  for (const Seat seat : kSeats) {
    v1::Standing& standing = standings_[record.names[seat]];
    standing.set_name(record.names[seat]);
    if (!winner) standing.set_draws(standing.draws() + 1);
    if (winner == seat) standing.set_wins(standing.wins() + 1);
    if (winner == other(seat)) standing.set_losses(standing.losses() + 1);
  }
}

std::optional<server::RoomId> MemoryStore::room_of(const std::string& token_hash) {
  return value_at(members_, token_hash);
}

std::optional<server::RoomRow> MemoryStore::room(server::RoomId room) {
  return value_at(rooms_, room);
}

std::optional<server::FinishedMatch> MemoryStore::finished(MatchId id) {
  return value_at(history_, id);
}

server::HistoryPage MemoryStore::history(MatchId before_id, std::size_t count) {
  server::HistoryPage page;
  auto next = before_id == 0 ? history_.begin() : history_.upper_bound(before_id);
  for (; next != history_.end() && page.rows.size() < count; ++next) {
    page.rows.push_back(next->second);
    page.last_id = next->first;
  }
  page.more = next != history_.end();
  return page;
}

server::StandingsPage MemoryStore::standings(std::size_t offset, std::size_t count) {
  std::vector<v1::Standing> all;
  all.reserve(standings_.size());
  for (const auto& [name, standing] : standings_) all.push_back(standing);
  std::ranges::sort(all, [](const v1::Standing& one, const v1::Standing& another) {
    return std::tuple(another.wins(), one.losses(), one.name()) <
           std::tuple(one.wins(), another.losses(), another.name());
  });
  all.erase(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(std::min(offset, all.size())));
  const bool more = all.size() > count;
  all.resize(std::min(count, all.size()));
  return {.rows = std::move(all), .more = more};
}

}  // namespace catfish::testing
