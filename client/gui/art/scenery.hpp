#pragma once

#include "client/gui/base/canvas.hpp"
#include "common/game/seat.hpp"

/// The art that the menus use.
namespace catfish::gui {

void draw_pond(Canvas& canvas);
/// The cat of that seat, in a square.
void draw_mascot(Canvas& canvas, Rect rect, Seat seat);
/// Three wide to two high.
void draw_fish(Canvas& canvas, Rect rect);
Bitmap paint_icon(int size);

}  // namespace catfish::gui
