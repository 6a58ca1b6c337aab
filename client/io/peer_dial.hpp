#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/core/connect/known_keys.hpp"
#include "client/core/error.hpp"
#include "common/net/dial.hpp"
#include "common/net/tls_connection.hpp"

namespace catfish::client {

/// One attempt to reach a server by TLS. It sends nothing but the handshake. It has no time limit;
/// destroy it to cancel.
class PeerDial {
 public:
  struct Callbacks {
    /// One of them is called, and may destroy this object.
    std::function<void(std::unique_ptr<net::Connection>, Peer)> connected;
    std::function<void(Error)> failed;
  };

  PeerDial(net::Loop& loop, net::Address address, Callbacks callbacks);
  PeerDial(const PeerDial&) = delete;
  PeerDial& operator=(const PeerDial&) = delete;
  ~PeerDial() = default;

  /// The IP address that answered. Empty until one has.
  const std::string& ip() const { return dial_.reached_ip(); }

 private:
  void on_dial_failed(net::Dial::Failure failure, const std::string& why) const;
  void shake_hands(std::unique_ptr<net::Connection> tcp);
  void on_handshake_failed(net::TlsHandshake::Failure failure, const std::string& why) const;
  void succeed(std::unique_ptr<net::Connection> tls, const std::string& key) const;
  void fail(Error why) const;

  net::Address address_;
  Callbacks callbacks_;
  net::Dial dial_;
  std::optional<net::TlsHandshake> handshake_;
};

}  // namespace catfish::client
