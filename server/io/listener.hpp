#pragma once

#include <functional>
#include <memory>
#include <unordered_map>

#include "common/net/acceptor.hpp"
#include "server/core/hub.hpp"

namespace catfish::server {

/// Joins the hub to TCP and to the clock.
class Listener final : private Outlet {
 public:
  /// Throws std::system_error.
  Listener(net::Loop& loop, Hub& hub, const net::Address& address);
  virtual ~Listener();

  net::Address address() const { return acceptor_->address(); }
  /// Stops the hub, and then the loop once the last words have gone out.
  void stop();

 private:
  class Peer;

  void send(ConnectionId id, std::string_view bytes) override;
  void finish(ConnectionId id) override;
  void accept(net::Connection connection, const std::string& address);
  void forget(ConnectionId id);
  void tick();
  void flush_soon();

  net::Loop* loop_;
  Hub* hub_;
  std::unordered_map<ConnectionId, std::unique_ptr<Peer>> peers_;
  std::unique_ptr<net::Acceptor> acceptor_;
  net::Timer timer_;
  RateLimiter warnings_{std::chrono::seconds(10), 1};
  bool flush_is_posted_ = false;
};

}  // namespace catfish::server
