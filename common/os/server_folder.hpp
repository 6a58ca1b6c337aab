#pragma once

#include <filesystem>

namespace catfish::os {

/// The files of a server's data folder. The window reads them to go back to a server that it
/// started.
struct ServerFolder {
  std::filesystem::path path;

  std::filesystem::path store() const { return path / "catfish.db"; }
  /// Locked for as long as a server uses the folder.
  std::filesystem::path lock() const { return path / "server.lock"; }
  /// Holds that server's address, written once it is listening.
  std::filesystem::path address() const { return path / "server.address"; }
  /// One line of text that gives the right to control that server. Only its owner can read it.
  std::filesystem::path host_key() const { return path / "host.key"; }
  /// The key and certificate that clients know the server by. Only its owner can read it.
  std::filesystem::path tls_key() const { return path / "tls.pem"; }
};

/// SQLite keeps a store's write-ahead log under this name.
inline std::filesystem::path wal_of(std::filesystem::path store) {
  return store += "-wal";
}

}  // namespace catfish::os
