#pragma once

#include <functional>
#include <memory>
#include <string>

#include "common/net/address.hpp"
#include "common/net/connection.hpp"
#include "common/net/loop.hpp"

namespace catfish::net {

/// A listening TCP socket.
class Acceptor {
 public:
  struct Callbacks {
    std::function<void(std::unique_ptr<Connection>, const std::string& peer)> accepted;
    /// Out of file descriptors, as a rule. It tries again a little later.
    std::function<void(const std::string& why)> failed;
  };

  /// An empty host is every interface, on IPv4 and, if the system has it, IPv6.
  /// Throws std::system_error.
  Acceptor(Loop& loop, const Address& address, Callbacks callbacks);
  ~Acceptor();
  Acceptor(const Acceptor&) = delete;
  Acceptor& operator=(const Acceptor&) = delete;

  /// The IP address and the port that it got.
  Address address() const;

 private:
  class Socket;
  std::shared_ptr<Socket> socket_;
};

}  // namespace catfish::net
