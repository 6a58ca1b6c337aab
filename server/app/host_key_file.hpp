#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "common/os/file_stamp.hpp"

namespace catfish::server {

/// The host's key, and the file that only the server's owner can read it from.
class HostKeyFile {
 public:
  /// Writes nothing. A file that is damaged or open to others is logged, and its key is not used.
  explicit HostKeyFile(std::filesystem::path path);

  const std::string& key() const { return key_; }
  /// Writes the file unless it is as it should be. A failure is logged once. Call it now and then.
  void restore();

 private:
  std::filesystem::path path_;
  std::string key_;
  std::optional<os::FileStamp> stamp_;  ///< Of the file that has this key.
  bool has_warned_ = false;
};

}  // namespace catfish::server
