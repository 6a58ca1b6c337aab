#include "common/fair/proof.hpp"

#include "common/fair/hash.hpp"

namespace catfish::fair {
namespace {

std::string big_endian(std::uint64_t number, int bytes) {
  std::string out;
  while (bytes-- > 0) out += static_cast<char>(number >> (8 * bytes));
  return out;
}

std::string with_length(const std::string& bytes) {
  return big_endian(bytes.size(), 4) + bytes;
}

std::string spell(const Shares& shares) {
  return with_length(shares.server) + with_length(shares.players.first) +
         with_length(shares.players.second);
}

/// The core terms, in a layout that never changes. Protobuf's own bytes are not used,
/// since they may differ between its versions.
std::string spell(const Transcript& transcript) {
  const Rules& rules = transcript.rules;
  std::string out = big_endian(transcript.match_id, 8) + big_endian(rules.top_rank, 1);
  for (const bool option : {rules.jokers, rules.oldest_first, rules.play_again,
                            rules.jack_takes_all, rules.finish_round}) {
    out += static_cast<char>(option);
  }
  return out + big_endian(rules.move_limit, 4) + static_cast<char>(transcript.preset) +
         with_length(transcript.names.first) + with_length(transcript.names.second) +
         spell(transcript.commitments);
}

/// Only those that are on, so that adding a rule changes the deal of no earlier proof.
std::string spell_later_rules(const Rules& rules) {
  std::string out;
  for (const RuleInfo& rule : kRuleTable) {
    if (rule.is_core || !rule.is_on(rules)) continue;
    out += with_length(std::string(rule.name)) + big_endian(rule.value_in(rules), 4);
  }
  return out;
}

/// Numbers drawn from the hashes of a seed and a counter.
class HashRng {
 public:
  explicit HashRng(std::string seed) : seed_(std::move(seed)) {}

  /// Bytes past the last whole multiple of `bound` are skipped, or low numbers would be likelier.
  std::size_t operator()(std::size_t bound) {
    std::size_t byte = next_byte();
    while (byte >= 256 - (256 % bound)) byte = next_byte();
    return byte % bound;
  }

 private:
  std::uint8_t next_byte() {
    if (used_ == block_.size()) {
      block_ = sha256(seed_ + big_endian(blocks_++, 4));
      used_ = 0;
    }
    return static_cast<std::uint8_t>(block_[used_++]);
  }

  std::string seed_;
  std::string block_;
  std::size_t used_ = 0;
  std::uint32_t blocks_ = 0;
};

bool opens(Party party, const std::string& secret, const std::string& commitment) {
  if (commitment.empty()) return party != Party::Server && secret.empty();
  return secret.size() == kSecretSize && commitment_to(party, secret) == commitment;
}

}  // namespace

std::string commitment_to(Party party, const std::string& secret) {
  return sha256("catfish commitment v1" + big_endian(static_cast<std::uint8_t>(party), 1) + secret);
}

bool secrets_match(const Proof& proof) {
  const Shares& commitments = proof.transcript.commitments;
  return opens(Party::Server, proof.secrets.server, commitments.server) &&
         opens(Party::First, proof.secrets.players.first, commitments.players.first) &&
         opens(Party::Second, proof.secrets.players.second, commitments.players.second);
}

Deal derive_deal(const Proof& proof) {
  Cards deck = ordered_deck(proof.transcript.rules);
  shuffle_cards(deck,
                HashRng(sha256("catfish seed v1" + spell(proof.transcript) + spell(proof.secrets) +
                               spell_later_rules(proof.transcript.rules))));
  return split_evenly(deck);
}

}  // namespace catfish::fair
