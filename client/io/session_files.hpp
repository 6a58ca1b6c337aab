#pragma once

#include <optional>
#include <vector>

#include "client/io/seat_file.hpp"
#include "client/io/session_thread.hpp"

namespace catfish::client {

/// What a session writes to disk: its seat while it has one, and a record of each finished match.
class SessionFiles {
 public:
  /// Claims the seat that `options` resume, if it is still free.
  explicit SessionFiles(const ConnectOptions& options);

  const std::optional<SeatCredentials>& credentials() const { return credentials_; }
  /// Adds an event for whatever could not be written.
  void save(const Session& session, const net::Address& address, std::vector<Event>& events);
  /// Marks the seat as left on purpose, so that the next start offers it and does not resume it.
  void put_seat_aside(const net::Address& address);
  void forget_seat();

 private:
  void save_seat(std::optional<SeatCredentials> credentials, const net::Address& address);

  std::filesystem::path seats_folder_;
  std::filesystem::path records_folder_;
  bool hosted_;
  std::optional<SeatFile> file_;
  std::optional<SeatCredentials> credentials_;
  net::Address address_;
};

}  // namespace catfish::client
