#pragma once

#include <functional>
#include <optional>
#include <string>

#include "catfish/v1/protocol.pb.h"
#include "client/core/state.hpp"

namespace catfish::client {

/// Who we say we are at the start of each connection.
struct Greeting {
  std::string name;
  std::string password;
  std::string token;
  std::optional<Coat> coat;
  Role role = Role::Person;
  std::string host_key;
  std::function<std::string(const std::string& server_id)> secret_for;

  v1::ClientMessage hello() const;
  /// Nothing if the server lacks the feature, or we have no secret for it.
  std::optional<v1::ClientMessage> identify(const ServerInfo& server) const;
};

}  // namespace catfish::client
