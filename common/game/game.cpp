#include "common/game/game.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace catfish {
namespace {

// Enough for all but a few in 10,000 classic games.
constexpr std::uint32_t kLookAheadPerCard = 80;

Outcome won_by_larger(std::uint32_t first, std::uint32_t second, EndReason reason) {
  if (first == second) return {std::nullopt, reason};
  return {first > second ? Seat::First : Seat::Second, reason};
}

Deal checked_deal(Deal deal) {
  if (!is_playable(deal)) throw std::invalid_argument("a deal needs two hands within 216 cards");
  return deal;
}

}  // namespace

Game::Game(Deal deal, const Rules& rules, Choices recorded)
    : deal_(checked_deal(std::move(deal))),
      rules_(rules),
      choices_(std::move(recorded)),
      position_(deal_) {}

Move Game::play() {
  return play(moves_ < choices_.size() ? choices_[moves_] : 0);
}

Move Game::play(std::uint32_t choice) {
  if (outcome_) throw std::logic_error("the game is over");
  if (choice >= choice_count()) throw std::logic_error("that card can't be chosen");
  if (choice != 0 || moves_ < choices_.size()) {
    choices_.resize(std::max<std::size_t>(choices_.size(), moves_ + 1));
    choices_[moves_] = static_cast<std::uint8_t>(choice);
    position_.bring_to_front(choice);
  }
  const Seat mover = position_.turn();
  const auto [card, caught] = position_.lay(rules_);
  ++moves_;
  outcome_ = rules_.baskets ? fill_basket(mover, caught) : judge(mover);
  return {moves_, mover, card, caught, turn(), choice};
}

std::uint32_t Game::choice_count() const {
  return std::min(most_choices(rules_), hand_size(position_.turn()));
}

void Game::play_until(std::uint32_t moves) {
  while (!outcome_ && moves_ < moves) play();
}

void Game::play_to_end() {
  // A game in which somebody runs out can have had no repetition. Most games end so, and looking
  // ahead for that with no checks is much faster than playing move by move.
  if (!outcome_ && !rules_.baskets && hand_size(Seat::First) > 0 && hand_size(Seat::Second) > 0) {
    const auto cards = static_cast<std::uint32_t>(deal_.first.size() + deal_.second.size());
    Position ahead = position_;
    const std::uint32_t laid = ahead.lay_until_a_hand_is_empty(
        rules_, std::min(kLookAheadPerCard * cards, rules_.move_limit - moves_));
    if (ahead.hand_size(Seat::First) == 0 || ahead.hand_size(Seat::Second) == 0) {
      position_ = ahead;
      moves_ += laid;
      outcome_ = judge(other(position_.turn()));
    }
  }

  play_until(std::numeric_limits<std::uint32_t>::max());
}

BySeat<Cards> Game::baskets() const {
  BySeat<Cards> baskets;
  if (!rules_.baskets) return baskets;
  for (Game replay(deal_, rules_, choices_); replay.moves() < moves_;) {
    Cards row = replay.table();
    const Move move = replay.play();
    row.push_back(move.card);
    baskets[move.seat].insert(baskets[move.seat].end(), row.end() - move.caught, row.end());
  }
  return baskets;
}

std::optional<Seat> Game::turn() const {
  if (outcome_) return std::nullopt;
  return position_.turn();
}

std::uint32_t Game::period() const {
  return outcome_ && outcome_->reason == EndReason::Repetition ? repetition_->period : 0;
}

std::optional<Outcome> Game::judge(Seat mover) {
  const std::uint32_t first = hand_size(Seat::First);
  const std::uint32_t second = hand_size(Seat::Second);
  if (rules_.out_on_turn) {
    if (hand_size(position_.turn()) == 0)
      return won_by_larger(first, second, EndReason::OutOfCards);
  } else if (first == 0) {
    if (mover == Seat::First && rules_.finish_round) return std::nullopt;
    return Outcome{Seat::Second, EndReason::OutOfCards};
  } else if (second == 0) {
    return Outcome{Seat::First, EndReason::OutOfCards};
  }
  if (repeats()) return Outcome{std::nullopt, EndReason::Repetition};
  if (moves_ < rules_.move_limit) return std::nullopt;
  return won_by_larger(first, second, EndReason::MoveLimit);
}

// Each card is laid once, so no position can come back.
std::optional<Outcome> Game::fill_basket(Seat mover, std::uint32_t caught) {
  position_.take_from_back(mover, caught);
  basket_sizes_[mover] = static_cast<std::uint8_t>(basket_sizes_[mover] + caught);
  const bool all_laid = hand_size(Seat::First) + hand_size(Seat::Second) == 0;
  if (all_laid || moves_ >= rules_.move_limit) {
    return won_by_larger(basket_sizes_.first, basket_sizes_.second,
                         all_laid ? EndReason::OutOfCards : EndReason::MoveLimit);
  }
  if (hand_size(position_.turn()) == 0) position_.skip_turn();
  return std::nullopt;
}

bool Game::repeats() {
  // The search widens as the game goes on, so a very long deal costs only as it is played.
  if (!repetition_ && moves_ > searched_to_) {
    searched_to_ = std::min(std::max(4 * moves_, 2048U), rules_.move_limit);
    repetition_ = find_repetition(deal_, rules_, searched_to_);
  }
  return repetition_ && repetition_->move == moves_;
}

}  // namespace catfish
