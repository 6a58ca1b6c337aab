#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/agent.hpp"
#include "client/io/key_file.hpp"
#include "client/io/saved_seats.hpp"

namespace catfish::client {

struct ConnectOptions {
  net::Address address;
  std::string name;
  std::string password;  ///< The server's.
  /// Takes this seat again, unless another client has claimed it meanwhile.
  std::optional<SavedSeat> resume;
  std::filesystem::path seats_folder;    ///< Empty: the seat is not kept across a restart.
  std::filesystem::path records_folder;  ///< Empty: finished matches are not saved.
  bool hosted = false;                   ///< Noted in the saved seat.
  bool discovery = false;  ///< Whether a server that went missing may be sought on the LAN.
  std::optional<Avatar> avatar;
  Role role = Role::Person;
  /// The data folder of a server of this user's. If the server at `address` is that one, we show
  /// it the host's key, which is read on the session's thread. The key goes to no other.
  std::filesystem::path server_folder;
  /// Where this device keeps its secret for each server. Empty: it is known only by name.
  std::filesystem::path secrets_folder;
  /// Where this user's known keys are kept. Empty: the key is pinned for this session alone.
  std::filesystem::path keys_file;
  /// The id that the server at `address` is said to have, as by its LAN announcement.
  std::string server_id;
  /// A fingerprint that the user has stated. A server with another key is refused.
  std::string fingerprint;
  bool accepts_new_key = false;  ///< Accepts a changed key without asking, until first online.
  std::vector<Login> logins;     ///< As in SessionOptions, as are the next two.
  Duration time_for_result{};
  bool joins_class = true;
};

struct Update {
  State state;
  std::vector<Event> events;
  net::Address address;   ///< Differs from the one given once the server was found elsewhere.
  bool finished = false;  ///< The agent has nothing left to do.
  std::string ip;         ///< Where the server last answered. Empty until it has.
};

/// A session with a server, on a thread of its own, so that a frozen window keeps its seat.
class SessionThread {
 public:
  /// Starts to connect. `first` is given before the server can answer.
  explicit SessionThread(const ConnectOptions& options, const std::vector<Command>& first = {},
                         std::unique_ptr<Agent> agent = nullptr);
  /// Sends what was commanded, then hangs up. Without a Leave the seat stays held and saved.
  ~SessionThread();
  SessionThread(const SessionThread&) = delete;
  SessionThread& operator=(const SessionThread&) = delete;

  void send(Command command);
  /// What changed since the last call, or nothing if nothing did within `timeout`. A reader that
  /// falls thousands of moves behind gets one event::Entered in their place.
  std::optional<Update> poll(Duration timeout = {});

 private:
  class Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace catfish::client
