#include "common/wire/convert.hpp"

#include <string>

#include "catfish/v1/protocol.pb.h"

namespace catfish::wire {

v1::Seat write(std::optional<Seat> seat) {
  if (!seat) return v1::SEAT_UNSPECIFIED;
  return *seat == Seat::First ? v1::SEAT_FIRST : v1::SEAT_SECOND;
}

v1::EndReason write(EndReason reason) {
  static_assert(static_cast<int>(EndReason::CalledOff) + 1 == v1::END_REASON_CALLED_OFF);
  return static_cast<v1::EndReason>(static_cast<int>(reason) + 1);
}

v1::Coat write(Avatar avatar) {
  static_assert(static_cast<int>(Avatar::Tiger) + 1 == v1::Coat_MAX);
  return static_cast<v1::Coat>(static_cast<int>(avatar) + 1);
}

v1::Level write(Level level) {
  static_assert(static_cast<int>(Level::Tiger) + 1 == v1::Level_MAX);
  return static_cast<v1::Level>(static_cast<int>(level) + 1);
}

void write(Card card, v1::Card& out) {
  out.set_rank(card.rank);
  out.set_suit(static_cast<v1::Suit>(card.suit));
}

void write(const Cards& cards, CardList& out) {
  for (const Card card : cards) write(card, *out.Add());
}

void write(const Deal& deal, v1::Deal& out) {
  write(deal.first, *out.mutable_first());
  write(deal.second, *out.mutable_second());
}

void write(const Choices& choices, ChoiceList& out) {
  out.Add(choices.begin(), choices.end());
}

void write(const Move& move, v1::CardPlayed& out) {
  out.set_move_number(move.number);
  out.set_seat(write(move.seat));
  write(move.card, *out.mutable_card());
  out.set_caught(move.caught);
  out.set_turn(write(move.turn));
  out.set_choice(move.choice);
}

std::optional<Seat> read(v1::Seat seat) {
  if (!v1::Seat_IsValid(seat)) throw Invalid("there is no seat " + std::to_string(seat));
  if (seat == v1::SEAT_UNSPECIFIED) return std::nullopt;
  return seat == v1::SEAT_FIRST ? Seat::First : Seat::Second;
}

Outcome read(v1::Seat winner, v1::EndReason reason) {
  if (reason == v1::END_REASON_UNSPECIFIED) throw Invalid("the reason for the end is missing");
  if (!v1::EndReason_IsValid(reason)) return {read(winner), EndReason::Unknown};
  return {read(winner), static_cast<EndReason>(reason - 1)};
}

std::optional<Avatar> read(v1::Coat avatar) {
  if (avatar == v1::COAT_UNSPECIFIED || !v1::Coat_IsValid(avatar)) return std::nullopt;
  return static_cast<Avatar>(avatar - 1);
}

std::optional<Level> read(v1::Level level) {
  if (level == v1::LEVEL_UNSPECIFIED || !v1::Level_IsValid(level)) return std::nullopt;
  return static_cast<Level>(level - 1);
}

Card read(const v1::Card& card) {
  if (card.rank() > kJoker) throw Invalid("there is no rank " + std::to_string(card.rank()));
  if (!v1::Suit_IsValid(card.suit())) {
    throw Invalid("there is no suit " + std::to_string(card.suit()));
  }
  return {static_cast<Rank>(card.rank()), static_cast<Suit>(card.suit())};
}

Cards read(const CardList& cards) {
  if (std::cmp_greater(cards.size(), kMaxCards)) throw Invalid("there are more than 216 cards");
  Cards values;
  values.reserve(static_cast<std::size_t>(cards.size()));
  for (const v1::Card& card : cards) values.push_back(read(card));
  return values;
}

Deal read(const v1::Deal& deal) {
  Deal value{read(deal.first()), read(deal.second())};
  if (!is_playable(value))
    throw Invalid("a deal needs a card in each hand, and at most 216 in all");
  return value;
}

Choices read_choices(const ChoiceList& list, const Deal& deal, const Rules& rules) {
  if (list.empty()) return {};
  Choices choices;
  // Only a replay tells how many cards a hand still had.
  Game game(deal, rules);
  for (const std::uint32_t choice : list) {
    if (game.outcome()) throw Invalid("there are more choices than the game has moves");
    if (choice >= game.choice_count()) {
      throw Invalid("move " + std::to_string(game.moves() + 1) + " has the choice " +
                    std::to_string(choice) + ", which was not on offer");
    }
    game.play(choice);
    choices.push_back(static_cast<std::uint8_t>(choice));
  }
  return choices;
}

Move read(const v1::CardPlayed& played) {
  const std::optional<Seat> seat = read(played.seat());
  if (!seat) throw Invalid("a move has no seat");
  return {played.move_number(), *seat,          read(played.card()), played.caught(),
          read(played.turn()),  played.choice()};
}

}  // namespace catfish::wire
