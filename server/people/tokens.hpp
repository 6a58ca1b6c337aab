#pragma once

#include <optional>
#include <string>

#include "server/base/ids.hpp"
#include "server/base/options.hpp"
#include "server/base/stored_values.hpp"

namespace catfish::server {

inline constexpr std::size_t kTokenSize = 32;

inline TokenHash hash_of_token(const std::string& token) {
  return TokenHash(fair::sha256(token));
}

/// What a token says of its holder.
struct TokenContents {
  PersonId person = 0;
  UnixTime given_at = 0;
};

/// Gives out persons' ids, and tokens that carry them. A token is signed, so the server knows
/// everyone who has been here without storing anything about them.
class Tokens {
 public:
  Tokens(StoredValues& values, const Environment& environment);

  /// One that has not been given before, also before a restart.
  PersonId new_person_id();
  PersonId next_person_id() const { return next_id_; }
  bool has_given(PersonId person) const { return person != 0 && person < next_id_; }
  std::string make(PersonId person) const;
  /// None unless this server made it.
  std::optional<TokenContents> read(const std::string& token) const;

 private:
  std::string signature_of(const std::string& body) const;

  StoredValues* values_;
  const Environment* environment_;
  v1::StoredTokens stored_;
  PersonId next_id_ = 1;
};

}  // namespace catfish::server
