#include "client/gui/services/file_service.hpp"

#include <algorithm>
#include <latch>

#include "client/gui/services/settings_file.hpp"
#include "client/io/record_files.hpp"
#include "client/io/saved_seats.hpp"
#include "common/os/files.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

constexpr std::size_t kRecentRecords = 100;

RecordFile read_record_file(const std::filesystem::path& file) {
  const std::string name = text::printable(file.filename().string());
  try {
    return {name, client::load_record(file)};
  } catch (const fair::RecordError& error) {
    return {name, error};
  }
}

}  // namespace

std::vector<RecordFile> read_record_files(const std::filesystem::path& folder) {
  std::vector<RecordFile> records;
  std::ranges::transform(client::recent_records(folder, kRecentRecords),
                         std::back_inserter(records), read_record_file);
  return records;
}

void FileService::carry_out(const FileEffect& effect) {
  std::visit([this](const auto& kind) { apply(kind); }, effect);
}

void FileService::finish_saving() {
  const auto written = std::make_shared<std::latch>(1);
  settings_worker_.post([written] { written->count_down(); });
  written->wait();
  while (const std::optional<Event> result = results_.take()) {
    if (const auto* failed = std::get_if<event::SaveFailed>(&*result)) {
      throw std::runtime_error(failed->why);
    }
  }
}

void FileService::apply(const effect::ListSeats& /*list*/) {
  seat_worker_->post([results = results_] {
    results.put(event::SeatsListed{client::saved_seats(client::default_seats_folder())});
  });
}

void FileService::apply(const effect::ForgetSeat& forget) {
  seat_worker_->post([seat = forget.seat] { client::forget_seat(seat); });
}

void FileService::apply(const effect::LoadRecords& /*load*/) {
  record_worker_.post([results = results_] {
    results.put(event::RecordsLoaded{read_record_files(client::default_records_folder())});
  });
}

void FileService::apply(const effect::SaveSettings& save) {
  settings_worker_.post([this, settings = save.settings] {
    try {
      os::write_file_atomically(settings_file_, settings_text(settings));
    } catch (const std::runtime_error& error) {
      results_.put(event::SaveFailed{error.what()});
    }
  });
}

}  // namespace catfish::gui
