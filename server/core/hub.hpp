#pragma once

#include <string>
#include <string_view>

#include "catfish/v1/discovery.pb.h"
#include "server/core/lobby_feed.hpp"
#include "server/core/refused.hpp"
#include "server/core/server_state.hpp"

namespace catfish::server {

/// The whole server but its sockets, clock and disk. It cuts input into requests, holds each
/// connection to the limits, and routes. Nothing leaves it before flush().
class Hub {
 public:
  /// Throws StoreError.
  Hub(Options options, Environment environment, Store& store, Time now);

  /// Sends nothing: the client speaks first.
  ConnectionId open(const std::string& address, Time now);
  void receive(ConnectionId id, std::string_view bytes, Time now);
  void closed(ConnectionId id, Time now);
  /// Call it at deadline().
  void tick(Time now);
  Time deadline() const { return next_sweep_; }

  /// Commits what changed, and only then sends: nobody sees what a crash could take back.
  void flush(Transport& transport);
  /// Tells everyone, pauses the running matches and hangs up.
  void stop(Transport& transport, Time now);

  std::size_t connections() const { return state_.clients.size(); }
  /// All but the nonce and the port.
  v1::Announcement announcement() const;

 private:
  void advance(Time now);
  void read_requests(Client& client);
  void handle(Client& client, std::string_view frame);
  void charge(Client& client);
  void route(Client& client);
  void refuse(Client& client, const Refused& refused, int request = 0);
  void sweep(Client& client);
  void handle_departures();
  void tell_everyone(v1::Notice::Kind kind);

  ServerState state_;
  LobbyFeed feed_;
  v1::ClientMessage request_;
  Time next_sweep_;
};

}  // namespace catfish::server
