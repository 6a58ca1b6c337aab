#include "client/core/match/observed_play.hpp"

#include <algorithm>

namespace catfish::client {
namespace {

constexpr std::size_t kMostStretches = 32;

}  // namespace

bool same_cards(const View& one, const View& another) {
  return one.seat == another.seat && one.moves == another.moves && one.hand == another.hand &&
         one.table == another.table && one.hand_sizes == another.hand_sizes &&
         one.baskets == another.baskets;
}

void ObservedPlay::saw(const View& view) {
  // The first stays: it holds the hand as it was dealt.
  if (stretches_.size() == kMostStretches) stretches_.erase(stretches_.begin() + 1);
  stretches_.push_back({view});
}

void ObservedPlay::saw(const Move& move) {
  stretches_.back().moves.push_back({move.seat, move.card});
}

bool ObservedPlay::agrees_with(const fair::Record& record) const {
  return std::ranges::all_of(stretches_, [&](const Stretch& stretch) {
    Game game = replay_of(record);
    game.play_until(stretch.start.moves);
    return same_cards(view_of(game, stretch.start.seat), stretch.start) &&
           std::ranges::all_of(stretch.moves, [&](Laid laid) {
             return game.turn() == laid.seat && game.play().card == laid.card;
           });
  });
}

}  // namespace catfish::client
