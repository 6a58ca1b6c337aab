#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "common/net/address.hpp"
#include "common/net/connection.hpp"
#include "common/net/loop.hpp"

namespace catfish::net {

/// One attempt to connect. It has no time limit; destroy it to cancel.
class Dial {
 public:
  enum class Failure : std::uint8_t { UnknownHost, Refused, Other };

  /// One of them is called, never from inside the constructor. It may destroy this object.
  struct Callbacks {
    std::function<void(std::unique_ptr<Connection>)> connected;
    std::function<void(Failure, const std::string& why)> failed;
  };

  Dial(Loop& loop, const Address& address, Callbacks callbacks);
  ~Dial();
  Dial(const Dial&) = delete;
  Dial& operator=(const Dial&) = delete;

  /// The IP address that answered, in its standard form. Empty until one has.
  const std::string& reached_ip() const;

 private:
  class Attempt;
  std::shared_ptr<Attempt> attempt_;
};

}  // namespace catfish::net
