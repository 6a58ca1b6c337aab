#pragma once

#include <array>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "server/core/views.hpp"

namespace catfish::server {

/// Owns the rooms in memory, and finds them by id, by token and by what a newcomer wants.
class RoomRegistry {
 public:
  Room& add(std::unique_ptr<Room> room);
  void remove(Room& room);
  /// After any change to the room other than a move.
  void update(Room& room);
  /// Before the room gets another match id.
  void unlist(Room& room);

  Room* find(RoomId room_id) const;
  /// Waiting and running matches only.
  Room* find_listed(MatchId id) const;
  /// These pass over the matches that need a feature which the client lacks.
  Room* oldest_for_anyone(Features features, const std::set<MatchId>& pass_over) const;
  Room* newest_to_watch(Features features) const;

  /// The room in which this token has a seat, or watches over a live connection.
  Room* find_member(const std::string& token_hash) const;
  void add_member(const std::string& token_hash, Room& room) {
    members_[key_of(token_hash)] = &room;
  }
  void remove_member(const std::string& token_hash) { members_.erase(key_of(token_hash)); }

  void write_page(MatchId after_id, int count, Clocks clocks, v1::MatchList& out) const;
  void write_page_by_group(LobbyPosition after, int count, Clocks clocks, v1::MatchList& out) const;
  std::size_t listed() const { return listed_.size(); }
  /// Paused or not.
  std::size_t running() const { return running_; }
  const std::set<MatchId>& ids_in(LobbyGroup group) const {
    return groups_.at(static_cast<std::size_t>(group));
  }

  /// `visit` may remove the room that it is given.
  template <typename Visit>
  void for_each(Visit&& visit) {
    for (auto next = rooms_.begin(); next != rooms_.end();) visit(*(next++)->second);
  }
  /// Likewise from `first` on, while `goes_on()`. Returns the room at which it stopped, if any.
  template <typename Visit, typename Condition>
  std::optional<RoomId> for_each_from(RoomId first, Condition&& goes_on, Visit&& visit) {
    for (auto next = rooms_.lower_bound(first); next != rooms_.end();) {
      if (!goes_on()) return next->first;
      visit(*(next++)->second);
    }
    return std::nullopt;
  }

 private:
  using IdsByFeatures = std::map<Features, std::set<MatchId>>;
  /// A token's hash. As a string it would take an allocation of its own for every seat.
  using TokenKey = std::array<char, 32>;

  static TokenKey key_of(const std::string& token_hash);

  std::map<RoomId, std::unique_ptr<Room>> rooms_;
  std::map<MatchId, Room*> listed_;
  std::array<std::set<MatchId>, 3> groups_;  ///< By LobbyGroup.
  IdsByFeatures for_anyone_;
  IdsByFeatures to_watch_;  ///< Running and unlocked.
  std::size_t running_ = 0;

  std::map<TokenKey, Room*> members_;  ///< A hash table would hold the loop as it grows.
};

}  // namespace catfish::server
