#pragma once

#include "client/core/state.hpp"
#include "client/gui/base/canvas.hpp"

namespace catfish::gui {

/// Cuts rows for the running matches from the bottom of `room`, but leaves `least` of its height.
/// The last cell counts those that don't fit. Cells are kept for `expected` matches, so that the
/// rest of the room keeps its size as they come and go.
void draw_match_grid(Canvas& canvas, Rect& room, float least, const client::Board& board,
                     MatchId featured, std::size_t expected);

}  // namespace catfish::gui
