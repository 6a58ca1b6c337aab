#pragma once

#include <optional>
#include <string>

#include "common/os/file_lock.hpp"
#include "common/os/file_stamp.hpp"
#include "common/os/server_folder.hpp"
#include "server/app/host_key_file.hpp"
#include "server/app/tls_key_file.hpp"

namespace catfish::server {

/// This server's hold on its data folder: the folder itself, its lock, its address file and
/// its two keys.
class DataFolder {
 public:
  /// Throws std::runtime_error.
  explicit DataFolder(os::ServerFolder folder);

  /// Makes the folder and takes its lock again if either is gone. Throws std::runtime_error, also
  /// if another server has taken the folder meanwhile.
  void claim();
  const std::string& host_key() const { return host_key_->key(); }
  /// Call it before publish(). Throws std::runtime_error.
  const net::TlsKey& load_tls_key() { return tls_key_.emplace(folder_).key(); }
  /// Writes the host's key and then the address.
  void publish(std::string address);
  /// Puts back whatever is gone, if it can. Call it now and then.
  void restore();

 private:
  os::ServerFolder folder_;
  std::optional<os::FileLock> lock_;
  std::optional<os::FileStamp> lock_stamp_;
  std::optional<HostKeyFile> host_key_;  ///< Read once the folder is ours.
  std::optional<TlsKeyFile> tls_key_;
  std::string address_;
  std::optional<os::FileStamp> address_stamp_;
  bool has_warned_ = false;
};

}  // namespace catfish::server
