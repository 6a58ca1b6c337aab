#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "common/net/address.hpp"
#include "common/net/loop.hpp"

namespace catfish::net {

/// A UDP socket that may broadcast, and shares its port with other programs.
class UdpSocket {
 public:
  using Receiver = std::function<void(std::string_view datagram, const Address& sender)>;

  /// `local` is an IP address: "0.0.0.0" or "::" for every interface of that family.
  /// Throws std::system_error.
  UdpSocket(Loop& loop, const Address& local, Receiver receive);
  ~UdpSocket();
  UdpSocket(const UdpSocket&) = delete;
  UdpSocket& operator=(const UdpSocket&) = delete;

  /// Never blocks. False if nothing was sent, as from an IPv4 socket to an IPv6 address.
  bool send(std::string_view datagram, const Address& to);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace catfish::net
