#pragma once

#include <span>

#include "common/deal_text/grammar.hpp"
#include "common/game/deal.hpp"

/// Texts that fit the grammar, but probably mean another deal. Each function throws DealError.
namespace catfish::deal_text {

/// Under "first,second", rows of two cards are the hands written downwards.
void refuse_columns(const Line& header, std::span<const Line> rows);
/// "second" above "first", or "B" above "A".
void refuse_swapped_seats(const BySeat<HandLines>& hands);
/// "2,0;4,0" is how a spreadsheet with decimal commas writes 2 and 4.
void refuse_decimal_commas(const Line& line, const Cards& cards);
/// Hands that start with 1 and 2 may be numbered rows, if a header or the separators hint at it.
void refuse_row_numbers(const BySeat<HandLines>& hands, const Deal& deal);
/// Digits alone on a line, such as "12" or "24105", that were not read as a card each.
void refuse_unclear_digits(const Line& line, const Cards& cards);

}  // namespace catfish::deal_text
