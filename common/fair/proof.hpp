#pragma once

#include <cstdint>
#include <string>

#include "common/game/deal.hpp"
#include "common/wire/limits.hpp"

/// A deal that follows from three secrets, none of which was known when the others were chosen.
/// docs/fair-deal.md gives every byte.
namespace catfish::fair {

/// Secrets and commitments are this many bytes, or empty for a player who adds none.
inline constexpr std::size_t kSecretSize = 32;

enum class Party : std::uint8_t { Server, First, Second };

constexpr Party party_of(Seat seat) {
  return seat == Seat::First ? Party::First : Party::Second;
}

/// What each of the three parties put in.
struct Shares {
  std::string server;
  BySeat<std::string> players;

  friend bool operator==(const Shares&, const Shares&) = default;
};

/// Everything that is settled before any secret is told.
struct Transcript {
  MatchId match_id = 0;
  Rules rules;
  BySeat<std::string> names;
  bool preset = false;
  Shares commitments;

  friend bool operator==(const Transcript&, const Transcript&) = default;
};

struct Proof {
  Transcript transcript;
  Shares secrets;

  friend bool operator==(const Proof&, const Proof&) = default;
};

std::string commitment_to(Party party, const std::string& secret);

/// Whether every secret opens its commitment. The server's must be there.
bool secrets_match(const Proof& proof);

Deal derive_deal(const Proof& proof);

}  // namespace catfish::fair
