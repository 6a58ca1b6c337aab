#pragma once

#include <optional>
#include <vector>

#include "common/deal_text/line.hpp"
#include "common/game/seat.hpp"

namespace catfish::deal_text {

/// The lines that belong to one hand.
struct HandLines {
  Line cards;
  std::optional<Line> heading;  ///< The line of other text just above, if any.
  std::optional<Line> size;     ///< The line that gives its size; both hands may share one.
};

/// Sizes and hands are lines of cards. So is a mistyped hand, which must not pass for a title.
bool is_line_of_cards(const Line& line);
/// "c1,c2,c3" heads the columns of a sheet, though it also spells three clubs.
bool numbers_columns(const Line& line);
bool is_empty_table(const Line& line);
DealError why_not_a_hand(const Line& line);

/// deal = {title} [size {title}] hand [heading] [size {title}] hand ["Table:"]
/// Throws DealError.
BySeat<HandLines> parse_deal(std::vector<Line> lines);

}  // namespace catfish::deal_text
