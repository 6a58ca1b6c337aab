#pragma once

#include <algorithm>
#include <map>
#include <sstream>
#include <string>

#include "common/game/game.hpp"

namespace catfish::testing {

/// Cards from their ranks, such as "2 4 1".
inline Cards cards(const std::string& ranks) {
  Cards cards;
  std::istringstream words(ranks);
  for (int rank = 0; words >> rank;) cards.push_back({static_cast<Rank>(rank)});
  return cards;
}

/// A second, deliberately simple implementation of the rules. Tests compare the engine with it.
struct Referee {
  Referee(Deal deal, const Rules& chosen, Choices recorded = {})
      : hands(std::move(deal)), rules(chosen), choices(std::move(recorded)) {
    seen[position()] = 0;
  }

  /// As it was recorded, or else with the front card.
  Move play() { return play(moves < choices.size() ? choices[moves] : 0); }

  Move play(std::uint32_t choice) {
    const Seat mover = turn;
    const Card card = hands[mover].at(choice);
    hands[mover].erase(hands[mover].begin() + choice);
    auto start = std::ranges::find(table, card.rank, &Card::rank);
    if (rules.jack_takes_all && card.rank == kJack) start = table.begin();
    Cards caught(start, table.end());
    table.erase(start, table.end());
    (caught.empty() ? table : caught).push_back(card);
    if (!rules.oldest_first && !rules.baskets) std::ranges::reverse(caught);
    Cards& pile = rules.baskets ? baskets[mover] : hands[mover];
    pile.insert(pile.end(), caught.begin(), caught.end());
    if (caught.empty() || !rules.play_again) turn = other(mover);
    ++moves;
    rules.baskets ? judge_baskets() : judge(mover);
    return {moves,
            mover,
            card,
            static_cast<std::uint32_t>(caught.size()),
            outcome ? std::nullopt : std::optional(turn),
            choice};
  }

  std::size_t choice_count() const {
    return std::min<std::size_t>(std::max<std::size_t>(rules.pick, 1), hands[turn].size());
  }

  void judge_baskets() {
    if (hands[turn].empty()) turn = other(turn);
    std::optional<Seat> fuller;
    for (const Seat seat : kSeats) {
      if (baskets[seat].size() > baskets[other(seat)].size()) fuller = seat;
    }
    if (hands[turn].empty()) {
      outcome = {fuller, EndReason::OutOfCards};
    } else if (moves >= rules.move_limit) {
      outcome = {fuller, EndReason::MoveLimit};
    }
  }

  void judge(Seat mover) {
    const std::size_t first = hands.first.size();
    const std::size_t second = hands.second.size();
    if (first == 0 && mover == Seat::First && rules.finish_round) return;
    const std::optional<Seat> larger =
        first == second ? std::nullopt : std::optional(first > second ? Seat::First : Seat::Second);
    if (rules.out_on_turn && hands[turn].empty()) {
      outcome = {larger, EndReason::OutOfCards};
    } else if (!rules.out_on_turn && (first == 0 || second == 0)) {
      outcome = {first == 0 ? Seat::Second : Seat::First, EndReason::OutOfCards};
    } else if (!seen.try_emplace(position(), moves).second) {
      outcome = {std::nullopt, EndReason::Repetition};
      period = moves - seen[position()];
    } else if (moves >= rules.move_limit) {
      outcome = {larger, EndReason::MoveLimit};
    }
  }

  std::string position() const {
    std::string text(to_string(turn));
    for (const Cards* pile : {&hands.first, &hands.second, &table}) {
      for (const Card card : *pile) text += static_cast<char>('a' + card.rank);
      text += '|';
    }
    return text;
  }

  Deal hands;
  Rules rules;
  Choices choices;
  Cards table;
  BySeat<Cards> baskets;
  Seat turn = Seat::First;
  std::uint32_t moves = 0;
  std::uint32_t period = 0;
  std::optional<Outcome> outcome;
  std::map<std::string, std::uint32_t> seen;
};

}  // namespace catfish::testing
