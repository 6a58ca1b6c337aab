#pragma once

#include "client/gui/base/canvas.hpp"
#include "common/wire/time.hpp"

namespace catfish::gui {

inline constexpr Duration kConfettiLasts{4000};

/// Paper and little fish, `age` after they began to fall.
void draw_confetti(Canvas& canvas, Duration age);

}  // namespace catfish::gui
