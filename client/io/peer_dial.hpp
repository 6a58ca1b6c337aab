#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/core/error.hpp"
#include "client/core/known_keys.hpp"
#include "common/net/dial.hpp"
#include "common/net/tls_connection.hpp"

namespace catfish::client {

/// One attempt to reach a server: by TLS, or else plainly. It sends nothing but the handshake. It
/// has no time limit; destroy it to cancel.
class PeerDial {
 public:
  struct Callbacks {
    /// Whether to try a plain link to a peer that hung up on the handshake, which proves nothing.
    std::function<bool(const Peer& plain)> may_fall_back;
    /// One of these two is called, and may destroy this object.
    std::function<void(std::unique_ptr<net::Connection>, Peer)> connected;
    std::function<void(Error)> failed;
  };

  PeerDial(net::Loop& loop, net::Address address, Callbacks callbacks);
  PeerDial(const PeerDial&) = delete;
  PeerDial& operator=(const PeerDial&) = delete;
  ~PeerDial() = default;

  /// The IP address that answered. Empty until one has.
  const std::string& ip() const { return ip_; }

 private:
  void dial(std::optional<net::Dial>& dial, const net::Address& address,
            std::function<void(std::unique_ptr<net::Connection>)> connected);
  void shake_hands(std::unique_ptr<net::Connection> tcp);
  void on_no_tls(net::TlsHandshake::Failure failure, const std::string& why);
  Peer peer_with(const std::string& key) const;
  void succeed(std::unique_ptr<net::Connection> connection, const std::string& key) const;
  void fail(Error why) const;

  net::Loop* loop_;
  net::Address address_;
  Callbacks callbacks_;
  std::string ip_;
  std::optional<net::Dial> first_dial_;
  std::optional<net::TlsHandshake> handshake_;
  std::optional<net::Dial> plain_dial_;
};

}  // namespace catfish::client
