#pragma once

#include "common/deal_text/line.hpp"
#include "common/game/seat.hpp"

/// The words of a typed deal that name a seat, a player or a deal.
namespace catfish::deal_text {

struct NamedSeat {
  Seat seat = Seat::First;
  bool certain = false;  ///< "second" is; "B" only suggests an order.
};
/// The seat that a label names: "first", "Player 2", "B", "先手".
std::optional<NamedSeat> seat_named_by(std::string_view label);
/// The seat that the label of a line names, or the whole of a line that has no cards.
std::optional<NamedSeat> seat_of(const Line& line);

/// "Deal 12:" and "# deal 13" both give "deal".
std::string without_number(std::string_view title);
/// "Deal 2", "第3局" and the like.
bool is_deal_title(std::string_view text);

/// The name in a word that ends in cards: "Ann2", "AnnK" or "甲k", but not "Mark" or "MARK".
std::optional<std::string> name_before_cards(const std::string& word);
/// "小哼 2", "小哼241256" or "Ann2 4": few of the words are cards, but it is no title.
bool is_named_hand(const Line& line);
/// "Ann 241256" has the shape of the title "Homework 2024", so it takes two to make hands.
bool are_names_with_packed_hands(const Line& first, const Line& second);
/// The same but for a last character that counts them: "P1" and "P2", "Team A" and "Team B".
bool are_numbered(std::string_view first, std::string_view second);

/// Moves names with no colon to the labels. Throws DealError where a label could hold a card.
void settle_labels(Line& first, Line& second);

}  // namespace catfish::deal_text
