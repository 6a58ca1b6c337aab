#include "server/core/room_registry.hpp"

#include <algorithm>

namespace catfish::server {
namespace {

template <typename Map>
Match* match_at(const Map& map, const typename Map::key_type& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &*found->second;
}

bool suits_anyone(const Match& match) {
  const bool attended = match.players_remaining() == 0
                            ? match.keeper && match.keeper->client != nullptr
                            : match.players_connected() == 1;
  return attended && !match.terms.preset && !match.terms.lock.is_locked();
}

}  // namespace

Match& RoomRegistry::add(std::unique_ptr<Match> match) {
  Match& added = *match;
  rooms_[added.room] = std::move(match);
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = added.players[seat];
    if (player && !player->left) add_member(player->token_hash, added);
  }
  update(added);
  return added;
}

void RoomRegistry::remove(Match& match) {
  unlist(match);
  for (const Seat seat : kSeats) {
    const std::optional<Player>& player = match.players[seat];
    if (player && !player->left) remove_member(player->token_hash);
  }
  const RoomId room = match.room;
  rooms_.erase(room);
}

void RoomRegistry::update(Match& match) {
  unlist(match);
  if (match.is_over()) return;
  listed_[match.id] = &match;
  if (match.is_running() && !match.paused_at) running_.insert(match.id);
  if (!match.free_seat()) return;
  open_.insert(match.id);
  if (suits_anyone(match)) for_anyone_.insert(match.id);
}

void RoomRegistry::unlist(const Match& match) {
  listed_.erase(match.id);
  for (std::set<MatchId>* ids : {&open_, &for_anyone_, &running_}) ids->erase(match.id);
}

Match* RoomRegistry::find(RoomId room) const {
  return match_at(rooms_, room);
}

Match* RoomRegistry::find_listed(MatchId id) const {
  return match_at(listed_, id);
}

Match* RoomRegistry::oldest_for_anyone() const {
  return for_anyone_.empty() ? nullptr : find_listed(*for_anyone_.begin());
}

Match* RoomRegistry::newest_to_watch() const {
  const auto unlocked = std::ranges::find_if(running_.rbegin(), running_.rend(), [&](MatchId id) {
    return !find_listed(id)->terms.lock.is_locked();
  });
  return unlocked == running_.rend() ? nullptr : find_listed(*unlocked);
}

Match* RoomRegistry::find_member(const std::string& token_hash) const {
  return match_at(members_, token_hash);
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
