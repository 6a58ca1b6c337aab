#pragma once

#include "client/gui/model/navigation_state.hpp"

/// Entering and leaving the arena.
namespace catfish::gui {

void on(NavigationState& state, command::JoinArena join);
void on(NavigationState& state, command::ViewArena view);
void on(NavigationState& state, command::LeaveArena leave);
void update_arena_screen(NavigationState& state);

}  // namespace catfish::gui
