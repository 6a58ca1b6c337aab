#pragma once

#include "client/gui/platform/x11/display.hpp"

/// Mesa can copy a part of the back buffer to the window, and leave that buffer as it is. Both
/// calls are about the current OpenGL context.
namespace catfish::gui::x11 {

/// False with a graphics card, where a whole frame is cheap and a swap is the well-tried way.
bool has_partial_swap();
/// `part` counts from the top left of `window`. Does nothing and returns false if the window has
/// been exposed since our last poll.
bool swap_part(Window window, Area part, int window_height);

}  // namespace catfish::gui::x11
