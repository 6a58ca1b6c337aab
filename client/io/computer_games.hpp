#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "client/core/connect/saved_seat.hpp"
#include "common/os/file_lock.hpp"

namespace catfish::client {

/// The folder of one game against the computer. It has the private server's store and the player's
/// seat. Only one window uses it at a time.
class ComputerGameFolder {
 public:
  /// Makes a new folder, and deletes those that no longer hold a game. Throws std::runtime_error.
  static ComputerGameFolder make();
  /// The one that holds this seat. Nothing if another window has it. Throws std::runtime_error.
  static std::optional<ComputerGameFolder> claim(const SavedSeat& seat);

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path seats() const;

 private:
  ComputerGameFolder(std::filesystem::path path, os::FileLock lock)
      : path_(std::move(path)), lock_(std::move(lock)) {}

  std::filesystem::path path_;
  os::FileLock lock_;
};

/// The player's seats in the games against the computer that no window has open.
std::vector<SavedSeat> saved_computer_games();

}  // namespace catfish::client
