#include "common/game/view.hpp"

#include <algorithm>

namespace catfish {
namespace {

bool can_follow(const View& view, const Move& move, const Rules& rules) {
  if (move.number != view.moves + 1 || move.number > rules.move_limit + 1) return false;
  if (move.seat != view.turn || view.hand_sizes[move.seat] == 0) return false;
  if (move.choice >= std::min(most_choices(rules), view.hand_sizes[move.seat])) return false;
  if (move.seat == view.seat && view.hand.at(move.choice) != move.card) return false;
  return move.caught == would_catch(view.table, move.card, rules);
}

}  // namespace

View view_of(const Game& game, std::optional<Seat> viewer) {
  return {.seat = viewer,
          .hand = viewer ? game.hand(*viewer) : Cards{},
          .table = game.table(),
          .hand_sizes = {game.hand_size(Seat::First), game.hand_size(Seat::Second)},
          .moves = game.moves(),
          .turn = game.turn(),
          .baskets = game.baskets()};
}

std::uint32_t would_catch(const Cards& table, Card card, const Rules& rules) {
  const auto oldest = takes_whole_table(card, rules)
                          ? table.begin()
                          : std::ranges::find(table, card.rank, &Card::rank);
  return oldest == table.end() ? 0 : static_cast<std::uint32_t>(table.end() - oldest) + 1;
}

std::optional<Cards> follow(View& view, const Move& move, const Rules& rules) {
  if (!can_follow(view, move, rules)) return std::nullopt;
  view.table.push_back(move.card);
  Cards caught(view.table.end() - move.caught, view.table.end());
  view.table.resize(view.table.size() - move.caught);
  if (move.seat == view.seat) view.hand.erase(view.hand.begin() + move.choice);
  if (rules.baskets) {
    view.baskets[move.seat].insert(view.baskets[move.seat].end(), caught.begin(), caught.end());
  } else if (move.seat == view.seat) {
    const auto added = view.hand.insert(view.hand.end(), caught.begin(), caught.end());
    if (!rules.oldest_first) std::reverse(added, view.hand.end());
  }
  view.hand_sizes[move.seat] = view.hand_sizes[move.seat] - 1 + (rules.baskets ? 0 : move.caught);
  view.moves = move.number;
  view.turn = move.turn;
  return caught;
}

}  // namespace catfish
