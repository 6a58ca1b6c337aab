#pragma once

#include <map>
#include <optional>
#include <set>

#include "server/core/room.hpp"

namespace catfish::server {

/// The server's cats whose opponents are connected, and when each lays its next card.
class CatSchedule {
 public:
  /// After any change to the room other than a move.
  void update(const Room& room);
  /// After a move in a room with a cat. `taken` is how long that turn lasted.
  void note_move(const Room& room, Seat mover, Duration taken);
  void remove(RoomId room);
  std::size_t size() const { return cats_.size(); }

  /// The cat that has waited longest with only one card that it may lay, if one is due.
  std::optional<RoomId> forced_move_due(Time now) const;
  /// Likewise for a cat that must choose. There is no other until end_choosing().
  std::optional<RoomId> begin_choosing(Time now);
  void end_choosing() { is_choosing_ = false; }
  Time deadline() const;

 private:
  static constexpr Duration kLongestWait{850};
  using Queue = std::set<std::pair<Time, RoomId>>;
  struct Cat {
    Duration wait = kLongestWait;  ///< Before each move, so that a person can follow it.
    Time due_at = kNever;
  };

  static Time first_time_in(const Queue& queue);
  void unqueue(RoomId room, const Cat& cat);

  std::map<RoomId, Cat> cats_;
  /// A cat is in at most one of these, and only while it is on turn.
  Queue forced_;
  Queue with_choice_;
  bool is_choosing_ = false;
};

}  // namespace catfish::server
