#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "server/base/ids.hpp"

namespace catfish::server {

/// Rooms that nobody is connected to, by the address of whoever went last. They cost their makers
/// no connection, so they need limits of their own.
class DesertedRooms {
 public:
  struct Limits {
    std::size_t in_all = 0;
    std::size_t by_address = 0;
  };

  explicit DesertedRooms(Limits limits) : limits_(limits) {}

  /// A room with no address counts only towards the limit for all.
  void add(RoomId room, const std::string& address);
  void remove(RoomId room);

  /// The room that must go next, if a limit is passed. An address loses its own oldest room.
  std::optional<RoomId> oldest_over_a_limit() const;

 private:
  using Order = std::set<std::pair<std::uint64_t, RoomId>>;
  struct Entry {
    std::uint64_t arrival = 0;
    std::string address;
  };

  Limits limits_;
  std::uint64_t arrivals_ = 0;
  std::map<RoomId, Entry> entries_;
  Order all_;
  std::map<std::string, Order> by_address_;
  std::set<std::string> addresses_over_limit_;
};

}  // namespace catfish::server
