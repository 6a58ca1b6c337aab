#include "client/cli/answer_check.hpp"

#include <algorithm>
#include <deque>

namespace catfish::cli {
namespace {

/// The winner's last hand, or nothing for a draw.
using LastHand = std::optional<Cards>;

LastHand last_hand_of(const Game& game) {
  const std::optional<Seat> winner = game.outcome()->winner;
  return winner ? LastHand(game.hand(*winner)) : std::nullopt;
}

/// The common Java program looks for an empty hand only after both players have moved.
LastHand last_hand_with_finished_round(const Game& game) {
  Rules rules = game.rules();
  rules.finish_round = true;
  rules.out_on_turn = false;
  Game longer(game.deal(), rules);
  longer.play_to_end();
  return last_hand_of(longer);
}

/// The textbook's first version takes the laid card and those between, but not the card they match.
LastHand last_hand_with_match_left_on_table(const Deal& deal) {
  BySeat<std::deque<Card>> hands;
  for (const Seat seat : kSeats) hands[seat].assign(deal[seat].begin(), deal[seat].end());
  Cards table;
  Seat seat = Seat::First;
  for (std::uint32_t move = 0; move < kMaxMoves; ++move, seat = other(seat)) {
    std::deque<Card>& hand = hands[seat];
    const Card laid = hand.front();
    hand.pop_front();
    if (std::ranges::count(table, laid.rank, &Card::rank) == 0) {
      table.push_back(laid);
    } else {
      hand.push_back(laid);
      for (; table.back().rank != laid.rank; table.pop_back()) hand.push_back(table.back());
    }
    if (hand.empty()) return Cards(hands[other(seat)].begin(), hands[other(seat)].end());
  }
  return std::nullopt;
}

}  // namespace

CheckedAnswer check_answer(const Game& game, const std::vector<Cards>& readings) {
  const auto is_answer = [&](const LastHand& last_hand) {
    if (!last_hand) return readings.empty();
    return std::ranges::any_of(readings, [&](const Cards& hand) {
      return std::ranges::equal(hand, *last_hand, {}, &Card::rank, &Card::rank);
    });
  };
  CheckedAnswer checked;
  if (is_answer(last_hand_of(game))) {
    checked.is_right = true;
  } else if (is_answer(last_hand_with_finished_round(game))) {
    checked.mistake = "finish-round";
  } else if (is_answer(last_hand_with_match_left_on_table(game.deal()))) {
    checked.mistake = "match-left-on-table";
  }
  return checked;
}

}  // namespace catfish::cli
