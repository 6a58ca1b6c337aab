#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <utility>

namespace catfish::server {

/// Enough about a file to notice that it was replaced or written to.
struct FileStamp {
  std::pair<dev_t, ino_t> identity;
  std::int64_t size = 0;
  std::pair<std::int64_t, std::int64_t> written_at;

  friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Follows links. Empty if the path leads to no file.
inline std::optional<FileStamp> stamp_of(const std::filesystem::path& file) {
  struct stat status{};
  if (::stat(file.c_str(), &status) != 0) return std::nullopt;
  return FileStamp{{status.st_dev, status.st_ino},
                   status.st_size,
                   {status.st_mtim.tv_sec, status.st_mtim.tv_nsec}};
}

inline bool is_same_file(const std::optional<FileStamp>& one,
                         const std::optional<FileStamp>& another) {
  return one && another && one->identity == another->identity;
}

/// SQLite keeps a store's write-ahead log under this name.
inline std::filesystem::path wal_of(const std::filesystem::path& store) {
  return store.string() + "-wal";
}

}  // namespace catfish::server
