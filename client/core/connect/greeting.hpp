#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "catfish/v1/protocol.pb.h"
#include "client/core/state.hpp"

namespace catfish::client {

/// The device's secret for the server with this id and key.
using SecretFor = std::function<std::string(const std::string& server_id, const std::string& key)>;

/// Who we say we are at the start of each connection.
struct Greeting {
  std::string name;
  std::string password;
  std::string token;
  std::optional<Avatar> avatar;
  Role role = Role::Person;
  std::string host_key;
  SecretFor secret_for;
  std::vector<Login> logins;  ///< From earlier sessions.
  bool joins_class = true;

  /// For the server with this key. If we lack a token or a password, we use that of an earlier
  /// login there.
  v1::ClientMessage hello(const std::string& key) const;
  Login login_for(const std::string& key) const;
  v1::ClientMessage hello_without_secrets() const;
  /// Nothing if we have no secret for this server.
  std::optional<v1::ClientMessage> identify(const ServerInfo& server, const std::string& key) const;
};

}  // namespace catfish::client
