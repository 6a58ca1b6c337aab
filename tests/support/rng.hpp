#pragma once

#include <random>
#include <string>

#include "common/fair/hash.hpp"
#include "common/game/deal.hpp"

namespace catfish::testing {

/// All of a test's randomness, from one seed.
class Rng {
 public:
  explicit Rng(std::uint64_t seed) : engine_(seed) {}

  std::size_t operator()(std::size_t bound) { return engine_() % bound; }
  bool one_in(std::size_t odds) { return (*this)(odds) == 0; }

  fair::Entropy entropy() {
    return [this](std::size_t count) {
      std::string bytes(count, '\0');
      for (char& byte : bytes) byte = static_cast<char>(engine_());
      return bytes;
    };
  }

  Rules rules(Rank highest_top_rank) {
    Rules rules{.top_rank = static_cast<Rank>(kLowestTopRank + (*this)(highest_top_rank - 1U)),
                .move_limit = one_in(3) ? static_cast<std::uint32_t>(1 + (*this)(120)) : kMaxMoves};
    // Drawn first, since the rules before it in the table would mostly shut it out.
    rules.baskets = one_in(3);
    if (rules.baskets && !one_in(4)) rules.pick = static_cast<std::uint8_t>(2 + (*this)(4));
    for (const RuleInfo& rule : kRuleTable) {
      if (!rule.is_switch() || rule.name == "baskets") continue;
      rule.set(rules, one_in(2) ? 1 : 0);
      if (find_conflict(rules)) rule.set(rules, 0);
    }
    return rules;
  }

  Deal deal(const Rules& rules) {
    Cards deck = ordered_deck(rules);
    shuffle_cards(deck, *this);
    return split_evenly(deck);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace catfish::testing
