#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "common/fair/hash.hpp"
#include "common/wire/time.hpp"

namespace catfish::server {

struct Options {
  std::string name;
  std::string password;
  std::string host_key;  ///< With none, nobody is the host.
  Duration grace = std::chrono::seconds(120);
  std::size_t max_connections = 1000;
  /// These three count only rooms that nobody is connected to.
  std::size_t max_paused_matches = 10'000;
  std::size_t max_waiting_matches = 1000;
  std::size_t max_deserted_by_address = 64;  ///< Of each kind.
  std::size_t max_cats = 32;                 ///< Computer players whose opponent is connected.
  bool chat = true;
  bool serves_page = false;  ///< Only for Welcome to say.
};

/// What the core would otherwise ask the system for.
struct Environment {
  fair::Entropy entropy;
  std::function<std::chrono::microseconds()> since_1970;

  UnixTime date() const {
    return std::chrono::duration_cast<std::chrono::seconds>(since_1970()).count();
  }
};

}  // namespace catfish::server
