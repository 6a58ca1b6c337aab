#pragma once

#include <functional>
#include <memory>
#include <unordered_map>

#include "common/net/acceptor.hpp"
#include "server/api/hub.hpp"
#include "server/app/connection_kinds.hpp"

namespace catfish::server {

/// Joins the hub to the port and the clock. The first bytes of a connection pick
/// its kind.
class Listener final : private Transport {
 public:
  /// Whatever is none of `kinds` is plain frames. Throws std::system_error.
  Listener(net::Loop& loop, Hub& hub, const net::Address& address,
           std::vector<ConnectionKind> kinds = {});
  virtual ~Listener();

  net::Address address() const { return acceptor_->address(); }
  /// Stops the hub, and then the loop once every connection has sent what it had queued.
  void stop();

 private:
  class Peer;

  void send(ConnectionId id, std::string_view bytes) override;
  void finish(ConnectionId id) override;
  void accept(std::unique_ptr<net::Connection> connection, const std::string& address);
  void forget(ConnectionId id);
  void tick();
  void flush_soon();

  net::Loop* loop_;
  Hub* hub_;
  std::vector<ConnectionKind> kinds_;
  std::unordered_map<ConnectionId, std::unique_ptr<Peer>> peers_;
  std::unique_ptr<net::Acceptor> acceptor_;
  net::Timer timer_;
  RateLimiter warnings_{std::chrono::seconds(10), 1};
  bool flush_is_posted_ = false;
};

}  // namespace catfish::server
