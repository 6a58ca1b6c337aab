#pragma once

#include <cstdint>

#include "client/core/state.hpp"
#include "client/gui/base/canvas.hpp"

/// The notes on the water beside each player. They give way to that player's speech bubble.
namespace catfish::gui {

/// The move that is shown, how many watch, and whether the deal was preset.
void draw_match_facts(Canvas& canvas, Rect corner, const client::Summary& match,
                      std::uint32_t moves);
/// Our place in the arena, and its time left.
void draw_arena_note(Canvas& canvas, Rect corner, const client::ArenaState& arena, Time now);

}  // namespace catfish::gui
