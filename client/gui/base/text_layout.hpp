#pragma once

#include <string_view>

#include "client/gui/base/canvas.hpp"

namespace catfish::gui {

/// One line, centred from top to bottom. If too wide it shrinks by up to a quarter, then ends in
/// an ellipsis. Returns the width that it took.
float write(Canvas& canvas, std::string_view line, Rect box, const TextStyle& style = {});

float wrapped_height(const Canvas& canvas, std::string_view text, float width,
                     const TextStyle& style = {});

/// From the top of `box`; what doesn't fit ends in an ellipsis. Returns the height that it took.
float write_wrapped(Canvas& canvas, std::string_view text, Rect box, const TextStyle& style = {});

/// As write_wrapped(), but centred from top to bottom.
void write_wrapped_centred(Canvas& canvas, std::string_view text, Rect box,
                           const TextStyle& style = {});

}  // namespace catfish::gui
