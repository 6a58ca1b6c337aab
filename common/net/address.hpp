#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "common/wire/limits.hpp"

namespace catfish::net {

struct Address {
  std::string host;  ///< A name, or an IP address with no brackets.
  std::uint16_t port = kDefaultPort;

  friend bool operator==(const Address&, const Address&) = default;
};

/// `ip` must be in its standard form, as a socket reports it.
inline bool is_loopback(std::string_view ip) {
  return ip.starts_with("127.") || ip == "::1";
}

/// Whether a server that is bound to `host` listens on all the addresses of that family.
inline bool is_every_interface(std::string_view host) {
  return host == "0.0.0.0" || host == "::";
}

/// Where a program on the same machine reaches a server that is bound to this address.
inline Address from_this_machine(const Address& bound) {
  return {is_every_interface(bound.host) ? "127.0.0.1" : bound.host, bound.port};
}

/// `host` has no port.
inline bool is_v6(std::string_view host) {
  return host.find(':') != std::string_view::npos;
}

class AddressError : public std::invalid_argument {
 public:
  enum class Kind : std::uint8_t { Empty, BadHost, BadPort };

  AddressError(Kind kind, const std::string& message)
      : std::invalid_argument(message), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

/// Reads `host`, `host:port`, a bare IPv6 address or `[address]:port`, also as a Chinese input
/// method types them, or the address in the URL of a server's page. Throws AddressError.
Address parse_address(std::string_view typed, std::uint16_t default_port = kDefaultPort);

/// The match that a URL of the page names in its query as `key`, which is "join" or "watch".
std::optional<MatchId> match_in_url(std::string_view url, std::string_view key);

/// Always with the port.
std::string to_string(const Address& address);
/// Leaves out the default port, so that there is less to type.
std::string to_short_string(const Address& address);
/// Where a browser finds the page of the server at this address: `http://host:port/`.
std::string page_url(const Address& address);

}  // namespace catfish::net
