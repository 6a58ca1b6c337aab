#pragma once

#include "client/gui/model/app_state.hpp"

namespace catfish::gui {

/// Whether the window shows play on a server, which people may watch without touching anything.
/// Waiting, a pause and a result don't count: they can last all night, with the desktop unlocked.
bool shows_live_play(const AppState& app);

}  // namespace catfish::gui
