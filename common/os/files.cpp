#include "common/os/files.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <stdexcept>
#include <system_error>

#include "common/os/descriptor.hpp"
#include "common/text/utf8.hpp"

namespace catfish::os {
namespace {

[[noreturn]] void fail_on(const char* verb, const std::filesystem::path& path, int error) {
  throw std::system_error(error, std::generic_category(),
                          std::string("cannot ") + verb + " " + text::printable(path.string()));
}

bool write_whole(const Descriptor& file, std::string_view content) {
  while (!content.empty()) {
    const ssize_t written = ::write(file.number(), content.data(), content.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) content.remove_prefix(static_cast<std::size_t>(written));
  }
  return ::fsync(file.number()) == 0;
}

std::string read_whole(const Descriptor& file, const std::filesystem::path& path,
                       std::size_t max_bytes) {
  if (!file.is_open()) fail_on("read", path, errno);
  std::string content;
  std::array<char, 16384> block{};
  while (const ssize_t size = ::read(file.number(), block.data(), block.size())) {
    if (size < 0 && errno != EINTR) fail_on("read", path, errno);
    if (size > 0) content.append(block.data(), static_cast<std::size_t>(size));
    if (content.size() > max_bytes) {
      throw std::runtime_error(text::printable(path.string()) + " is larger than the limit of " +
                               std::to_string(max_bytes / 1024) + " KiB");
    }
  }
  return content;
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  return read_whole(Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC)), path, max_bytes);
}

std::string read_standard_input(std::size_t max_bytes) {
  return read_whole(Descriptor(::dup(STDIN_FILENO)), "standard input", max_bytes);
}

void write_file_atomically(const std::filesystem::path& path, std::string_view content,
                           Readers readers) {
  static std::atomic<unsigned> temporary_files;
  std::error_code error;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
  if (error) fail_on("write", path, error.value());

  const std::string temporary = path.string() + "." + std::to_string(::getpid()) + "-" +
                                std::to_string(++temporary_files) + ".part";
  const Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC,
                               readers == Readers::OwnerOnly ? 0600 : 0666));
  if (!file.is_open() || !write_whole(file, content) ||
      ::rename(temporary.c_str(), path.c_str()) != 0) {
    const int cause = errno;
    ::unlink(temporary.c_str());
    fail_on("write", path, cause);
  }
}

std::vector<std::filesystem::path> newest_files(const std::filesystem::path& folder,
                                                std::string_view extension) {
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> dated;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code ignored;
    if (entry->path().extension() == extension && entry->is_regular_file(ignored)) {
      dated.emplace_back(entry->last_write_time(ignored), entry->path());
    }
  }
  std::ranges::sort(dated, std::greater());
  std::vector<std::filesystem::path> files;
  files.reserve(dated.size());
  for (auto& [time, file] : dated) files.push_back(std::move(file));
  return files;
}

void make_private_folder(const std::filesystem::path& folder) {
  std::error_code ignored;
  if (std::filesystem::create_directories(folder, ignored)) {
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, ignored);
  }
}

}  // namespace catfish::os
