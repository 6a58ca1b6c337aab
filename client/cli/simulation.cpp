#include "client/cli/simulation.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "common/game/split_mix.hpp"

namespace catfish::cli {
namespace {

// Each batch has its own stream of numbers, so it doesn't matter which thread takes it.
std::uint64_t batch_size(const SimulationPlan& plan) {
  // A game with choices can take a hundred times as long, and a short run should use all threads.
  return most_choices(plan.rules) > 1 ? 32 : 2048;
}

std::mt19937 seeded_engine(std::uint64_t seed, std::uint64_t stream) {
  std::seed_seq words{seed & UINT32_MAX, seed >> 32U, stream & UINT32_MAX, stream >> 32U};
  return std::mt19937(words);
}

void play_with_choices(Game& game, const BySeat<Level>& levels, std::uint64_t seed) {
  BySeat<View> views = {view_of(game, Seat::First), view_of(game, Seat::Second)};
  while (const std::optional<Seat> seat = game.turn()) {
    const Move move = game.play(choose_card(levels[*seat], views[*seat], game.rules(), seed));
    for (const Seat viewer : kSeats) follow(views[viewer], move, game.rules());
  }
}

void play_batch(const SimulationPlan& plan, std::uint64_t batch, Tally& tally) {
  SeededRng rng(plan.seed, batch);
  Cards deck = ordered_deck(plan.rules);
  const std::uint64_t end = std::min(plan.games, (batch + 1) * batch_size(plan));
  for (std::uint64_t index = batch * batch_size(plan); index < end; ++index) {
    shuffle_cards(deck, rng);
    Game game(split_evenly(deck), plan.rules);
    if (most_choices(plan.rules) > 1) {
      play_with_choices(game, plan.levels, SplitMix(plan.seed, index).next());
    } else {
      game.play_to_end();
    }
    tally.add(index, game);
  }
}

}  // namespace

SeededRng::SeededRng(std::uint64_t seed, std::uint64_t stream)
    : engine_(seeded_engine(seed, stream)) {}

// Lemire's method: the high half of a product, drawn again when the low half shows a bias.
std::size_t SeededRng::operator()(std::size_t bound) {
  constexpr std::uint64_t kRange = std::uint64_t{1} << 32U;
  while (true) {
    const std::uint64_t product = engine_() * std::uint64_t{bound};
    const std::uint64_t low = product % kRange;
    if (low >= bound || low >= kRange % bound) return product / kRange;
  }
}

void Tally::add(std::uint64_t index, const Game& game) {
  const std::uint32_t moves = game.moves();
  ++games;
  total_moves += moves;
  if (by_length.size() <= moves) by_length.resize(moves + 1);
  ++by_length[moves];
  if (game.outcome()->winner) ++wins[*game.outcome()->winner];
  if (game.period() != 0 && ++endless == 1) first_endless = {index, moves, game.deal()};
  if (!longest || moves > longest->moves) longest = {index, moves, game.deal()};
}

void Tally::add(const Tally& that) {
  games += that.games;
  for (const Seat seat : kSeats) wins[seat] += that.wins[seat];
  endless += that.endless;
  total_moves += that.total_moves;
  by_length.resize(std::max(by_length.size(), that.by_length.size()));
  std::ranges::transform(that.by_length, by_length, by_length.begin(), std::plus());
  if (that.longest && (!longest || std::pair(that.longest->moves, longest->index) >
                                       std::pair(longest->moves, that.longest->index))) {
    longest = that.longest;
  }
  if (that.first_endless && (!first_endless || that.first_endless->index < first_endless->index)) {
    first_endless = that.first_endless;
  }
}

std::uint32_t Tally::percentile(unsigned percent) const {
  std::uint32_t length = 0;
  for (std::uint64_t seen = by_length.at(0); seen * 100 < games * percent;) {
    seen += by_length.at(++length);
  }
  return length;
}

Tally simulate(const SimulationPlan& plan, const std::function<void(std::uint64_t)>& progress) {
  const std::uint64_t size = batch_size(plan);
  std::atomic<std::uint64_t> next_batch = 0;
  const auto work = [&](bool reports) {
    Tally tally;
    for (std::uint64_t batch = next_batch++; batch * size < plan.games; batch = next_batch++) {
      if (reports) progress(batch * size);
      play_batch(plan, batch, tally);
    }
    return tally;
  };
  // The helpers may take every batch before this thread gets one.
  if (progress) progress(0);
  std::vector<std::future<Tally>> helpers;
  for (unsigned count = 1; count < plan.threads; ++count) {
    helpers.push_back(std::async(std::launch::async, work, false));
  }
  Tally tally = work(static_cast<bool>(progress));
  for (std::future<Tally>& helper : helpers) tally.add(helper.get());
  return tally;
}

}  // namespace catfish::cli
