#pragma once

#include "client/gui/desktop/placement.hpp"

namespace catfish::gui {

/// Throws if there is no display, or it can't do OpenGL. Call it before anything of SFML's, which
/// would crash instead.
void prepare_display();

/// The monitors as they are now.
Desktop read_desktop();

}  // namespace catfish::gui
