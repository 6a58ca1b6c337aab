#include "client/io/session_files.hpp"

#include "client/io/record_files.hpp"

namespace catfish::client {

SessionFiles::SessionFiles(const ConnectOptions& options)
    : seats_folder_(options.seats_folder),
      records_folder_(options.records_folder),
      hosted_(options.hosted),
      file_(options.resume ? SeatFile::claim(options.resume->file) : std::nullopt) {
  if (const auto content = file_ ? file_->read() : std::nullopt)
    credentials_ = content->credentials;
}

void SessionFiles::save(const Session& session, const net::Address& address,
                        std::vector<Event>& events) {
  std::vector<Event> errors;
  const auto attempt = [&](const auto& write) {
    try {
      write();
    } catch (const std::runtime_error& error) {
      errors.emplace_back(event::ErrorReported{{ErrorCode::CouldNotSave, error.what()}});
    }
  };
  for (const Event& event : events) {
    const auto* ended = std::get_if<event::Ended>(&event);
    if (ended == nullptr || records_folder_.empty()) continue;
    attempt([&] { save_record(records_folder_, session.state().server.id, ended->ending.record); });
  }
  if (session.state().status == Status::Online && !seats_folder_.empty()) {
    attempt([&] { save_seat(session.credentials(), address); });
  }
  events.insert(events.end(), errors.begin(), errors.end());
}

void SessionFiles::put_seat_aside(const net::Address& address) {
  try {
    if (file_ && credentials_) file_->write(*credentials_, address, hosted_, true);
  } catch (const std::runtime_error&) {
    return;  // The seat is still saved; the next start only resumes it without asking.
  }
}

void SessionFiles::forget_seat() {
  if (file_) file_->remove();
  file_.reset();
}

void SessionFiles::save_seat(std::optional<SeatCredentials> credentials,
                             const net::Address& address) {
  if (credentials == credentials_ && address == address_) return;
  credentials_ = std::move(credentials);
  address_ = address;
  if (!credentials_) return forget_seat();
  if (!file_) file_ = SeatFile::make(seats_folder_);
  file_->write(*credentials_, address_, hosted_, false);
}

}  // namespace catfish::client
