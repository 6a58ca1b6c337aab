#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/net/address.hpp"
#include "common/net/connection.hpp"
#include "server/base/connection_slot.hpp"
#include "server/base/limits.hpp"
#include "server/web/site.hpp"

namespace catfish::server::web {

/// The HTTP side of the port. It must outlive the connections that it makes.
class WebServer {
 public:
  /// With no site, it gives each browser `why_closed`, and parses nothing.
  explicit WebServer(std::optional<Site> site, Refusal why_closed = kWebIsOff)
      : site_(std::move(site)), why_closed_(why_closed) {}

  void set_public_address(const net::Address& address) {
    if (site_) site_->public_url = net::page_url(address);
  }

  /// What an HTTP request starts with.
  static std::vector<std::string> prefixes();

  /// Answers one request. The connection carries frames only if that opens a WebSocket.
  std::unique_ptr<net::Connection> serve(std::unique_ptr<net::Connection> tcp,
                                         std::string first_bytes, ConnectionSlot slot);

 private:
  class HttpConnection;

  std::optional<Site> site_;
  Refusal why_closed_;
  RateLimiter logged_refusals_ = limits::kLoggedRefusals;
};

}  // namespace catfish::server::web
