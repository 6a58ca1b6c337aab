#pragma once

#include <optional>

#include "client/gui/platform/x11/display.hpp"

namespace catfish::gui::x11 {

/// None for a key that only types text, or that the game has no use for.
std::optional<Key> key_of(XKeyEvent& event);

}  // namespace catfish::gui::x11
