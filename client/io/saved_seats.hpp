#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/net/address.hpp"

namespace catfish::client {

/// A seat that a client held when it was closed or killed. LinkOptions::resume takes it again.
struct SavedSeat {
  std::filesystem::path file;
  net::Address address;
  std::string server_name;
  std::string name;
  std::string opponent;  ///< Empty if there was none yet.
  bool hosted = false;   ///< The server is this user's own: start it with LocalServer::host().
  UnixTime saved_at = 0;
  bool put_aside = false;  ///< Its client was closed on purpose, not killed.
  MatchId match_id = 0;
};

std::filesystem::path default_seats_folder();

/// The seats in `folder` that no running client holds, newest first.
std::vector<SavedSeat> saved_seats(const std::filesystem::path& folder);

/// The newest of them that this name held on this server.
std::optional<SavedSeat> find_saved_seat(const std::filesystem::path& folder,
                                         const net::Address& address, const std::string& name);

/// Does nothing if a running client holds it.
void forget_seat(const SavedSeat& seat);

}  // namespace catfish::client
