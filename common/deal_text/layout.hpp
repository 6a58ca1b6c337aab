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

/// Tells the two hands from titles, headings and sizes. Throws DealError.
BySeat<HandLines> find_hands(const std::vector<Line>& lines);

/// Whether the line parts its words as a spreadsheet parts cells.
bool has_cells(const Line& line);

}  // namespace catfish::deal_text
