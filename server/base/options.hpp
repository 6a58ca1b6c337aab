#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "common/fair/hash.hpp"
#include "server/base/limits.hpp"

namespace catfish::server {

struct Options {
  std::string name;
  std::string password;
  std::string host_key;  ///< With none, nobody is the host.
  Duration grace = limits::kGrace;
  std::size_t max_connections = 1000;
  /// These three count only rooms that nobody is connected to.
  std::size_t max_paused_matches = limits::kDesertedPausedRooms;
  std::size_t max_waiting_matches = limits::kDesertedWaitingRooms;
  std::size_t max_deserted_by_address = limits::kDesertedRoomsOfAnAddress;
  std::size_t max_computer_players = limits::kComputerPlayers;  ///< Whose opponents are connected.
  bool chat = true;
  bool serves_page = false;  ///< Only for Welcome to say.
};

/// Since 1970, so that it goes on while the server is down.
using WallTime = std::chrono::milliseconds;

/// What the core would otherwise ask the system for.
struct Environment {
  fair::Entropy entropy;
  std::function<std::chrono::microseconds()> since_1970;

  WallTime wall_time() const { return std::chrono::duration_cast<WallTime>(since_1970()); }
  UnixTime date() const {
    return std::chrono::duration_cast<std::chrono::seconds>(since_1970()).count();
  }
};

}  // namespace catfish::server
