#pragma once

#include "client/core/state.hpp"
#include "client/gui/base/canvas.hpp"

/// An arena's standings on the big screen. Those who don't fit are shown a page at a time, so that
/// everyone gets to see their place.
namespace catfish::gui {

/// Cuts a strip from the bottom of `room` for those who don't fit in `side`, but leaves `least` of
/// its height. The strip may have no height.
Rect cut_strip_for_standings(Rect& room, float least, Rect side, const client::ArenaState& arena);

/// The best are in `side`, and the others in `strip`. With no strip, they are under the best three.
void draw_standings(Canvas& canvas, Rect side, Rect strip, const client::ArenaState& arena,
                    std::size_t page);

}  // namespace catfish::gui
