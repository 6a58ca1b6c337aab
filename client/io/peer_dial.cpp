#include "client/io/peer_dial.hpp"

#include "catfish/v1/protocol.pb.h"

namespace catfish::client {
namespace {

/// Whether the bytes start a short frame with a server's first message, a Refusal or a Welcome.
/// That tells a Cat Fishing server with no TLS from another program that has the port.
bool starts_a_plain_answer(std::string_view two_bytes) {
  const auto tag_of = [](int field) { return static_cast<char>(field * 8 + 2); };
  return two_bytes[1] == tag_of(v1::ServerMessage::kRefusalFieldNumber) ||
         two_bytes[1] == tag_of(v1::ServerMessage::kWelcomeFieldNumber);
}

}  // namespace

PeerDial::PeerDial(net::Loop& loop, net::Address address, Callbacks callbacks)
    : address_(std::move(address)),
      callbacks_(std::move(callbacks)),
      dial_(loop, address_,
            {[this](std::unique_ptr<net::Connection> tcp) { shake_hands(std::move(tcp)); },
             [this](net::Dial::Failure failure, const std::string& why) {
               on_dial_failed(failure, why);
             }}) {}

void PeerDial::on_dial_failed(net::Dial::Failure failure, const std::string& why) const {
  using enum net::Dial::Failure;
  fail({failure == Refused       ? ErrorCode::NobodyListening
        : failure == UnknownHost ? ErrorCode::HostNotFound
                                 : ErrorCode::Unreachable,
        why});
}

void PeerDial::shake_hands(std::unique_ptr<net::Connection> tcp) {
  const auto secured = [this](std::unique_ptr<net::Connection> tls, const std::string& key) {
    succeed(std::move(tls), key);
  };
  const auto failed = [this](net::TlsHandshake::Failure failure, const std::string& why) {
    on_handshake_failed(failure, why);
  };
  handshake_.emplace(std::move(tcp), net::TlsHandshake::Callbacks{secured, failed});
}

void PeerDial::on_handshake_failed(net::TlsHandshake::Failure failure,
                                   const std::string& why) const {
  if (failure == net::TlsHandshake::Failure::Broken) return fail({ErrorCode::ConnectionLost, why});
  if (!starts_a_plain_answer(handshake_->first_bytes())) return fail({ErrorCode::BadServer, why});
  fail({ErrorCode::UpdateTheServer});
}

void PeerDial::succeed(std::unique_ptr<net::Connection> tls, const std::string& key) const {
  Peer peer{key, {to_string(address_)}, net::is_loopback(ip())};
  if (ip() != address_.host) peer.addresses.push_back(to_string(net::Address{ip(), address_.port}));
  // A copy, since the call may destroy this object.
  const auto connected = callbacks_.connected;
  connected(std::move(tls), std::move(peer));
}

void PeerDial::fail(Error why) const {
  const auto failed = callbacks_.failed;
  failed(std::move(why));
}

}  // namespace catfish::client
