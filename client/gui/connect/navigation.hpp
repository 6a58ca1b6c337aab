#pragma once

#include "client/gui/model/navigation_state.hpp"

/// Getting into a server, and out again.
namespace catfish::gui {

void on(NavigationState& state, command::HostGame host);
void on(NavigationState& state, command::PlayComputer play);
void on(NavigationState& state, const command::Connect& connect);
void on(NavigationState& state, const command::ResumeSeat& resume);
void on(NavigationState& state, const command::UseServerPassword& use);
void on(NavigationState& state, command::LeaveServer leave);
void on(NavigationState& state, const event::ServerStarted& started);
void on(NavigationState& state, const event::ServerFailed& failed);
void enter_server(NavigationState& state, CurrentServer server, ConnectionPlan plan);
/// Goes on with a plan that waited for the list of seats.
void choose_saved_seat(NavigationState& state);
void restart_own_server(NavigationState& state);
/// Ends the player's connection, and a private server.
void disconnect(NavigationState& state);

/// The password from the command line, or none if that is for another server.
std::string launch_password_for(NavigationState& state, const net::Address& address);
/// The player has accepted another key, so the old password and token must not be sent again.
void forget_credentials(NavigationState& state);

}  // namespace catfish::gui
