#include "common/game/repetition.hpp"

#include "common/game/position.hpp"

namespace catfish {
namespace {

/// Brent's method, which meets a cycle within three times the moves that first close it.
std::optional<std::uint32_t> find_period(const Deal& deal, const Rules& rules,
                                         std::uint32_t horizon) {
  Position runner(deal);
  Position marker = runner;
  std::uint32_t marked_at = 0;
  for (std::uint32_t move = 1; move <= 3 * horizon; ++move) {
    const Seat mover = runner.turn();
    runner.lay(rules);
    if (runner.hand_size(mover) == 0) break;
    if (runner.same_ranks(marker)) return move - marked_at;
    if (move == 2 * marked_at + 1) {
      marker = runner;
      marked_at = move;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Repetition> find_repetition(const Deal& deal, const Rules& rules,
                                          std::uint32_t horizon) {
  const auto period = find_period(deal, rules, horizon);
  if (!period) return std::nullopt;
  Position behind(deal);
  Position ahead(deal);
  std::uint32_t move = 0;
  for (; move < *period; ++move) ahead.lay(rules);
  for (; !ahead.same_ranks(behind); ++move) {
    behind.lay(rules);
    ahead.lay(rules);
  }
  return Repetition{move, *period};
}

}  // namespace catfish
