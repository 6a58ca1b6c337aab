#pragma once

#include <string_view>

#include "common/deal_text/grammar.hpp"

/// label = text ":" | text "=" | "1." | name
/// The line reader finds the first three. A name has no mark, so it takes both hands to tell.
namespace catfish::deal_text {

/// "2 4 1" in "2 4 1:2 5": a colon among the cards.
bool holds_several_cards(std::string_view label);
/// "小哼 2", "小哼241256" or "Ann2 4": few of the words are cards, but it is no title.
bool is_named_hand(const Line& line);
bool is_name_and_packed_hand(const Line& line);

/// Moves names from the words to the labels. Throws DealError where a label could hold a card.
void settle_labels(BySeat<HandLines>& hands);

}  // namespace catfish::deal_text
