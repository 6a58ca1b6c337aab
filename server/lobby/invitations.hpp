#pragma once

#include <optional>
#include <string>
#include <utility>

#include "common/wire/limits.hpp"
#include "server/base/ids.hpp"

namespace catfish::server {

struct Invitation {
  MatchId match = 0;
  PersonId from = 0;
};

/// Texts that stand in for passwords on the way into one waiting match. Each is derived from a key
/// that lasts as long as the process, so nothing is stored.
class Invitations {
 public:
  explicit Invitations(std::string key) : key_(std::move(key)) {}

  std::string text_of(Invitation invitation) const;
  /// None unless we gave this text.
  std::optional<Invitation> read(const std::string& text) const;

 private:
  std::string key_;
};

}  // namespace catfish::server
