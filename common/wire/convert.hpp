#pragma once

#include <optional>
#include <stdexcept>

#include "catfish/v1/game.pb.h"
#include "common/game/strategy.hpp"

namespace catfish::v1 {
class CardPlayed;
}

/// Game values to messages and back. Every read() checks its input, and throws Invalid.
namespace catfish::wire {

class Invalid : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

using CardList = google::protobuf::RepeatedPtrField<v1::Card>;
using ChoiceList = google::protobuf::RepeatedField<std::uint32_t>;

v1::Seat write(std::optional<Seat> seat);
v1::EndReason write(EndReason reason);
v1::Coat write(Avatar avatar);
v1::Level write(Level level);
void write(Card card, v1::Card& out);
void write(const Cards& cards, CardList& out);
void write(const Deal& deal, v1::Deal& out);
void write(const Rules& rules, v1::Rules& out);
void write(const Choices& choices, ChoiceList& out);
void write(const Move& move, v1::CardPlayed& out);

std::optional<Seat> read(v1::Seat seat);
/// None also for a value from a newer version.
std::optional<Avatar> read(v1::Coat avatar);
std::optional<Level> read(v1::Level level);
Outcome read(v1::Seat winner, v1::EndReason reason);
Card read(const v1::Card& card);
Cards read(const CardList& cards);
Deal read(const v1::Deal& deal);
Rules read(const v1::Rules& message);
/// Never throws: what a newer server's rules have beyond ours sets Rules::has_unknown_rule.
Rules read_for_list(const v1::Rules& message);
/// A Game of this deal, which must be playable, can replay them all.
Choices read_choices(const ChoiceList& list, const Deal& deal, const Rules& rules);
Move read(const v1::CardPlayed& played);

}  // namespace catfish::wire
