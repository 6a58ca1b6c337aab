#include "common/os/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <system_error>

#include "common/text/utf8.hpp"

namespace catfish::os {

std::optional<FileLock> FileLock::try_take(const std::filesystem::path& path, Kind kind) {
  return lock(path, kind, LOCK_NB);
}

FileLock FileLock::take(const std::filesystem::path& path, Kind kind) {
  return std::move(*lock(path, kind, 0));
}

std::optional<FileLock> FileLock::lock(const std::filesystem::path& path, Kind kind, int flags) {
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);
  Descriptor file(::open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0600));
  while (file.is_open()) {
    const int operation = (kind == Kind::Shared ? LOCK_SH : LOCK_EX) | flags;
    if (::flock(file.number(), operation) == 0) return FileLock(std::move(file));
    if (errno == EWOULDBLOCK) return std::nullopt;
    if (errno != EINTR) break;
  }
  if (!error) error.assign(errno, std::generic_category());
  throw std::system_error(error, "cannot use " + text::printable(path.parent_path().string()));
}

}  // namespace catfish::os
