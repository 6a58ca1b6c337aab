#include "client/gui/services/file_service.hpp"

#include <algorithm>
#include <future>
#include <iostream>

#include "client/gui/services/results_file.hpp"
#include "client/gui/services/settings_file.hpp"
#include "client/io/arena_csv.hpp"
#include "client/io/computer_games.hpp"
#include "client/io/record_files.hpp"
#include "client/io/saved_seats.hpp"
#include "common/os/desktop.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

constexpr std::size_t kRecentRecords = 100;
constexpr Duration kSaveSettingsAgainAfter = std::chrono::seconds(2);

RecordFile read_record_file(const std::filesystem::path& file) {
  const std::string name = text::printable(file.filename().string());
  try {
    return {name, client::load_record(file)};
  } catch (const fair::RecordError& error) {
    return {name, error};
  }
}

event::SeatsListed list_seats() {
  std::vector<client::SavedSeat> seats = client::saved_seats(client::default_seats_folder());
  std::ranges::move(client::saved_computer_games(), std::back_inserter(seats));
  std::ranges::sort(seats, std::greater(), &client::SavedSeat::saved_at);
  return {std::move(seats)};
}

Event write_results(const effect::SaveResults& save) {
  std::filesystem::path folder;
  try {
    folder = os::documents_folder();
    const std::filesystem::path file =
        save_results_file(folder, save.stem, client::arena_csv(save.rows));
    return event::ResultsSaved{save.arena, {folder.string(), file.filename().string()}};
  } catch (const std::system_error& error) {
    return event::ResultsNotSaved{error.code(), folder.string()};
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

std::optional<Event> FileService::poll(Time now) {
  if (now >= retry_at_ && is_failing_.exchange(false)) {
    retry_at_ = now + kSaveSettingsAgainAfter;
    settings_worker_.post([this] { write_settings(); });
  }
  return results_.take();
}

void FileService::finish_saving() {
  // Not a std::latch, which in g++ 12's library can miss its wake-up on Windows.
  const auto written = std::make_shared<std::promise<void>>();
  const std::future<void> done = written->get_future();
  settings_worker_.post([this, written] {
    write_settings();
    written->set_value();
  });
  done.wait();
  if (!failure_) return;
  if (failure_->is_fatal) throw std::runtime_error(failure_->message);
  std::cerr << "catfish: " << failure_->message << '\n';
}

void FileService::apply(const effect::ListSeats& /*list*/) {
  seat_worker_->post([results = results_] { results.put(list_seats()); });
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
  settings_worker_.post([this, save] {
    unsaved_ = effect::SaveSettings{unsaved_ ? unsaved_->before : save.before, save.after};
    write_settings();
  });
}

void FileService::apply(const effect::SaveResults& save) {
  results_worker_.post([results = results_, save] { results.put(write_results(save)); });
}

void FileService::apply(const effect::OpenFolder& open) {
  results_worker_.post([results = results_, open] {
    try {
      os::open_folder(open.folder);
    } catch (const std::system_error&) {
      results.put(event::FolderNotOpened{});
    }
  });
}

void FileService::write_settings() {
  if (!unsaved_) return;
  try {
    save_settings(settings_file_, unsaved_->before, unsaved_->after);
    unsaved_.reset();
    failure_.reset();
  } catch (const std::system_error& error) {
    fail({error.code()}, {error.what(), !client::is_read_only(error.code())});
  } catch (const UnreadableSettings& error) {
    fail({.settings_fault = error.fault()}, {error.what()});
  }
}

void FileService::fail(event::SaveFailed report, Failure failure) {
  if (!failure_) results_.put(std::move(report));
  failure_ = std::move(failure);
  is_failing_ = true;
}

}  // namespace catfish::gui
