#include "client/io/peer_dial.hpp"

namespace catfish::client {

PeerDial::PeerDial(net::Loop& loop, net::Address address, Callbacks callbacks)
    : loop_(&loop), address_(std::move(address)), callbacks_(std::move(callbacks)) {
  dial(first_dial_, address_,
       [this](std::unique_ptr<net::Connection> tcp) { shake_hands(std::move(tcp)); });
}

void PeerDial::dial(std::optional<net::Dial>& dial, const net::Address& address,
                    std::function<void(std::unique_ptr<net::Connection>)> connected) {
  const auto failed = [this](net::Dial::Failure failure, const std::string& why) {
    using enum net::Dial::Failure;
    fail({failure == Refused       ? ErrorCode::NobodyListening
          : failure == UnknownHost ? ErrorCode::HostNotFound
                                   : ErrorCode::Unreachable,
          why});
  };
  dial.emplace(*loop_, address, net::Dial::Callbacks{std::move(connected), failed});
}

void PeerDial::shake_hands(std::unique_ptr<net::Connection> tcp) {
  ip_ = first_dial_->reached_ip();
  handshake_.emplace(
      std::move(tcp),
      net::TlsHandshake::Callbacks{[this](std::unique_ptr<net::Connection> tls,
                                          const std::string& key) { succeed(std::move(tls), key); },
                                   [this](net::TlsHandshake::Failure failure,
                                          const std::string& why) { on_no_tls(failure, why); }});
}

void PeerDial::on_no_tls(net::TlsHandshake::Failure failure, const std::string& why) {
  using enum net::TlsHandshake::Failure;
  if (failure == Broken) return fail({ErrorCode::ConnectionLost, why});
  if (failure == NoAnswer && !callbacks_.may_fall_back(peer_with(""))) {
    return fail({ErrorCode::ConnectionLost});
  }
  handshake_.reset();
  dial(plain_dial_, {ip_, address_.port},
       [this](std::unique_ptr<net::Connection> tcp) { succeed(std::move(tcp), ""); });
}

Peer PeerDial::peer_with(const std::string& key) const {
  Peer peer{key, {to_string(address_)}, net::is_loopback(ip_)};
  if (ip_ != address_.host) peer.addresses.push_back(to_string(net::Address{ip_, address_.port}));
  return peer;
}

void PeerDial::succeed(std::unique_ptr<net::Connection> connection, const std::string& key) const {
  // A copy, since the call may destroy this object.
  const auto connected = callbacks_.connected;
  connected(std::move(connection), peer_with(key));
}

void PeerDial::fail(Error why) const {
  const auto failed = callbacks_.failed;
  failed(std::move(why));
}

}  // namespace catfish::client
