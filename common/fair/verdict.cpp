#include "common/fair/verdict.hpp"

#include <array>

#include "common/game/game.hpp"

namespace catfish::fair {
namespace {

struct Wording {
  std::string_view word;
  std::string_view sentence;
};

constexpr std::array<Wording, 9> kWordings = {{
    {"verified", "Fair deal verified."},
    {"consistent", "The moves, the result and the fair-deal proof agree."},
    {"preset", "A preset deal: whoever typed it knew the winner."},
    {"no-proof", "The deal was shuffled, but came with no proof."},
    {"secret-ignored", "This player's secret had no part in the deal."},
    {"terms-changed", "The match, rules, seats or commitments are not those that were agreed."},
    {"secret-changed", "A secret is not the one that was committed to."},
    {"deck-swapped", "The cards are not those that the secrets give."},
    {"false-result", "The result is not what the deal gives."},
}};

bool result_follows(const Record& record) {
  Game game = replay_of(record);
  game.play_until(record.moves);
  if (game.moves() != record.moves || record.choices.size() > record.moves) return false;
  if (was_played_out(record.outcome.reason)) return game.outcome() == record.outcome;
  if (record.outcome.reason == EndReason::Unknown) return !game.outcome();
  const bool needs_winner = record.outcome.reason != EndReason::CalledOff;
  return !game.outcome() && record.outcome.winner.has_value() == needs_winner;
}

Verdict check_deal(const Record& record) {
  if (!record.proof) return record.preset ? Verdict::Preset : Verdict::NoProof;
  const Transcript& terms = record.proof->transcript;
  if (record.preset || terms.preset || terms.match_id != record.match_id ||
      terms.rules != record.rules || terms.names != record.names) {
    return Verdict::TermsChanged;
  }
  if (!secrets_match(*record.proof)) return Verdict::SecretChanged;
  return derive_deal(*record.proof) == record.deal ? Verdict::Consistent : Verdict::DeckSwapped;
}

}  // namespace

Verdict check_record(const Record& record) {
  const Verdict verdict = check_deal(record);
  return is_warning(verdict) || result_follows(record) ? verdict : Verdict::FalseResult;
}

std::string_view to_string(Verdict verdict) {
  return kWordings.at(static_cast<std::size_t>(verdict)).word;
}

std::string_view explain(Verdict verdict) {
  return kWordings.at(static_cast<std::size_t>(verdict)).sentence;
}

}  // namespace catfish::fair
