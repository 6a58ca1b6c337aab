#pragma once

#include <optional>
#include <string>

#include "server/core/guests.hpp"
#include "server/core/options.hpp"
#include "server/core/stored_values.hpp"

namespace catfish::server {

inline constexpr std::size_t kTokenSize = 32;

/// What a token says of its holder.
struct TokenClaim {
  GuestId guest = 0;
  UnixTime given_at = 0;
};

/// Gives out guests' ids, and tokens that carry them. A token is signed, so the server knows
/// everyone who has been here without storing anything about them.
class Tokens {
 public:
  Tokens(StoredValues& values, const Environment& environment);

  /// One that has not been given before, also before a restart.
  GuestId new_guest();
  bool has_given(GuestId guest) const { return guest != 0 && guest < next_guest_; }
  std::string make(GuestId guest) const;
  /// None unless this server made it.
  std::optional<TokenClaim> read(const std::string& token) const;

 private:
  std::string signature_of(const std::string& body) const;

  StoredValues* values_;
  const Environment* environment_;
  v1::StoredTokens stored_;
  GuestId next_guest_ = 1;
};

}  // namespace catfish::server
