#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/game/card.hpp"
#include "common/game/seat.hpp"

/// What a single word of a typed deal can mean. Letter case never matters.
namespace catfish::deal_text {

/// "12", "q", "10♥", "♠K", "QS", "红桃A", "joker".
std::optional<Card> read_card(std::string_view word);

/// A character a card, except that "10" is ten. If one card has a suit, all but jokers must.
std::optional<Cards> read_packed(std::string_view word);

bool is_digits(std::string_view word);
/// A card, a packed hand or any number: never a name.
bool looks_like_cards(std::string_view word);
/// Starts with a letter of any script, and doesn't look like cards.
bool looks_like_name(std::string_view word);
/// "hand", "player" and the like, which add nothing to a label.
bool is_filler(std::string_view word);

struct NamedSeat {
  Seat seat = Seat::First;
  bool certain = false;  ///< "second" is; "B" only suggests an order.
};
/// The seat that a label names: "first", "Player 2", "B", "先手".
std::optional<NamedSeat> seat_named_by(std::string_view label);

}  // namespace catfish::deal_text
