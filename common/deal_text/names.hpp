#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/game/seat.hpp"

/// The words of a typed deal that name a player or a seat.
namespace catfish::deal_text {

/// Starts with a letter of any script, and doesn't look like cards.
bool is_name(std::string_view word);
/// "hand", "player" and the like, which add nothing to a label.
bool is_filler(std::string_view word);
/// The same but for a last character that counts them: "P1" and "P2", "Team A" and "Team B".
bool are_numbered(std::string_view first, std::string_view second);

struct NameAndCards {
  std::string name;
  std::string cards;
};
/// The parts of a name that ends in cards: "Ann2", "AnnK" or "甲k", but not "Mark" or "MARK".
std::optional<NameAndCards> split_name(std::string_view word);

struct NamedSeat {
  Seat seat = Seat::First;
  bool certain = false;  ///< "second" is; "B" only suggests an order.
};
/// The seat that a label names: "first", "Player 2", "B", "先手".
std::optional<NamedSeat> seat_named_by(std::string_view label);

}  // namespace catfish::deal_text
