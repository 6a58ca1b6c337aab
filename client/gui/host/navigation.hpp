#pragma once

#include "client/gui/model/navigation_state.hpp"

/// The big screen, and what the host's controls have changed.
namespace catfish::gui {

// projecting.cpp: the big screen.
void on(NavigationState& state, command::StartProjector start);
void on(NavigationState& state, command::StopProjector stop);
/// Call it with each of the session's updates, and with none at the agent's deadline.
void run_the_projector(NavigationState& state, std::span<const client::Event> events);
void end_projecting_once_in_the_lobby(NavigationState& state);

// controls.cpp: what the host has done.
void tell_what_the_host_changed(NavigationState& state);
void note_control_done(NavigationState& state, const v1::HostCommand& control);

}  // namespace catfish::gui
