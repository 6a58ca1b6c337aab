#pragma once

#include <cstdint>
#include <string_view>

#include "common/fair/record.hpp"

namespace catfish::fair {

enum class Verdict : std::uint8_t {
  Verified,    ///< The deal follows from this player's own secret.
  Consistent,  ///< The proof agrees with itself, which is all that an onlooker can tell.
  Preset,      ///< Somebody typed the deal; there is nothing to prove.
  // The rest are warnings.
  NoProof,        ///< A shuffled deal came without one.
  SecretIgnored,  ///< This player's secret had no part in the deal.
  TermsChanged,   ///< The match, rules, seats or commitments are not those agreed.
  SecretChanged,  ///< A secret does not open its commitment.
  DeckSwapped,    ///< The cards are not those that the secrets give.
  FalseResult,    ///< The result is not what the deal gives.
};

constexpr bool is_warning(Verdict verdict) {
  return verdict >= Verdict::NoProof;
}

/// Replays the record and checks its proof. Never Verified: that takes having been there.
Verdict check_record(const Record& record);

/// The word that JSON output uses: "deck-swapped".
std::string_view to_string(Verdict verdict);
/// One English sentence.
std::string_view explain(Verdict verdict);

}  // namespace catfish::fair
