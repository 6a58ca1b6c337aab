#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "client/io/seat_file.hpp"
#include "client/io/session_thread.hpp"

namespace catfish::client {

/// What a session writes to disk: its seat while it has one, and a record of each finished match.
/// What can't be written is tried again, for as long as the session lasts.
class SessionFiles {
 public:
  /// Claims the seat that `options` resume, if it is still free.
  explicit SessionFiles(const ConnectOptions& options);

  const std::optional<SeatCredentials>& credentials() const { return credentials_; }
  /// Adds an event when a write fails, but none when it fails again.
  void save(const Session& session, const net::Address& address, std::vector<Event>& events,
            Time now);
  /// When save() should be called again, even if nothing has happened.
  Time deadline() const { return retry_at_; }
  /// Tries to write everything one last time. A seat that is kept is marked as left on purpose, so
  /// that the next start offers it and does not resume it.
  void close(bool keep_seat);

 private:
  struct UnsavedRecord {
    std::string server_id;
    fair::Record record;
  };

  /// Queues the record of each match that ended. Returns whether there was one.
  bool take_records(const std::vector<Event>& events, const std::string& server_id);
  std::optional<Error> write_records();
  std::optional<Error> write_seat(bool put_aside);

  std::filesystem::path seats_folder_;
  std::filesystem::path records_folder_;
  bool hosted_;
  bool saves_watched_matches_;  ///< A bot watches only while it waits in a queue.
  std::optional<SeatFile> file_;
  std::optional<SeatCredentials> credentials_;
  net::Address address_;
  bool has_been_online_ = false;  ///< A resumed seat is written once, to mark it as in use.
  bool seat_is_unsaved_ = false;
  std::deque<UnsavedRecord> unsaved_records_;
  Time retry_at_ = kNever;
};

}  // namespace catfish::client
