#pragma once

#include <string>

#include "common/net/address.hpp"
#include "common/wire/limits.hpp"
#include "common/wire/time.hpp"

namespace catfish::client {

/// A seat that a client held when it was closed or killed, and can take again.
struct SavedSeat {
  std::string file;  ///< The path of the file that holds its credentials.
  net::Address address;
  std::string server_name;
  std::string name;
  std::string opponent;  ///< Empty if there was none yet.
  bool hosted = false;   ///< The server is this user's own, and may have to be started first.
  UnixTime saved_at = 0;
  bool put_aside = false;  ///< Its client was closed on purpose, not killed.
  MatchId match_id = 0;
  std::string server_id;
  bool on_private_server = false;  ///< Against the computer. Its server must be started first.
  std::string fingerprint;         ///< Of the server's key, in short. Empty if the file names none.
};

}  // namespace catfish::client
