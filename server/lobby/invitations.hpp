#pragma once

#include <optional>
#include <string>

#include "server/base/ids.hpp"

namespace catfish::server {

/// Texts that stand in for passwords on the way into one waiting room. Each is derived from a key
/// that lasts as long as the process, so nothing is stored.
class Invitations {
 public:
  explicit Invitations(std::string key) : key_(std::move(key)) {}

  std::string to(RoomId room) const;
  /// The room, if this text is an invitation that we gave.
  std::optional<RoomId> room_of(const std::string& text) const;

 private:
  std::string key_;
};

}  // namespace catfish::server
