#pragma once

#include <deque>
#include <string>

#include "server/api/connections.hpp"
#include "server/api/feeds.hpp"
#include "server/api/removals.hpp"
#include "server/api/reviews.hpp"
#include "server/api/work_queue.hpp"
#include "server/arena/school_class.hpp"
#include "server/lobby/invitations.hpp"
#include "server/lobby/lobby.hpp"
#include "server/moderation/moderation.hpp"
#include "server/people/password_checker.hpp"
#include "server/people/people.hpp"
#include "server/people/tokens.hpp"
#include "server/store/store_writer.hpp"

namespace catfish::server {

/// The parts of the server, wired together. Each keeps its own state, and none knows this class.
/// The handlers in this folder carry a request from one part to the next.
class Services {
 public:
  Services(Options chosen, Environment its_environment, Store& its_store, const StoredState& stored,
           Time now);
  Services(const Services&) = delete;
  Services& operator=(const Services&) = delete;
  ~Services() = default;

  Time now() const { return now_; }
  void set_now(Time now) { now_ = now; }
  RoomContext room_context() {
    return {now_, &environment, [this] { return writer.new_match_id(); }};
  }
  /// For a connection that has said Hello, and is not closing.
  const Guest& guest_of(const Connection& connection) const {
    return *people.find(connection.person);
  }
  /// Null if they are not connected.
  Connection* connection_of(const Guest& guest);
  /// Throws Refused or PasswordDelayed. An invitation to `room` passes too; with no room, any does.
  void check_password(const Connection& connection, const PasswordHash& lock,
                      const std::string& password, const RoomState* room = nullptr);
  bool may_log_refusal() { return logged_refusals_.take(now_); }

  const Options options;
  const Environment environment;
  const std::string server_id;
  std::string public_address;  ///< For Welcome to say. Empty unless the host has named one.
  const PasswordHash host_key;
  const Invitations invitations;

  Store& store;  ///< Only to read. Changes go through the writer.
  StoreWriter writer;
  StoredValues values;
  Tokens tokens;
  PasswordChecker passwords{"password"};
  PasswordChecker host_keys{"host key"};
  PasswordChecker host_links{"host link"};
  Lobby lobby;
  People people;
  Moderation moderation;
  std::deque<v1::ChatLine> recent_chat;  ///< For the host, oldest first. It is never stored.
  Arena arena;
  SchoolClass school_class{values};
  Connections connections;
  WorkQueue work;
  Removals removals{*this};
  Reviews reviews{*this};
  Feeds feeds{*this};

 private:
  Time now_;
  RateLimiter logged_refusals_ = limits::kLoggedRefusals;
};

}  // namespace catfish::server
