#pragma once

#include <string>

#include "client/gui/base/canvas.hpp"

namespace catfish::gui {

/// A caption and a fingerprint in large type, on one line.
void draw_fingerprint(Canvas& canvas, Rect row, const std::string& caption,
                      const std::string& fingerprint);

}  // namespace catfish::gui
