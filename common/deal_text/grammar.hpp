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

/// deal = {title} [size {title}] hand [heading] [size {title}] hand ["Table:"]
/// Throws DealError.
BySeat<HandLines> parse_deal(std::vector<Line> lines);

}  // namespace catfish::deal_text
