#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "common/os/descriptor.hpp"

namespace catfish::os {

/// A claim on a file that ends with this object, or with its process however that dies.
class FileLock {
 public:
  enum class Kind : std::uint8_t { Exclusive, Shared };

  /// Nothing if someone else's claim is in the way. Makes the file and its folders if they are
  /// missing, and throws std::runtime_error if it can't.
  static std::optional<FileLock> try_take(const std::filesystem::path& path, Kind kind);
  /// Waits for its turn.
  static FileLock take(const std::filesystem::path& path, Kind kind);

 private:
  explicit FileLock(Descriptor file) : file_(std::move(file)) {}
  static std::optional<FileLock> lock(const std::filesystem::path& path, Kind kind, int flags);

  Descriptor file_;
};

}  // namespace catfish::os
