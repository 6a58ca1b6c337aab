#include "server/core/room_registry.hpp"

#include <algorithm>

namespace catfish::server {
namespace {

template <typename Map>
Room* room_at(const Map& map, const typename Map::key_type& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &*found->second;
}

bool suits_anyone(const Room& room) {
  const bool attended = room.players_remaining() == 0
                            ? room.keeper && room.keeper->client != nullptr
                            : room.players_connected() == 1;
  return attended && !room.terms.preset && !room.terms.lock.is_locked();
}

}  // namespace

Room& RoomRegistry::add(std::unique_ptr<Room> room) {
  Room& added = *room;
  rooms_[added.id] = std::move(room);
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = added.players[seat];
    if (player && !player->left) add_member(player->token_hash, added);
  }
  update(added);
  return added;
}

void RoomRegistry::remove(Room& room) {
  unlist(room);
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = room.players[seat];
    if (player && !player->left) remove_member(player->token_hash);
  }
  const RoomId room_id = room.id;
  rooms_.erase(room_id);
}

void RoomRegistry::update(Room& room) {
  unlist(room);
  if (room.is_over()) return;
  listed_[room.match_id] = &room;
  const Features needed = Features::needed_by(room.terms.rules);
  if (room.is_running() && !room.is_paused()) {
    running_.insert(room.match_id);
    if (!room.terms.lock.is_locked()) to_watch_[needed].insert(room.match_id);
  }
  if (!room.free_seat()) return;
  open_.insert(room.match_id);
  if (suits_anyone(room)) for_anyone_[needed].insert(room.match_id);
}

void RoomRegistry::unlist(const Room& room) {
  listed_.erase(room.match_id);
  open_.erase(room.match_id);
  running_.erase(room.match_id);
  for (IdsByFeatures* index : {&for_anyone_, &to_watch_}) {
    for (auto& [needed, ids] : *index) ids.erase(room.match_id);
  }
}

Room* RoomRegistry::find(RoomId room_id) const {
  return room_at(rooms_, room_id);
}

Room* RoomRegistry::find_listed(MatchId id) const {
  return room_at(listed_, id);
}

Room* RoomRegistry::oldest_for_anyone(Features features) const {
  MatchId oldest = UINT64_MAX;
  for (const auto& [needed, ids] : for_anyone_) {
    if (features.include(needed) && !ids.empty()) oldest = std::min(oldest, *ids.begin());
  }
  return find_listed(oldest);
}

Room* RoomRegistry::newest_to_watch(Features features) const {
  MatchId newest = 0;
  for (const auto& [needed, ids] : to_watch_) {
    if (features.include(needed) && !ids.empty()) newest = std::max(newest, *ids.rbegin());
  }
  return find_listed(newest);
}

Room* RoomRegistry::find_member(const std::string& token_hash) const {
  return room_at(members_, token_hash);
}

void RoomRegistry::write_page(MatchId after_id, int count, Clocks clocks,
                              v1::MatchList& out) const {
  auto next = listed_.upper_bound(after_id);
  for (; next != listed_.end() && out.matches_size() < count; ++next) {
    write_summary(*next->second, clocks, *out.add_matches());
  }
  out.set_more(next != listed_.end());
}

}  // namespace catfish::server
