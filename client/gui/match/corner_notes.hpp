#pragma once

#include <cstdint>
#include <string>

#include "client/core/state.hpp"
#include "client/gui/base/canvas.hpp"

/// The notes on the water beside each player. All but the arena's clock give way to that player's
/// speech bubble.
namespace catfish::gui {

/// The move that is shown, how many watch, and whether the deal was preset.
void draw_match_facts(Canvas& canvas, Rect corner, const client::Summary& match,
                      std::uint32_t moves);
/// Our place in the arena, and its time left.
std::string arena_note(const client::ArenaState& arena, Time now);

/// Beside a bubble it has only the time, whose room it cuts from `corner`.
void draw_arena_note(Canvas& canvas, Rect& corner, const client::ArenaState& arena, bool has_bubble,
                     Time now);

}  // namespace catfish::gui
