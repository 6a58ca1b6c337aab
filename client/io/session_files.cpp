#include "client/io/session_files.hpp"

#include "client/io/record_files.hpp"
#include "client/io/write_failure.hpp"

namespace catfish::client {
namespace {

constexpr Duration kSaveAgainAfter = std::chrono::seconds(2);
// A projector on a full disk must not fill the memory too. Each loss has been reported.
constexpr std::size_t kMostUnsavedRecords = 1000;

}  // namespace

SessionFiles::SessionFiles(const ConnectOptions& options)
    : seats_folder_(options.seats_folder),
      records_folder_(options.records_folder),
      hosted_(options.hosted),
      saves_watched_matches_(options.role != Role::Bot),
      file_(options.resume ? SeatFile::claim(options.resume->file) : std::nullopt),
      address_(options.address) {
  if (const auto content = file_ ? file_->read() : std::nullopt)
    credentials_ = content->credentials;
}

void SessionFiles::save(const Session& session, const net::Address& address,
                        std::vector<Event>& events, Time now) {
  const bool is_due = now >= retry_at_;
  const bool has_new_record = take_records(events, session.state().server.id);
  if (has_new_record || is_due) {
    const std::optional<Error> failure = write_records();
    if (failure && has_new_record) events.emplace_back(event::ErrorReported{*failure});
  }

  // The answer to a Leave may come together with the end of the link.
  const bool has_left = credentials_ && !session.credentials();
  const bool seat_changed = (session.state().status == Status::Online || has_left) &&
                            !seats_folder_.empty() &&
                            (!std::exchange(has_been_online_, true) ||
                             session.credentials() != credentials_ || address != address_);
  if (seat_changed) {
    credentials_ = session.credentials();
    address_ = address;
  }
  if (seat_changed || (seat_is_unsaved_ && is_due)) {
    const std::optional<Error> failure = write_seat(false);
    if (failure && !seat_is_unsaved_) events.emplace_back(event::ErrorReported{*failure});
    seat_is_unsaved_ = failure.has_value();
  }

  if (is_due) retry_at_ = kNever;
  if (seat_is_unsaved_ || !unsaved_records_.empty()) {
    retry_at_ = std::min(retry_at_, now + kSaveAgainAfter);
  }
}

void SessionFiles::close(bool keep_seat) {
  if (!keep_seat) credentials_.reset();
  write_records();
  write_seat(true);
}

bool SessionFiles::take_records(const std::vector<Event>& events, const std::string& server_id) {
  bool has_new_record = false;
  for (const Event& event : events) {
    const auto* ended = std::get_if<event::Ended>(&event);
    if (ended == nullptr || records_folder_.empty()) continue;
    if (!ended->match.view.seat && !saves_watched_matches_) continue;
    if (unsaved_records_.size() == kMostUnsavedRecords) unsaved_records_.pop_front();
    unsaved_records_.push_back({server_id, ended->ending.record});
    has_new_record = true;
  }
  return has_new_record;
}

std::optional<Error> SessionFiles::write_records() {
  return failure_of([&] {
    for (; !unsaved_records_.empty(); unsaved_records_.pop_front()) {
      const UnsavedRecord& oldest = unsaved_records_.front();
      save_record(records_folder_, oldest.server_id, oldest.record);
    }
  });
}

std::optional<Error> SessionFiles::write_seat(bool put_aside) {
  return failure_of([&] {
    if (!credentials_) {
      if (file_) file_->remove();
      return file_.reset();
    }
    if (!file_) file_ = SeatFile::make(seats_folder_);
    file_->write(*credentials_, address_, hosted_, put_aside);
  });
}

}  // namespace catfish::client
