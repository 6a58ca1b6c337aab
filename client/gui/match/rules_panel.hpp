#pragma once

#include "client/core/state.hpp"
#include "client/gui/base/canvas.hpp"

namespace catfish::gui {

/// The game of a match that waits: its picture, name and rules, in the largest type that fits.
void show_rules_of(Canvas& canvas, Rect room, const client::GameTerms& game, bool locked);
bool rules_fit(const Canvas& canvas, Size room, const client::GameTerms& game, bool locked);

}  // namespace catfish::gui
