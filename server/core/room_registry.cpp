#include "server/core/room_registry.hpp"

#include <algorithm>

namespace catfish::server {
namespace {

template <typename Map>
Room* room_at(const Map& map, const typename Map::key_type& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &*found->second;
}

}  // namespace

Room& RoomRegistry::add(std::unique_ptr<Room> room) {
  Room& added = *room;
  rooms_[added.id] = std::move(room);
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = added.players[seat];
    if (player && player->holds_seat()) add_member(player->token_hash, added);
  }
  update(added);
  return added;
}

void RoomRegistry::remove(Room& room) {
  unlist(room);
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = room.players[seat];
    if (player && player->holds_seat()) remove_member(player->token_hash);
  }
  const RoomId room_id = room.id;
  rooms_.erase(room_id);
}

void RoomRegistry::update(Room& room) {
  unlist(room);
  if (room.is_over()) return;
  listed_[room.match_id] = &room;
  room.is_counted_as_running = room.is_running();
  if (room.is_running()) ++running_;
  const LobbyGroup group = room.lobby_group();
  groups_.at(static_cast<std::size_t>(group)).insert(room.match_id);
  if (room.terms.lock.is_locked()) return;
  const Features needed = Features::needed_by(room.terms.rules);
  if (group == LobbyGroup::Running) to_watch_[needed].insert(room.match_id);
  if (group == LobbyGroup::Open && room.is_attended() && !room.terms.preset)
    for_anyone_[needed].insert(room.match_id);
}

void RoomRegistry::unlist(Room& room) {
  if (std::exchange(room.is_counted_as_running, false)) --running_;
  listed_.erase(room.match_id);
  for (std::set<MatchId>& ids : groups_) ids.erase(room.match_id);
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

Room* RoomRegistry::oldest_for_anyone(Features features, const std::set<MatchId>& pass_over) const {
  MatchId oldest = UINT64_MAX;
  for (const auto& [needed, ids] : for_anyone_) {
    const auto first =
        std::ranges::find_if(ids, [&](MatchId id) { return !pass_over.contains(id); });
    if (features.include(needed) && first != ids.end()) oldest = std::min(oldest, *first);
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
  return room_at(members_, key_of(token_hash));
}

RoomRegistry::TokenKey RoomRegistry::key_of(const std::string& token_hash) {
  TokenKey key{};
  token_hash.copy(key.data(), key.size());
  return key;
}

void RoomRegistry::write_page(MatchId after_id, int count, Clocks clocks,
                              v1::MatchList& out) const {
  auto next = listed_.upper_bound(after_id);
  for (; next != listed_.end() && out.matches_size() < count; ++next) {
    write_summary(*next->second, clocks, *out.add_matches());
  }
  out.set_more(next != listed_.end());
}

void RoomRegistry::write_page_by_group(LobbyPosition after, int count, Clocks clocks,
                                       v1::MatchList& out) const {
  for (const LobbyGroup group : {LobbyGroup::Open, LobbyGroup::Running, LobbyGroup::Other}) {
    if (group < after.group) continue;
    const std::set<MatchId>& ids = ids_in(group);
    for (auto next = ids.upper_bound(group == after.group ? after.id : 0); next != ids.end();
         ++next) {
      if (out.matches_size() == count) return out.set_more(true);
      write_summary(*find_listed(*next), clocks, *out.add_matches());
    }
  }
}

}  // namespace catfish::server
