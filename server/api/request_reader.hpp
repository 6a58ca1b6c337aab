#pragma once

#include <string_view>

#include "server/api/services.hpp"

namespace catfish::server {

/// Cuts a connection's bytes into requests, holds it to the limits, and gives each to route().
class RequestReader {
 public:
  explicit RequestReader(Services& services) : services_(&services) {}

  void receive(Connection& connection, std::string_view bytes);
  /// A Leave or a Play counts even if the connection ended right behind it.
  void read_last_requests(Connection& connection);

  /// When the connection has been silent for too long, or its delayed request is due.
  static Time deadline_of(const Connection& connection);
  void act_on_deadline(Connection& connection);

 private:
  void admit_only_the_host(Connection& connection);
  void read_requests(Connection& connection);
  void go_on_later(Connection& connection);
  void handle(Connection& connection, std::string_view frame);
  void charge(Connection& connection);
  void refuse(Connection& connection, const Refused& refused, int request = 0);

  Services* services_;
  v1::ClientMessage request_;
};

}  // namespace catfish::server
