#include "common/game/highlights.hpp"

namespace catfish {
namespace {

constexpr std::uint32_t kChartPoints = 300;
constexpr int kMovesInAStep = 4096;

}  // namespace

HighlightSearch::HighlightSearch(const Game& played)
    : played_(played), position_(played.deal()), stride_(played.moves() / kChartPoints + 1) {
  found_.leads.push_back(lead());
}

void HighlightSearch::step() {
  for (int count = 0; count < kMovesInAStep && !is_done(); ++count) {
    replay_a_move();
    if (moves_ % stride_ == 0) found_.leads.push_back(lead());
  }
}

Highlights HighlightSearch::result() const {
  Highlights highlights = found_;
  if (moves_ % stride_ != 0 || moves_ == 0) highlights.leads.push_back(lead());
  return highlights;
}

void HighlightSearch::replay_a_move() {
  const Seat seat = position_.turn();
  const std::uint32_t choice = moves_ < played_.choices().size() ? played_.choices()[moves_] : 0;
  Cards row = position_.table();
  position_.bring_to_front(choice);
  const auto [card, caught] = position_.lay(played_.rules());
  ++moves_;
  if (played_.rules().baskets) {
    position_.take_from_back(seat, caught);
    baskets_[seat] += caught;
    if (position_.hand_size(position_.turn()) == 0) position_.skip_turn();
  }
  if (caught <= (found_.biggest_catch ? found_.biggest_catch->move.caught : 0)) return;
  row.push_back(card);
  Catch& biggest = found_.biggest_catch.emplace();
  biggest.move = {moves_, seat, card, caught, position_.turn(), choice};
  if (is_done()) biggest.move.turn = played_.turn();
  biggest.caught.assign(row.end() - caught, row.end());
}

int HighlightSearch::lead() const {
  const auto score = [&](Seat seat) {
    return static_cast<int>(played_.rules().baskets ? baskets_[seat] : position_.hand_size(seat));
  };
  return score(Seat::First) - score(Seat::Second);
}

Highlights highlights_of(const Game& played) {
  HighlightSearch search(played);
  while (!search.is_done()) search.step();
  return search.result();
}

}  // namespace catfish
