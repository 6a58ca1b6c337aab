#pragma once

#include <filesystem>
#include <optional>

#include "client/core/session.hpp"
#include "client/io/saved_seats.hpp"
#include "common/os/file_lock.hpp"

namespace catfish::client {

/// One saved seat, claimed so that no other client of this user takes it.
class SeatFile {
 public:
  struct Content {
    SavedSeat seat;
    SeatCredentials credentials;
  };

  /// Nothing if a running client has it, or its folder can't be used.
  static std::optional<SeatFile> claim(const std::filesystem::path& file);
  /// A new one in `folder`. Throws std::runtime_error.
  static SeatFile make(const std::filesystem::path& folder);

  /// Nothing if the file is gone or damaged.
  std::optional<Content> read() const;
  /// Only the owner can read it. Throws std::runtime_error.
  void write(const SeatCredentials& credentials, const net::Address& address, bool hosted,
             bool put_aside) const;
  void remove() const;

 private:
  SeatFile(std::filesystem::path file, os::FileLock lock)
      : file_(std::move(file)), lock_(std::move(lock)) {}

  std::filesystem::path file_;
  os::FileLock lock_;
};

}  // namespace catfish::client
