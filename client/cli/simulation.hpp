#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <random>
#include <vector>

#include "client/cli/win_share.hpp"
#include "common/game/strategy.hpp"

namespace catfish::cli {

/// Unbiased numbers below a bound, the same on every standard library.
class SeededRng {
 public:
  SeededRng(std::uint64_t seed, std::uint64_t stream);
  std::size_t operator()(std::size_t bound);

 private:
  std::mt19937 engine_;
};

struct NotableGame {
  std::uint64_t index = 0;
  std::uint32_t moves = 0;
  Deal deal;
};

/// Its size depends on the longest game, not on how many there were.
struct Tally {
  std::uint64_t games = 0;
  BySeat<std::uint64_t> wins;
  std::uint64_t endless = 0;
  std::uint64_t total_moves = 0;
  std::vector<std::uint64_t> by_length;
  std::optional<NotableGame> longest;
  std::optional<NotableGame> first_endless;
  BySeat<DealsByWins> pairs;  ///< In a paired run, for each player of the plan.

  void add(std::uint64_t index, const Game& game);
  void add(const Tally& that);
  std::uint64_t draws() const { return games - wins.first - wins.second; }
  /// The least length that this many percent of the games don't exceed.
  std::uint32_t percentile(unsigned percent) const;
};

/// Gives the place of the card to lay. Games are numbered from 1.
using Chooser = std::function<std::uint32_t(std::uint64_t game, const View&)>;

struct SimulationPlan {
  Rules rules;
  std::uint64_t games = 0;  ///< How many deals.
  std::uint64_t seed = 0;
  unsigned threads = 1;
  BySeat<Level> levels = {Level::Cat, Level::Cat};  ///< Who chooses, if the rules offer a choice.
  /// In place of a level. With any of these, the games are played in order on the calling thread.
  BySeat<Chooser> choosers;
  bool paired = false;  ///< Each deal is played a second time, with the players' seats swapped.
};

/// The same for any number of threads. `progress` hears how many deals are done, on this thread.
Tally simulate(const SimulationPlan& plan, const std::function<void(std::uint64_t)>& progress = {});

}  // namespace catfish::cli
