#include <benchmark/benchmark.h>

#include <array>

#include "catfish/v1/protocol.pb.h"
#include "client/cli/simulation.hpp"
#include "common/fair/proof.hpp"
#include "common/game/view.hpp"
#include "common/wire/convert.hpp"
#include "common/wire/frame.hpp"

namespace catfish {
namespace {

constexpr std::uint64_t kGamesAnIteration = 2048;

/// The baseline: the classic game on bare ranks, in two ring buffers and a stack with an index.
/// It has no options, and no guard against an endless deal. Returns the number of moves.
std::int64_t play_plainly(const Cards& deck) {
  constexpr std::size_t kRing = 64;
  std::array<std::array<int, kRing>, 2> hands{};
  std::array<std::size_t, 2> front{};
  std::array<std::size_t, 2> back{};
  for (std::size_t index = 0; index < deck.size(); ++index) {
    const std::size_t seat = 2 * index / deck.size();
    hands[seat][back[seat]++] = deck[index].rank;
  }
  std::array<int, kKing + 1> table{};
  std::array<bool, kKing + 1> on_table{};
  std::size_t height = 0;
  std::size_t seat = 0;
  for (std::int64_t moves = 1;; ++moves, seat ^= 1U) {
    const int rank = hands[seat][front[seat]++ % kRing];
    if (!on_table[static_cast<std::size_t>(rank)]) {
      on_table[static_cast<std::size_t>(rank)] = true;
      table[height++] = rank;
      if (front[seat] == back[seat]) return moves;
      continue;
    }
    hands[seat][back[seat]++ % kRing] = rank;
    for (int taken = 0; taken != rank;) {
      taken = table[--height];
      on_table[static_cast<std::size_t>(taken)] = false;
      hands[seat][back[seat]++ % kRing] = taken;
    }
  }
}

/// The same deals as simulate_classic plays, shuffling included.
void plain_ring_buffer(benchmark::State& state) {
  std::int64_t moves = 0;
  for ([[maybe_unused]] auto iteration : state) {
    cli::SeededRng rng(1, 0);
    Cards deck = ordered_deck({});
    for (std::uint64_t game = 0; game < kGamesAnIteration; ++game) {
      shuffle_cards(deck, rng);
      moves += play_plainly(deck);
    }
  }
  state.SetItemsProcessed(moves);
  state.counters["moves"] = {static_cast<double>(moves), benchmark::Counter::kAvgIterations};
}
BENCHMARK(plain_ring_buffer);

void simulate_classic(benchmark::State& state) {
  std::int64_t moves = 0;
  for ([[maybe_unused]] auto iteration : state) {
    moves += static_cast<std::int64_t>(
        cli::simulate({.games = kGamesAnIteration, .seed = 1}).total_moves);
  }
  state.SetItemsProcessed(moves);
  state.counters["moves"] = {static_cast<double>(moves), benchmark::Counter::kAvgIterations};
}
BENCHMARK(simulate_classic);

/// An item is a move of a tiger. Following the game is in the time too.
void tiger_moves(benchmark::State& state) {
  cli::SimulationPlan plan{
      .rules = {.baskets = true, .pick = 3}, .games = 8, .levels = {Level::Tiger, Level::Tiger}};
  std::int64_t moves = 0;
  for ([[maybe_unused]] auto iteration : state) {
    ++plan.seed;
    moves += static_cast<std::int64_t>(cli::simulate(plan).total_moves);
  }
  state.SetItemsProcessed(moves);
}
BENCHMARK(tiger_moves);

/// What the server's core does for a move: play it, with the search for a repetition, and frame it.
void play_and_frame(benchmark::State& state) {
  const Deal deal = fair::derive_deal({});
  Game game(deal, {});
  v1::ServerMessage message;
  for ([[maybe_unused]] auto iteration : state) {
    if (game.outcome()) game = Game(deal, {});
    wire::write(game.play(), *message.mutable_card_played());
    benchmark::DoNotOptimize(wire::frame(message));
  }
}
BENCHMARK(play_and_frame);

void build_a_view(benchmark::State& state) {
  const Game game(fair::derive_deal({}), {});
  for ([[maybe_unused]] auto iteration : state)
    benchmark::DoNotOptimize(view_of(game, Seat::First));
}
BENCHMARK(build_a_view);

void derive_a_fair_deal(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(fair::derive_deal({}));
}
BENCHMARK(derive_a_fair_deal);

}  // namespace
}  // namespace catfish
