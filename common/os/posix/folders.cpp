#include "common/os/folders.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "common/os/descriptor.hpp"
#include "common/os/paths.hpp"

namespace catfish::os {
namespace {

constexpr mode_t kPrivateFolder = 0700;

bool is_in_our_folders(const std::filesystem::path& folder) {
  return std::ranges::any_of(std::array{config_folder(), data_folder(), state_folder()},
                             [&](const std::filesystem::path& ours) {
                               return std::ranges::mismatch(ours, folder).in1 == ours.end();
                             });
}

void make_each_folder(const std::filesystem::path& folder, mode_t mode) {
  std::filesystem::path made;
  for (const std::filesystem::path& step : folder) {
    made /= step;
    if (::access(made.c_str(), F_OK) == 0) continue;
    if (::mkdir(made.c_str(), mode) != 0 && errno != EEXIST) throw FileError("make", made, errno);
    sync_folder(made.parent_path());
  }
}

}  // namespace

void make_folders(const std::filesystem::path& folder) {
  make_each_folder(folder, is_in_our_folders(folder) ? kPrivateFolder : 0777);
}

void make_private_folder(const std::filesystem::path& folder) {
  try {
    make_folders((folder / "").parent_path().parent_path());  // "a/b/" has the parent "a" too.
    make_each_folder(folder, kPrivateFolder);
  } catch (const FileError&) {
    return;
  }
}

void sync_folder(const std::filesystem::path& folder) {
  const Descriptor opened(::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (opened.is_open()) ::fsync(opened.number());
}

void keep_new_files_private() {
  ::umask(077);
}

std::optional<FileError> why_read_only(const std::filesystem::path& folder) {
  for (std::filesystem::path nearest = folder; ::access(nearest.c_str(), W_OK) != 0;
       nearest = nearest.parent_path()) {
    if (errno == EROFS || errno == EACCES || errno == EPERM) {
      return FileError("write in", folder, errno);
    }
    if (errno != ENOENT || !nearest.has_relative_path()) break;
  }
  return std::nullopt;
}

std::filesystem::path make_runtime_folder() {
  std::filesystem::path folder = runtime_folder();
  make_each_folder(folder, kPrivateFolder);
  // Under /tmp, another user may have taken the name first.
  struct stat found{};
  if (::lstat(folder.c_str(), &found) != 0 || !S_ISDIR(found.st_mode) ||
      found.st_uid != ::geteuid() || (found.st_mode & 077) != 0) {
    throw FileError("use", folder, EACCES);
  }
  return folder;
}

}  // namespace catfish::os
