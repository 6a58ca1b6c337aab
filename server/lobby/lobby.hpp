#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "common/wire/lobby_group.hpp"
#include "server/lobby/deserted_rooms.hpp"
#include "server/room/room.hpp"

namespace catfish::server {

/// Owns the rooms in memory. It passes inputs to them, and keeps its indexes in step with what they
/// report.
class Lobby {
 public:
  explicit Lobby(const Options& options);

  const RoomState& add(RoomState state);
  /// A room that reports event::Closed can still be read, until remove() is called.
  RoomEvents apply(RoomId id, const RoomInput& input, const RoomContext& context);
  void remove(RoomId id) { rooms_.erase(id); }

  const RoomState* find(RoomId id) const;
  /// Waiting and running matches only.
  const RoomState* find_listed(MatchId id) const;
  /// Also by the id of an earlier match in the room, and also a finished one that can go on.
  const RoomState* find_by_any_id(MatchId id) const;
  /// The room in which this token holds a place, or watches over a live connection.
  const RoomState* room_of(const TokenHash& token) const;
  std::vector<RoomId> all_ids() const;

  const std::map<MatchId, const RoomState*>& listed() const { return listed_; }
  const std::set<MatchId>& ids_in(LobbyGroup group) const {
    return groups_.at(static_cast<std::size_t>(group));
  }
  /// The waiting rooms in which someone who asked to play anyone is ready, and nobody queues.
  const std::set<RoomId>& with_anyone_ready() const { return with_anyone_ready_; }
  /// Paused or not.
  std::size_t running() const { return running_.size(); }
  /// Those whose opponents are connected.
  std::size_t computer_players() const { return with_computer_player_.size(); }
  /// Rises with every change to any room.
  std::uint64_t revision() const { return revision_; }

  Time deadline() const { return timers_.empty() ? kNever : timers_.begin()->first; }
  /// The rooms that are due. Each must be given an input::Tick.
  std::vector<RoomId> take_due(Time now);

  /// If nobody is left connected to the room, it counts against the limit of this address.
  void note_departure(const RoomState& room, const std::string& address);
  /// A room that must be given an input::Evict, if a limit on deserted rooms is passed.
  std::optional<RoomId> room_over_a_limit() const;

 private:
  struct Entry {
    Room room;
    MatchId listed_as = 0;
    Time deadline = kNever;
  };

  void follow(const RoomState& room, const RoomEvent& event);
  void index(Entry& entry);
  void unindex(const Entry& entry);
  void set_timer(Entry& entry, Time deadline);

  std::unordered_map<RoomId, Entry> rooms_;
  std::map<TokenHash, const RoomState*> by_token_;
  std::map<MatchId, const RoomState*> listed_;
  /// The ids of matches after the first in their room, whose id is the room's own.
  std::map<MatchId, const RoomState*> by_later_id_;
  std::array<std::set<MatchId>, 3> groups_;
  std::set<RoomId> running_;
  std::set<RoomId> with_computer_player_;
  std::set<RoomId> with_anyone_ready_;
  std::set<std::pair<Time, RoomId>> timers_;
  DesertedRooms deserted_waiting_;
  DesertedRooms deserted_paused_;
  std::uint64_t revision_ = 0;
};

}  // namespace catfish::server
