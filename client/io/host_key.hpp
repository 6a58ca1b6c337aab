#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/net/address.hpp"
#include "common/os/server_folder.hpp"

/// What gives the owner of a server's data folder control of that server.
namespace catfish::client {

/// What the server that runs on `folder` listens on, if one does. It changes nothing on the disk.
/// Throws std::runtime_error if the folder can't be read.
std::optional<net::Address> bound_address(const os::ServerFolder& folder);

/// The folders in which this user's servers run unless they are told otherwise.
std::vector<std::filesystem::path> usual_server_folders();

/// The usual folder whose running server has this port, or an empty path.
std::filesystem::path own_server_folder(std::uint16_t port);

/// Throws std::runtime_error, which names the cause.
std::string read_host_key(const os::ServerFolder& folder);

struct OwnServer {
  std::string fingerprint;  ///< Of its TLS key. Both are empty if they can't be read.
  std::string host_key;
};

/// Set if what answered at `reached`, an IP address, is the server that runs on `folder`.
std::optional<OwnServer> own_server_at(const os::ServerFolder& folder, const net::Address& reached);

}  // namespace catfish::client
