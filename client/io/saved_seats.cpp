#include "client/io/saved_seats.hpp"

#include "client/io/seat_file.hpp"
#include "common/os/clock.hpp"
#include "common/os/files.hpp"
#include "common/os/paths.hpp"

namespace catfish::client {
namespace {

// A server keeps a paused match for a week, and its result for a day more.
constexpr std::chrono::days kSeatKeptFor{9};

}  // namespace

std::filesystem::path default_seats_folder() {
  return os::state_folder() / "seats";
}

std::vector<SavedSeat> saved_seats(const std::filesystem::path& folder) {
  std::vector<SavedSeat> seats;
  for (const std::filesystem::path& path : os::newest_files(folder, ".seat")) {
    const std::optional<SeatFile> file = SeatFile::claim(path);
    if (!file) continue;
    const std::optional<SeatFile::Content> content = file->read();
    if (!content) continue;
    if (os::since_1970() - std::chrono::seconds(content->seat.saved_at) > kSeatKeptFor) {
      file->remove();
    } else {
      seats.push_back(content->seat);
    }
  }
  return seats;
}

void forget_seat(const SavedSeat& seat) {
  if (const std::optional<SeatFile> file = SeatFile::claim(seat.file)) file->remove();
}

}  // namespace catfish::client
