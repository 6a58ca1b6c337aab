#pragma once

#include <cstdint>
#include <string_view>

#include "common/fair/record.hpp"

namespace catfish::fair {

enum class Verdict : std::uint8_t {
  Verified,    ///< The deal follows from this player's own secret.
  Consistent,  ///< The proof is valid, but was checked without a player's own secret.
  Preset,      ///< Somebody typed the deal; there is nothing to prove.
  // The rest are warnings.
  NoProof,        ///< A shuffled deal came without a proof.
  SecretIgnored,  ///< This player's secret had no part in the deal.
  TermsChanged,   ///< The match, rules, seats or commitments are not those agreed.
  SecretChanged,  ///< A secret's hash is not the one committed to.
  DeckSwapped,    ///< The cards are not those that the secrets give.
  FalseResult,    ///< The result is not what the deal gives.
};

constexpr bool is_warning(Verdict verdict) {
  return verdict >= Verdict::NoProof;
}

/// Replays the record and checks its proof. Never Verified, which needs the player's own secret.
Verdict check_record(const Record& record);

/// The word that JSON output uses: "deck-swapped".
std::string_view to_string(Verdict verdict);
/// One English sentence.
std::string_view explain(Verdict verdict);

}  // namespace catfish::fair
