#include "client/io/keepsakes.hpp"

#include "client/io/record_files.hpp"

namespace catfish::client {

Keepsakes::Keepsakes(const LinkOptions& options)
    : seats_folder_(options.seats_folder),
      records_folder_(options.records_folder),
      hosted_(options.hosted),
      file_(options.resume ? SeatFile::claim(options.resume->file) : std::nullopt) {
  if (const auto content = file_ ? file_->read() : std::nullopt) ticket_ = content->ticket;
}

void Keepsakes::keep(const Session& session, const net::Address& address,
                     std::vector<Event>& events) {
  std::vector<Event> troubles;
  const auto attempt = [&](const auto& write) {
    try {
      write();
    } catch (const std::runtime_error& error) {
      troubles.emplace_back(event::Troubled{{Trouble::CouldNotSave, error.what()}});
    }
  };
  for (const Event& event : events) {
    const auto* ended = std::get_if<event::Ended>(&event);
    if (ended == nullptr || records_folder_.empty()) continue;
    attempt([&] { save_record(records_folder_, session.state().server.id, ended->ending.record); });
  }
  if (session.state().status == Status::Online && !seats_folder_.empty()) {
    attempt([&] { keep_seat(session.ticket(), address); });
  }
  events.insert(events.end(), troubles.begin(), troubles.end());
}

void Keepsakes::put_seat_aside(const net::Address& address) {
  try {
    if (file_ && ticket_) file_->write(*ticket_, address, hosted_, true);
  } catch (const std::runtime_error&) {
    return;  // The seat is still saved; the next start only resumes it without asking.
  }
}

void Keepsakes::forget_seat() {
  if (file_) file_->remove();
  file_.reset();
}

void Keepsakes::keep_seat(std::optional<Ticket> ticket, const net::Address& address) {
  if (ticket == ticket_ && address == address_) return;
  ticket_ = std::move(ticket);
  address_ = address;
  if (!ticket_) return forget_seat();
  if (!file_) file_ = SeatFile::make(seats_folder_);
  file_->write(*ticket_, address_, hosted_, false);
}

}  // namespace catfish::client
