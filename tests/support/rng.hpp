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
    return {.top_rank = static_cast<Rank>(kLowestTopRank + (*this)(highest_top_rank - 1U)),
            .jokers = one_in(3),
            .oldest_first = one_in(2),
            .play_again = one_in(2),
            .jack_takes_all = one_in(2),
            .finish_round = one_in(2),
            .move_limit = one_in(3) ? static_cast<std::uint32_t>(1 + (*this)(120)) : kMaxMoves};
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
