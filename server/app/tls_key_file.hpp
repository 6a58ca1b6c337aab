#pragma once

#include <filesystem>

#include "common/net/tls_key.hpp"
#include "common/os/server_folder.hpp"

namespace catfish::server {

/// The key that clients know this server by, and its file. A file that is there is never replaced.
class TlsKeyFile {
 public:
  /// Reads the key, or makes and saves one. Throws StartFailure if the file is damaged or can't be
  /// written, since clients must not learn a key that the next start would not have.
  explicit TlsKeyFile(const os::ServerFolder& folder);

  const net::TlsKey& key() const { return key_; }
  /// Writes the file again if it is gone. A failure is logged once. Call it now and then.
  void restore();

 private:
  std::filesystem::path path_;
  net::TlsKey key_;
  bool has_warned_ = false;
};

}  // namespace catfish::server
