#include "client/io/computer_games.hpp"

#include "client/io/saved_seats.hpp"
#include "common/fair/hash.hpp"
#include "common/os/entropy.hpp"
#include "common/os/files.hpp"
#include "common/os/paths.hpp"
#include "common/os/server_folder.hpp"

namespace catfish::client {
namespace {

constexpr const char* kPlayersSeats = "seats";
constexpr const char* kWindowLock = "window.lock";

std::filesystem::path computer_games_folder() {
  return os::state_folder() / "cat-games";
}

std::vector<std::filesystem::path> computer_game_folders() {
  std::vector<std::filesystem::path> folders;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(computer_games_folder(), error), end;
       !error && entry != end; entry.increment(error)) {
    std::error_code ignored;
    if (entry->is_directory(ignored)) folders.push_back(entry->path());
  }
  return folders;
}

std::optional<os::FileLock> lock_if_free(const std::filesystem::path& file) {
  return os::FileLock::try_take(file, os::FileLock::Kind::Exclusive);
}

/// Held while a folder is made, claimed or deleted.
os::FileLock lock_computer_games() {
  os::make_private_folder(computer_games_folder());
  return os::FileLock::take(computer_games_folder() / "lock", os::FileLock::Kind::Exclusive);
}

/// A folder that can't be listed may still hold a seat.
bool may_hold_a_seat(const std::filesystem::path& seats) {
  std::error_code error;
  const std::filesystem::directory_iterator listing(seats, error);
  if (error) return error != std::errc::no_such_file_or_directory;
  return !os::newest_files(seats, ".seat").empty();
}

void delete_if_unused(const std::filesystem::path& folder) {
  // No lock is kept, since Windows may not delete a folder with an open file in it.
  if (!lock_if_free(folder / kWindowLock) || may_hold_a_seat(folder / kPlayersSeats)) return;
  // The server of a window that was killed runs on for a few seconds.
  if (!lock_if_free(os::ServerFolder{folder}.lock())) return;
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
}

}  // namespace

ComputerGameFolder ComputerGameFolder::make() {
  const os::FileLock one_at_a_time = lock_computer_games();
  for (const std::filesystem::path& folder : computer_game_folders()) delete_if_unused(folder);
  const std::filesystem::path folder = computer_games_folder() / fair::to_hex(os::random_bytes(8));
  os::make_private_folder(folder);
  return {folder, os::FileLock::take(folder / kWindowLock, os::FileLock::Kind::Exclusive)};
}

std::optional<ComputerGameFolder> ComputerGameFolder::claim(const SavedSeat& seat) {
  const os::FileLock one_at_a_time = lock_computer_games();
  const std::filesystem::path folder = std::filesystem::path(seat.file).parent_path().parent_path();
  std::optional<os::FileLock> lock = lock_if_free(folder / kWindowLock);
  if (!lock) return std::nullopt;
  return ComputerGameFolder(folder, std::move(*lock));
}

std::filesystem::path ComputerGameFolder::seats() const {
  return path_ / kPlayersSeats;
}

std::vector<SavedSeat> saved_computer_games() {
  std::vector<SavedSeat> games;
  for (const std::filesystem::path& folder : computer_game_folders()) {
    for (SavedSeat& seat : saved_seats(folder / kPlayersSeats)) {
      seat.on_private_server = true;
      games.push_back(std::move(seat));
    }
  }
  return games;
}

}  // namespace catfish::client
