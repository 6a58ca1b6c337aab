#pragma once

#include "client/gui/model/navigation_state.hpp"

/// Calling the computer player.
namespace catfish::gui {

void on(NavigationState& state, command::CallComputerPlayer command);
/// On a private server, gives each waiting match the computer player that the settings name. Call
/// it after every update of the session.
void seat_the_chosen_level(NavigationState& state);

}  // namespace catfish::gui
